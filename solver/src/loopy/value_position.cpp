#include "loopy/value_position.h"

#include <deque>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "rules/compact_text.h"
#include "sente/error.h"
#include "sente/internal/charge.h"
#include "sente/loopy_solver.h"
#include "sente/make_ruleset.h"

namespace sente {
namespace internal {
namespace {

// Numbers the values that play has reached.
class Followers {
 public:
  explicit Followers(GameStore& store) : store_(store), charge_(store.budget()) {}

  GameStore& store() const { return store_; }

  std::uint32_t index_of(const LoopyGame& value) {
    constexpr std::size_t kBytesEach = 128;
    const std::lock_guard lock(mutex_);
    if (const auto found = indices_.find(value); found != indices_.end()) return found->second;
    charge_.add(kBytesEach);
    values_.push_back(value);
    return indices_[value] = static_cast<std::uint32_t>(values_.size() - 1);
  }

  LoopyGame at(std::uint32_t index) {
    const std::lock_guard lock(mutex_);
    return values_[index];
  }

 private:
  GameStore& store_;
  std::mutex mutex_;
  Charge charge_;
  std::deque<LoopyGame> values_;
  std::unordered_map<LoopyGame, std::uint32_t> indices_;
};

struct ValueRules {
  static constexpr bool kLoopy = true;
  struct Position {
    std::uint32_t index;
  };

  void options(Position from, Player player, auto&& emit) const {
    for (const LoopyGame& to : followers->at(from.index).options(player))
      emit(Position{followers->index_of(to)});
  }
  Position read(std::string_view text) const {
    return {followers->index_of(parse_loopy_game(followers->store(), text))};
  }
  std::string print(Position position) const { return compact_text(followers->at(position.index)); }
  std::string name_move(Position from, std::span<const Position> to) const {
    return print(from) + "->" + print(to.front());
  }

  std::shared_ptr<Followers> followers;
};

}  // namespace

Position position_of(const LoopyGame& stopper) {
  const ValueRules rules{std::make_shared<Followers>(stopper.store())};
  return RulesetAccess::position(
      make_ruleset("value", rules),
      to_bytes(ValueRules::Position{rules.followers->index_of(stopper)}));
}

}  // namespace internal

Summand summand_of(const LoopyGame& value) {
  if (const std::optional<Game> plain = value.as_short()) return *plain;
  if (value.is_stopper()) return internal::position_of(value);
  throw InputError(
      "only a stopper has moves of its own, so write this value as a sum of stoppers or as a "
      "digraph");
}

}  // namespace sente
