#include "versions/version_engine.h"

#include "sente/internal/impartial/any_impartial_engine.h"
#include "sente/internal/impartial/nimber_engine.h"
#include "sente/internal/rules/unused_hooks.h"
#include "versions/tree_rules.h"

namespace sente::internal {
namespace {

std::vector<const GameTree*> trees_from(const GameTree& widest) {
  std::vector<const GameTree*> trees;
  for (const GameTree* tree = &widest; tree != nullptr; tree = tree->narrower())
    trees.push_back(tree);
  return trees;
}

bool has_split(const AnyRules& rules) {
  const WrittenHooks written = rules.written_hooks();
  return written.kit != nullptr || has_hook(written, "split");
}

// A checkpoint keeps none of its tables, as the numbers of large positions last only one run.
class VersionEngine final : public AnyImpartialEngine {
 public:
  VersionEngine(const AnyRules& partizan, const GameTree& shared, Budget& budget,
                const EngineSettings& settings)
      : partizan_(partizan),
        splits_(has_split(partizan)),
        trees_(trees_from(shared)),
        numbers_(budget),
        rules_(trees_, numbers_),
        orders_(budget, settings),
        engine_(rules_, budget, settings, orders_) {}

  std::uint64_t nimber(Worker& worker, const Bytes& position) override {
    return engine_.nimber(worker, rules_.whole(position.data()));
  }

  // The tree lists the options as the partizan rules do, and Left's first.
  Option option_with_nimber(Worker& worker, const Bytes& position, std::uint64_t nimber) override {
    auto index = engine_.find_option(worker, rules_.whole(position.data()), nimber);
    if (!index) return {};
    const std::vector<Option> left = partizan_.options(position, Player::kLeft, SIZE_MAX).value();
    if (*index < left.size()) return left[*index];
    return partizan_.options(position, Player::kRight, SIZE_MAX).value().at(*index - left.size());
  }

  // These two are as in SearchEngine.
  int search_size(const Bytes& position) const override {
    return partizan_.is_on_heaps() ? 0 : rules_.complexity(rules_.whole(position.data()));
  }
  bool evaluates_options(const Bytes& position) const override {
    return !splits_ || search_size(position) <= kLargestListed;
  }

  std::optional<bool> known_to_have(Worker& worker, const Bytes& position,
                                    std::uint64_t nimber) override {
    return engine_.known_to_have(worker, rules_.whole(position.data()), nimber);
  }

 private:
  const AnyRules& partizan_;
  const bool splits_;
  const std::vector<const GameTree*> trees_;
  PositionNumbers numbers_;
  const TreeRules<kWideTreeWords> rules_;
  LearnedOrders orders_;
  NimberEngine<TreeRules<kWideTreeWords>> engine_;
};

}  // namespace

std::unique_ptr<AnyImpartialEngine> make_version_engine(const AnyRules& partizan,
                                                        const GameTree& shared, Budget& budget,
                                                        EngineSettings settings) {
  // Where nothing splits, nimbers run high, and the mex is the quickest way to them.
  settings.search_nimbers = settings.search_nimbers && has_split(partizan);
  return std::make_unique<VersionEngine>(partizan, shared, budget, settings);
}

}  // namespace sente::internal
