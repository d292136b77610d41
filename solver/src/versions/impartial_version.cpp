// versions/shared_moves_tree.h says which of a ruleset's claims hold in its impartial version.
#include "sente/impartial_version.h"

#include <absl/container/flat_hash_set.h>

#include <mutex>
#include <utility>

#include "sente/internal/arithmetic.h"
#include "sente/internal/impartial/any_impartial_engine.h"
#include "sente/internal/partizan/any_partizan_engine.h"
#include "sente/internal/rules/unused_hooks.h"
#include "versions/shared_moves_tree.h"
#include "versions/version_engine.h"

namespace sente {
namespace internal {
namespace {

// As HeapGame::list_nimbers.
bool list_shared_nimbers(const AnyRules& partizan, std::span<const std::uint32_t> smaller,
                         std::vector<std::uint32_t>& nimbers) {
  for (const Player player : kPlayers) {
    const auto options =
        partizan.options(to_bytes<std::uint64_t>(smaller.size()), player, SIZE_MAX);
    for (const Option& option : options.value()) {
      std::uint32_t sum = 0;
      for (const std::uint64_t heap : from_bytes<std::uint64_t>(option)) {
        if (heap >= smaller.size()) return false;
        sum ^= smaller[heap];
      }
      nimbers.push_back(sum);
    }
  }
  return true;
}

class ImpartialVersion final : public AnyRules {
 public:
  explicit ImpartialVersion(const Ruleset& partizan)
      : AnyRules(std::string(kImpartialPrefix) + partizan.name()),
        kept_(partizan),
        partizan_(RulesetAccess::rules(kept_)),
        tree_(partizan_.tree()) {}

  bool is_impartial() const override { return true; }
  bool is_loopy() const override { return partizan_.is_loopy(); }
  bool is_on_heaps() const override { return partizan_.is_on_heaps(); }
  const GameTree& tree() const override { return tree_; }
  WrittenHooks written_hooks() const override { return partizan_.written_hooks(); }

  std::optional<HeapGame> heap_game() const override {
    if (!is_on_heaps() || is_loopy()) return std::nullopt;
    return HeapGame{std::nullopt, [kept = kept_](auto smaller, auto& nimbers) {
                      return list_shared_nimbers(RulesetAccess::rules(kept), smaller, nimbers);
                    }};
  }
  // The two players' sets become one, with the same largest number.
  std::optional<std::uint64_t> most_subtracted() const override {
    return partizan_.most_subtracted();
  }

  std::vector<Bytes> read(std::string_view text) const override { return partizan_.read(text); }
  std::string print(const Bytes& position) const override { return partizan_.print(position); }
  std::string draw(const Bytes& position) const override { return partizan_.draw(position); }
  std::optional<Diagram> diagram(const Bytes& position) const override {
    return partizan_.diagram(position);
  }

  // Left's move and Right's may have one name, as when each colours the same vertex.
  std::string name_move(const Bytes& from, const Option& to, Player /*player*/) const override {
    const Player owner = owner_of(from, to);
    return (owner == Player::kLeft ? "L:" : "R:") + partizan_.name_move(from, to, owner);
  }
  MoveGeometry move_geometry(const Bytes& from, const Option& to,
                             Player /*player*/) const override {
    return partizan_.move_geometry(from, to, owner_of(from, to));
  }

  std::optional<std::vector<Option>> options(const Bytes& position, Player /*player*/,
                                             std::size_t limit) const override {
    std::vector<Option> all;
    absl::flat_hash_set<Option> seen;
    for (const Player owner : kPlayers) {
      auto options = partizan_.options(position, owner, limit);
      if (!options) return std::nullopt;
      for (Option& option : *options) {
        if (seen.insert(option).second) all.push_back(std::move(option));
      }
    }
    if (all.size() > limit) return std::nullopt;
    return all;
  }

  std::vector<Bytes> split(const Bytes& position) const override {
    return partizan_.split(position);
  }
  Normal<Bytes> normalise(const Bytes& position) const override {
    return {partizan_.normalise(position).position};
  }
  int complexity(const Bytes& position) const override { return partizan_.complexity(position); }
  std::optional<std::uint64_t> size(const Bytes& position) const override {
    return partizan_.size(position);
  }
  std::optional<Bytes> generate(Random& random, int size) const override {
    return partizan_.generate(random, size);
  }
  Bytes smaller_nim_heap(const Bytes& position, std::uint64_t /*size*/) const override {
    return position;
  }
  Claims claims(const Bytes& position) const override {
    return {std::nullopt, partizan_.claims(position).joined, std::nullopt};
  }

  // A kit's symmetries keep the game tree, but an author's own need only keep the value.
  CellRules cell_rules() const override {
    const CellRules rules = partizan_.cell_rules();
    return has_hook(written_hooks(), "cell_rules") ? CellRules{rules.letters, rules.has_one_row}
                                                   : rules;
  }
  bool has_cell_options() const override { return partizan_.has_cell_options(); }
  void cell_options(int rows, int columns, std::uint64_t cells, Player /*player*/,
                    SmallVector<std::uint64_t, 64>& options) const override {
    for (const Player owner : kPlayers)
      partizan_.cell_options(rows, columns, cells, owner, options);
  }

  std::unique_ptr<AnyPartizanEngine> partizan_engine(
      Arithmetic& /*arithmetic*/, const EngineSettings& /*settings*/) const override {
    return nullptr;
  }
  std::unique_ptr<AnyImpartialEngine> impartial_engine(
      Arithmetic& arithmetic, const EngineSettings& settings) const override {
    if (is_loopy()) return nullptr;
    return make_version_engine(partizan_, tree_, arithmetic.budget(), settings);
  }

 private:
  // Left, if both have the move. All the moves of one position are named in turn, so Left's options
  // from the last position are kept.
  Player owner_of(const Bytes& from, const Option& to) const {
    const auto known = [&]() -> std::optional<bool> {
      const std::lock_guard lock(mutex_);
      return last_named_ == from ? std::optional(last_options_.contains(to)) : std::nullopt;
    }();
    if (known) return *known ? Player::kLeft : Player::kRight;
    // No lock is held in a hook, as one written in Python waits for a lock of its own.
    const auto left = partizan_.options(from, Player::kLeft, SIZE_MAX).value();
    const std::lock_guard lock(mutex_);
    last_options_ = absl::flat_hash_set<Option>(left.begin(), left.end());
    last_named_ = from;
    return last_options_.contains(to) ? Player::kLeft : Player::kRight;
  }

  const Ruleset kept_;
  const AnyRules& partizan_;
  const SharedMovesTree tree_;
  mutable std::mutex mutex_;
  mutable Bytes last_named_;
  mutable absl::flat_hash_set<Option> last_options_;
};

}  // namespace
}  // namespace internal

Ruleset impartial_version(const Ruleset& ruleset) {
  if (ruleset.is_impartial()) return ruleset;
  return internal::RulesetAccess::ruleset(std::make_shared<internal::ImpartialVersion>(ruleset));
}

}  // namespace sente
