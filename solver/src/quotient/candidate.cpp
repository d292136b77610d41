#include "quotient/candidate.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "sente/internal/recursion.h"

namespace sente::internal {
namespace {

// The elements of each generator's options, each once.
std::vector<Elements> options_of_generators(const Monoid& monoid, Heaps& heaps) {
  std::vector<Elements> all;
  for (const Monoid::Generator& generator : monoid.generators()) {
    Elements& options = all.emplace_back(monoid.budget());
    heaps.for_each_option(generator.heap, [&](std::span<const Heap> parts) {
      options.push_back(monoid.of_sum(parts));
    });
    std::ranges::sort(options);
    options.erase(std::unique(options.begin(), options.end()), options.end());
  }
  return all;
}

// A partition of the elements. The identity is always in class 0.
class Classes {
 public:
  explicit Classes(const Candidate& candidate)
      : of(candidate.losing.begin(), candidate.losing.end(), candidate.monoid.budget()),
        count(1 + *std::ranges::max_element(of)) {}

  // Splits each class by the classes that the action leads to, and says whether any was split.
  bool split_by(const Elements& action) {
    Budget& budget = of.get_allocator().budget();
    // The new classes that came from one class form a list, which starts at its number.
    struct Part {
      Element leads_to = kNone;
      Element next = kNone;
    };
    ChargedVector<Part> parts(count, Part(), budget);
    Elements split(of.size(), 0, budget);
    for (Element x = 0; x < of.size(); ++x) {
      poll(budget);
      const Element target = of[action[x]];
      Element part = of[x];
      for (; parts[part].leads_to != target && parts[part].leads_to != kNone;
           part = parts[part].next) {
        if (parts[part].next != kNone) continue;
        parts[part].next = static_cast<Element>(parts.size());
        parts.emplace_back();
      }
      parts[part].leads_to = target;
      split[x] = part;
    }
    of = std::move(split);
    return std::exchange(count, parts.size()) != parts.size();
  }

  Elements of;
  std::size_t count;

 private:
  static constexpr Element kNone = UINT32_MAX;
};

}  // namespace

Candidate mark(Monoid monoid, Heaps& heaps) {
  const std::vector<Elements> options = options_of_generators(monoid, heaps);
  ChargedVector<std::uint8_t> losing(monoid.order(), 0, monoid.budget());
  const auto has_winning_move = [&](Element x) {
    Element passed = kIdentity;  // The product of the heaps above the one that is played in.
    for (; x != kIdentity; x = monoid.rest(x)) {
      const std::size_t played = monoid.highest(x);
      const Element rest = monoid.rest(x);
      if (rest == kIdentity || monoid.highest(rest) != played) {
        const Element others = monoid.times(rest, passed);
        for (const Element option : options[played]) {
          if (losing[monoid.times(others, option)] != 0) return true;
        }
      }
      passed = monoid.generators()[played].action[passed];
    }
    return false;
  };
  for (Element x = 1; x < monoid.order(); ++x) {
    poll(monoid.budget());
    losing[x] = has_winning_move(x) ? 0 : 1;
  }
  return reduce({std::move(monoid), std::move(losing)});
}

// The actions commute, so a partition that one generator no longer splits stays that way while the
// others split it. One round over the generators is therefore enough.
Candidate reduce(const Candidate& candidate) {
  const Monoid& whole = candidate.monoid;
  Budget& budget = whole.budget();
  Classes classes(candidate);
  for (const Monoid::Generator& generator : whole.generators()) {
    while (classes.split_by(generator.action)) {
    }
  }
  Elements members(classes.count, 0, budget);
  for (Element x = 0; x < whole.order(); ++x) members[classes.of[x]] = x;
  Elements of_heaps(budget);
  for (const Element x : whole.of_heaps()) of_heaps.push_back(classes.of[x]);
  const auto action_of = [&](Heap heap) {
    Elements action(members);
    for (Element& x : action) x = classes.of[whole.times(x, whole.of_heaps()[heap])];
    return action;
  };
  Candidate reduced{Monoid(classes.count, of_heaps, action_of, budget), {classes.count, 0, budget}};
  for (Element x = 0; x < classes.count; ++x) {
    reduced.losing[x] = candidate.losing[members[reduced.monoid.origin(x)]];
  }
  return reduced;
}

}  // namespace sente::internal
