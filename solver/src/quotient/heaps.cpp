#include "quotient/heaps.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <set>
#include <utility>

#include "sente/error.h"
#include "sente/internal/charge.h"
#include "sente/internal/recursion.h"
#include "sente/internal/rules/foreign_exceptions.h"
#include "tables/charged_vector.h"

namespace sente::internal {
namespace {

class CodeHeaps final : public Heaps {
 public:
  CodeHeaps(const HeapCode& code, Budget& budget) : moves_(code), budget_(budget) {}

  void for_each_option(Heap heap, Visit visit) override {
    moves_.find_move(heap, budget_, [&](std::uint64_t /*take*/, CodeMoves::Parts parts) {
      visit(parts);
      return false;
    });
  }
  std::uint64_t rough_moves(Heap heap) const override {
    std::uint64_t moves =
        moves_.repeating() > 0 ? heap : std::min<Heap>(heap, moves_.takes().size());
    for (int parts = 2; parts <= moves_.most_parts(); ++parts) moves *= heap / (2 * parts - 2) + 1;
    return moves;
  }
  const CodeMoves* code() const override { return &moves_; }

 private:
  CodeMoves moves_;
  Budget& budget_;
};

// The options of one heap in a row, each as its number of heaps and then those heaps.
using OptionList = ChargedVector<Heap>;

template <class Visit>
void for_each_listed(std::span<Heap> list, Visit visit) {
  for (std::size_t at = 0; at < list.size(); at += 1 + list[at]) {
    visit(list.subspan(at + 1, list[at]));
  }
}

std::vector<Option> options_for_quotient(const AnyRules& rules, const Bytes& position) {
  auto options = blaming(
      rules.name(), [&] { return rules.options(position, Player::kLeft, Position::kMaxOptions); });
  if (!options) {
    throw LimitError(LimitError::Kind::kSize,
                     "a position has more than " + std::to_string(Position::kMaxOptions) +
                         " moves, which is too many for a misère quotient");
  }
  return *std::move(options);
}

// A heap game without a code. Each heap's options are asked for once.
class RulesetHeaps final : public Heaps {
 public:
  RulesetHeaps(Ruleset ruleset, Budget& budget)
      : ruleset_(std::move(ruleset)), budget_(budget), options_(budget) {}

  void for_each_option(Heap heap, Visit visit) override {
    while (options_.size() <= heap) options_.push_back(list(options_.size()));
    for_each_listed(options_[heap], visit);
  }
  std::uint64_t rough_moves(Heap heap) const override { return options_[heap].size(); }

 private:
  OptionList list(Heap heap) const {
    OptionList list(budget_);
    for (const Option& option :
         options_for_quotient(RulesetAccess::rules(ruleset_), to_bytes(heap))) {
      list.push_back(option.size());
      for (const Heap left : from_bytes<Heap>(option)) {
        if (left >= heap) {
          throw InputError("a move from heap " + std::to_string(heap) + " of " + ruleset_.name() +
                           " leaves a heap that is not smaller; ask for the quotient of a "
                           "position instead");
        }
        list.push_back(left);
      }
    }
    return list;
  }

  Ruleset ruleset_;
  Budget& budget_;
  ChargedVector<OptionList> options_;
};

// A ruleset's code need only give its nimbers. Misère play needs the very same moves, so the code
// is used only if it gives those of the first heaps.
bool have_same_moves(Heaps& a, Heaps& b) {
  constexpr Heap kCompared = 48;
  const auto moves = [](Heaps& heaps, Heap heap) {
    std::set<HeapSum> options;
    heaps.for_each_option(heap, [&](std::span<const Heap> parts) {
      HeapSum option(parts.begin(), parts.end());
      std::erase(option, 0);
      std::ranges::sort(option);
      options.insert(std::move(option));
    });
    return options;
  };
  for (Heap heap = 0; heap <= kCompared; ++heap) {
    if (moves(a, heap) != moves(b, heap)) return false;
  }
  return true;
}

class PositionHeaps final : public Heaps {
 public:
  PositionHeaps(std::span<const Position> sum, Budget& budget, std::uint64_t most_moves)
      : budget_(budget),
        charge_(budget),
        moves_left_(most_moves),
        found_(budget),
        by_number_(budget) {
    for (const Position& position : sum) {
      const Ruleset& ruleset = position.ruleset();
      if (!ruleset.is_impartial() || ruleset.is_loopy()) {
        throw InputError(ruleset.name() + " is " + (ruleset.is_loopy() ? "loopy" : "partizan") +
                         ", and a misère quotient needs an impartial game that must end");
      }
      const std::size_t rules = index_of(ruleset);
      if (rules == rulesets_.size()) rulesets_.push_back(ruleset);
      blaming(ruleset.name(), [&] { add_summand(rules, RulesetAccess::bytes(position)); });
    }
    number_by_height();
  }

  void for_each_option(Heap heap, Visit visit) override {
    for_each_listed(found_[by_number_[heap]].options, visit);
  }
  std::uint64_t rough_moves(Heap heap) const override {
    return found_[by_number_[heap]].options.size();
  }
  std::string name(Heap heap) const override {
    const Component& component = found_[by_number_[heap]];
    const Ruleset& ruleset = rulesets_[component.rules];
    return (rulesets_.size() > 1 ? ruleset.name() + " " : "") +
           RulesetAccess::rules(ruleset).print(component.position);
  }
  std::optional<std::uint64_t> count() const override { return found_.size(); }
  HeapSum start() const override { return start_; }
  void add_heaps(const Ruleset& ruleset, const Bytes& position, HeapSum& sum) const override {
    const AnyRules& game = RulesetAccess::rules(ruleset);
    for (const Bytes& part : game.split(position)) {
      const auto known = ids_.find(std::pair(index_of(ruleset), game.normalise(part).position));
      if (known == ids_.end()) {
        throw Error(game.name() + " gives a position and its normal form different game trees");
      }
      sum.push_back(known->second);
    }
  }

 private:
  static constexpr Heap kOnPath = UINT64_MAX;

  struct Component {
    std::size_t rules;
    Bytes position;
    OptionList options;
    std::size_t height = 0;  // More than that of any component of an option.
  };

  std::size_t index_of(const Ruleset& ruleset) const {
    return std::ranges::find(rulesets_, ruleset.name(), &Ruleset::name) - rulesets_.begin();
  }

  // A normal form need not be unique. So the options of a component as it stands may come to other
  // forms than those of its own normal form, and play must know them too.
  void add_summand(std::size_t rules, const Bytes& position) {
    const AnyRules& game = RulesetAccess::rules(rulesets_[rules]);
    for (const Bytes& component : game.split(position)) {
      add_components(rules, component, start_);
      HeapSum unused;
      for (const Option& option : options_for_quotient(game, component)) {
        for (const Bytes& left : option) add_components(rules, left, unused);
      }
    }
  }

  void add_components(std::size_t rules, const Bytes& position, HeapSum& sum) {
    const AnyRules& game = RulesetAccess::rules(rulesets_[rules]);
    for (const Bytes& part : game.split(position)) {
      // An impartial game is its own negative.
      const Bytes normal = game.normalise(part).position;
      sum.push_back(recurse(budget_, [&] { return id_of(rules, normal); }));
    }
  }

  Heap id_of(std::size_t rules, const Bytes& position) {
    const AnyRules& game = RulesetAccess::rules(rulesets_[rules]);
    const auto [place, added] = ids_.try_emplace(std::pair(rules, position), kOnPath);
    if (!added && place->second != kOnPath) return place->second;
    if (!added) {
      throw InputError("play in " + game.name() + " can come back to " + game.print(position) +
                       ", and a misère quotient needs a game that must end");
    }
    constexpr std::size_t kBytesInMap = 200;
    charge_.add(kBytesInMap + 2 * position.size());
    Component component{rules, position, OptionList(budget_)};
    const std::vector<Option> options = options_for_quotient(game, position);
    if (options.size() > moves_left_) {
      throw LimitError(LimitError::Kind::kSize, "the game has too many moves");
    }
    moves_left_ -= options.size();
    Charge listed(budget_);
    listed.add(options.size() * (128 + position.size()));
    for (const Option& option : options) {
      HeapSum parts;
      for (const Bytes& left : option) add_components(rules, left, parts);
      component.options.push_back(parts.size());
      component.height = std::max<std::size_t>(component.height, 1);
      for (const Heap part : parts) {
        component.options.push_back(part);
        component.height = std::max(component.height, found_[part].height + 1);
      }
    }
    found_.push_back(std::move(component));
    return ids_[std::pair(rules, position)] = found_.size() - 1;
  }

  void number_by_height() {
    by_number_.resize(found_.size());
    std::iota(by_number_.begin(), by_number_.end(), 0);
    std::ranges::sort(by_number_, {}, [&](Heap id) { return std::pair(found_[id].height, id); });
    ChargedVector<Heap> number(found_.size(), 0, budget_);
    for (Heap heap = 0; heap < number.size(); ++heap) number[by_number_[heap]] = heap;
    const auto renumber = [&](std::span<Heap> parts) {
      for (Heap& part : parts) part = number[part];
    };
    for (Component& component : found_) for_each_listed(component.options, renumber);
    for (auto& [component, id] : ids_) id = number[id];
    renumber(start_);
    std::ranges::sort(start_, std::greater());
  }

  Budget& budget_;
  Charge charge_;
  std::uint64_t moves_left_;
  std::vector<Ruleset> rulesets_;
  absl::flat_hash_map<std::pair<std::size_t, Bytes>, Heap> ids_;
  ChargedVector<Component> found_;
  ChargedVector<Heap> by_number_;
  HeapSum start_;
};

}  // namespace

std::unique_ptr<Heaps> heaps_of_ruleset(const Ruleset& ruleset, Budget& budget) {
  const std::optional<HeapGame> game = RulesetAccess::rules(ruleset).heap_game();
  if (!game) {
    throw InputError(ruleset.name() + " is not an impartial game on single heaps" +
                     (ruleset.is_impartial() && !ruleset.is_loopy()
                          ? "; give a position, for the quotient of all that it can lead to"
                          : ", so it has no misère quotient here"));
  }
  auto listed = std::make_unique<RulesetHeaps>(ruleset, budget);
  if (!game->code) return listed;
  auto coded = std::make_unique<CodeHeaps>(*game->code, budget);
  if (have_same_moves(*coded, *listed)) return coded;
  return listed;
}

std::unique_ptr<Heaps> heaps_of_positions(std::span<const Position> sum, Budget& budget,
                                          std::uint64_t most_moves) {
  return std::make_unique<PositionHeaps>(sum, budget, most_moves);
}

}  // namespace sente::internal
