#include "sente/internal/rules/endless_play.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <unordered_map>
#include <utility>

#include "sente/error.h"
#include "sente/internal/charge.h"
#include "sente/internal/depth_watch.h"
#include "sente/internal/list_budget.h"
#include "sente/internal/recursion.h"
#include "sente/internal/rules/foreign_exceptions.h"

namespace sente::internal {
namespace {

// Looking at this many options takes about as long as filling a stack did.
constexpr std::size_t kOptionsPerStack = 10'000;
constexpr std::size_t kBytesPerOption = 96;

// A heap that goes below zero comes back only after 2^64 moves, so no search would find that cycle.
bool wraps_around(const AnyRules& rules, const Bytes& from, const Bytes& to) {
  if (from.size() != sizeof(std::uint64_t)) return false;
  std::uint64_t before = 0;
  std::uint64_t after = 0;
  std::memcpy(&before, from.data(), sizeof before);
  std::memcpy(&after, to.data(), sizeof after);
  return before <= UINT32_MAX && ~after <= UINT32_MAX && rules.print(to) == std::to_string(after);
}

// Depth first, with its own stack.
class CycleSearch {
 public:
  CycleSearch(const AnyRules& rules, bool by_components, std::size_t max_options, Budget& budget)
      : rules_(rules),
        by_components_(by_components),
        options_left_(max_options),
        budget_(budget),
        charge_(budget) {}

  std::vector<Bytes> from(const Bytes& start) {
    for (bool going = enter(start); going && !path_.empty();) {
      poll(budget_);
      Step& step = path_.back();
      if (step.next.empty()) {
        on_path_[step.position] = false;
        path_.pop_back();
        continue;
      }
      const Bytes next = std::move(step.next.back());
      step.next.pop_back();
      if (!on_path_.contains(next)) going = enter(next);
    }
    return cycle_;
  }

 private:
  struct Step {
    Bytes position;
    std::vector<Bytes> next;
  };

  // False if the search is over.
  bool enter(const Bytes& position) {
    on_path_[position] = true;
    path_.push_back({position, {}});
    std::vector<Bytes>& next = path_.back().next;
    for (const Player player : kPlayers) {
      const auto options = rules_.options(position, player, options_left_);
      if (!options) return false;
      options_left_ -= options->size();
      charge_.add(options->size() * (kBytesPerOption + position.size()));
      for (const Option& option : *options) {
        for (const Bytes& summand : option) {
          const Option parts = by_components_ ? rules_.split(summand) : Option{summand};
          next.insert(next.end(), parts.begin(), parts.end());
        }
      }
    }
    // The latest position to come back gives the shortest cycle.
    auto back_to = path_.end();
    for (const Bytes& option : next) {
      if (wraps_around(rules_, position, option)) {
        cycle_ = {position, option};
        return false;
      }
      const auto seen = on_path_.find(option);
      if (seen == on_path_.end() || !seen->second) continue;
      const auto step = std::ranges::find(path_, option, &Step::position);
      if (back_to == path_.end() || step > back_to) back_to = step;
    }
    if (back_to == path_.end()) return true;
    for (auto step = back_to; step != path_.end(); ++step) cycle_.push_back(step->position);
    cycle_.push_back(back_to->position);
    return false;
  }

  const AnyRules& rules_;
  bool by_components_;
  std::size_t options_left_;
  Budget& budget_;
  Charge charge_;
  std::vector<Step> path_;
  std::unordered_map<Bytes, bool> on_path_;  // Has every position that was entered.
  std::vector<Bytes> cycle_;
};

void refuse_cycles(const Position& position, std::size_t max_options, Budget& budget) {
  const AnyRules& rules = RulesetAccess::rules(position.ruleset());
  const auto cycle = find_cycle(rules, RulesetAccess::bytes(position), true, max_options, budget);
  if (cycle.empty()) return;
  throw Error("ruleset " + rules.name() + " has " + describe_cycle(rules, cycle));
}

// How large a position is: by the ruleset's own measure if it has one, and otherwise by the length
// of its text. The text then breaks ties.
std::pair<std::uint64_t, std::string> bulk_of(const AnyRules& rules, const Bytes& position) {
  if (const auto size = rules.size(position)) return {*size, ""};
  std::string text = rules.print(position);
  return {text.size(), std::move(text)};
}

// Play that neither ends nor repeats must reach ever larger positions. So this follows the moves
// that leave the largest one, and tells whether that play goes on and grows. It only chooses the
// wording of a message.
bool seems_to_grow_for_ever(const Position& start) {
  const AnyRules& rules = RulesetAccess::rules(start.ruleset());
  Bytes position = RulesetAccess::bytes(start);
  // A start may be written in a short form, such as 8x8, so growth counts from the first move.
  std::optional<std::uint64_t> first_bulk;
  std::uint64_t last_bulk = 0;
  for (std::size_t options_left = 3 * kOptionsPerStack;;) {
    std::optional<std::pair<std::uint64_t, std::string>> largest;
    const Bytes from = position;
    for (const Player player : kPlayers) {
      const auto options = rules.options(from, player, options_left);
      if (!options) return first_bulk && last_bulk > *first_bulk;
      options_left -= options->size();
      for (const Option& option : *options) {
        for (const Bytes& summand : option) {
          if (auto bulk = bulk_of(rules, summand); !largest || bulk > *largest) {
            largest = std::move(bulk);
            position = summand;
          }
        }
      }
    }
    if (!largest) return false;
    last_bulk = largest->first;
    first_bulk = first_bulk.value_or(last_bulk);
  }
}

std::string ruleset_names(std::span<const Summand> sum) {
  std::vector<std::string> names;
  std::string text;
  for (const Summand& summand : sum) {
    const Position* position = std::get_if<Position>(&summand);
    if (position == nullptr || std::ranges::count(names, position->ruleset().name()) != 0) continue;
    names.push_back(position->ruleset().name());
    text += (text.empty() ? "" : " or ") + names.back();
  }
  return text;
}

}  // namespace

std::vector<Bytes> find_cycle(const AnyRules& rules, const Bytes& start, bool by_components,
                              std::size_t max_options, Budget& budget) {
  return CycleSearch(rules, by_components, max_options, budget).from(start);
}

std::string describe_cycle(const AnyRules& rules, std::span<const Bytes> cycle) {
  constexpr std::size_t kMostShown = 8;
  std::string text = cycle.front() == cycle.back()
                         ? "a cycle, so play need not end: "
                         : "a move to a size below zero, which wraps around: ";
  for (const Bytes& position : cycle.first(std::min(kMostShown, cycle.size() - 1))) {
    text += rules.print(position) + " -> ";
  }
  return text + (cycle.size() - 1 > kMostShown ? "... -> " : "") + rules.print(cycle.back());
}

void run_guarded(Budget& budget, std::span<const Summand> sum, const std::function<void()>& work) {
  const ListBudget lists(&budget);
  std::size_t full_stacks = 0;
  const DepthWatch watch([&](int stacks) {
    full_stacks = stacks;
    if (!std::has_single_bit(full_stacks)) return;
    for (const Summand& summand : sum) {
      const Position* position = std::get_if<Position>(&summand);
      if (position != nullptr) refuse_cycles(*position, full_stacks * kOptionsPerStack, budget);
    }
  });
  try {
    work();
  } catch (const LimitError& limit) {
    const auto grows = [](const Summand& summand) {
      const Position* position = std::get_if<Position>(&summand);
      return position != nullptr && seems_to_grow_for_ever(*position);
    };
    const auto any_grows = [&] { return std::ranges::any_of(sum, grows); };
    if (full_stacks == 0 || !blaming("ruleset " + ruleset_names(sum), any_grows)) throw;
    throw LimitError(limit.kind(),
                     std::string(limit.what()) + ", thousands of moves deep (does play end?)");
  } catch (...) {
    rethrow_blaming("ruleset " + ruleset_names(sum));
  }
}

}  // namespace sente::internal
