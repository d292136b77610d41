// Nimbers of an impartial ruleset. A sum has the xor of its components' nimbers (Sprague, Grundy).
//
// A small component has the mex of its options. For a large one that is mostly waste, so it is only
// asked whether its nimber is n, that is whether G + *n is a loss (Lemoine and Viennot): it is, if
// no option has the nimber n and G has no lesser one. When an option splits, its other components
// are evaluated and added to n, and the question goes to the hardest. The table holds what has been
// ruled out for each component, so questions about different n help each other.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "sente/internal/impartial/nimber_facts.h"
#include "sente/internal/learning/feature_inputs.h"
#include "sente/internal/learning/learned_order.h"
#include "sente/internal/recursion.h"
#include "sente/internal/rules/engine_settings.h"
#include "sente/internal/rules/narrower.h"
#include "sente/internal/small_vector.h"
#include "sente/internal/tables/saved_table.h"
#include "sente/internal/tables/tabled.h"

namespace sente::internal {

template <class R>
class NimberEngine {
 public:
  using Position = typename R::Position;

  NimberEngine(const R& rules, Budget& budget, const EngineSettings& settings,
               LearnedOrders& orders)
      : rules_(rules),
        budget_(budget),
        settings_(settings),
        orders_(orders),
        exact_(budget, kValueTablePolicy),
        facts_(budget, kValueTablePolicy),
        narrower_(rules, budget, settings, orders) {}

  std::uint64_t nimber(Worker& worker, const Position& position) {
    std::uint64_t sum = 0;
    split(rules_, position,
          [&](const Position& component) { sum ^= *of_component(worker, component, When::kNow); });
    return sum;
  }

  // The index of an option with that nimber, if there is one. It depends on the position alone.
  std::optional<std::size_t> find_option(Worker& worker, const Position& position,
                                         std::uint64_t nimber) {
    Children children(budget_);
    list_children(worker, position, nimber, children);
    std::sort(children.list.begin(), children.list.end());
    for (Child& child : children.list) {
      if (*matches(worker, children, child, When::kNow)) return child.index;
    }
    return std::nullopt;
  }

  // Whether the position has that nimber, if that needs no search of a large component.
  std::optional<bool> known_to_have(Worker& worker, const Position& position,
                                    std::uint64_t nimber) {
    SmallVector<NimberFacts, 8> open;
    split(rules_, position, [&](const Position& component) {
      const NimberFacts facts =
          is_large(complexity(rules_, component))
              ? in_normal_form(component,
                               [](auto& engine, const auto& normal) {
                                 const auto exact = engine.exact_.find(engine.key_of(normal));
                                 return exact ? NimberFacts::exactly(*exact)
                                              : engine.facts_of(normal);
                               })
              : NimberFacts::exactly(*of_component(worker, component, When::kNow));
      facts.is_exact() ? void(nimber ^= facts.least()) : open.push_back(facts);
    });
    if (open.empty()) return nimber == 0;
    return open.size() == 1 && open[0].rules_out(nimber) ? std::optional(false) : std::nullopt;
  }

  // With When::kUnlessBusy, this gives no answer if another worker is on the same component.
  std::optional<std::uint64_t> of_component(Worker& worker, const Position& component, When when) {
    return in_normal_form(component, [&](auto& engine, const auto& normal) {
      return engine.of_normal(worker, normal, when);
    });
  }

  void list_tables(std::vector<SavedTable>& tables) {
    tables.push_back({exact_.memory()});
    tables.push_back({facts_.memory()});
    if constexpr (hooks::Narrow<R>) narrower_.engine.list_tables(tables);
  }

 private:
  template <class>
  friend class NimberEngine;
  using Table = SharedTable<kWordsIn<Position> + 1>;

  // Components up to this many times EngineSettings::small get the mex, as nimbers are cheap.
  static constexpr int kSmallPerPartizan = 2;
  // The least complexity at which options are worth a glance before any is searched.
  static constexpr int kWorthGlancing = 80;
  // An option that has been searched before has much of its tree in the table. This is the
  // complexity that each nimber ruled out for it seems to save.
  static constexpr int kHeadStartPerFact = 3;
  static constexpr int kComplexityPerNimber = 12;

  // An option, which has the nimber that is sought if hardest + sides has the nimber `wanted`.
  struct Child {
    Position hardest;  // Normal, if there is no narrower type.
    std::uint64_t wanted;
    int size;  // 0 if every component is in `wanted`.
    std::uint32_t index;
    std::uint32_t first_side;
    std::uint32_t end_side;
    int head_start = 0;  // How much is known of it already.
    float cost = 0;      // The cheapest is tried first.

    bool operator<(const Child& other) const {
      return cost != other.cost ? cost < other.cost : index < other.index;
    }
  };
  struct Children {
    explicit Children(Budget& budget) : moves(budget) {}

    SmallVector<Child, 48> list;
    SmallVector<Position, 8> sides;
    MoveCounter moves;
  };

  // Calls ask(engine, normal position) on the narrowest engine. A nimber is its own negative.
  template <class Ask>
  auto in_normal_form(const Position& component, Ask ask) {
    if constexpr (hooks::Narrow<R>) {
      if (const auto narrow = rules_.narrow(component)) {
        return narrower_.engine.in_normal_form(*narrow, ask);
      }
    }
    return ask(*this, normalise(rules_, component).position);
  }
  template <class Ask>
  auto ask_about(const Child& child, Ask ask) {
    if constexpr (hooks::Narrow<R>) return in_normal_form(child.hardest, ask);
    return ask(*this, child.hardest);
  }

  static typename Table::Key key_of(const Position& normal) {
    return typename Table::Key(key_words(normal, 0));
  }
  NimberFacts facts_of(const Position& normal) const {
    return NimberFacts(facts_.find(key_of(normal)).value_or(0));
  }
  bool is_large(int size) const {
    return settings_.lazy && settings_.search_nimbers && size > kSmallPerPartizan * settings_.small;
  }

  std::optional<bool> glance(const Position& position) const {
    if constexpr (hooks::IsZero<R>) {
      if (settings_.use_bounds && settings_.lazy) return rules_.is_zero(position);
    }
    return std::nullopt;
  }

  std::optional<std::uint64_t> of_normal(Worker& worker, const Position& normal, When when) {
    // Where nothing splits, nimbers run high and questions about each would repeat the same work.
    if (!hooks::Split<R> || !is_large(complexity(rules_, normal))) {
      const std::uint64_t nimber =
          tabled(exact_, budget_, worker, normal, when, [&] { return mex(worker, normal); });
      return nimber != kPutOff ? std::optional(nimber) : std::nullopt;
    }
    return by_questions(worker, normal, when);
  }

  [[gnu::noinline]] std::optional<std::uint64_t> by_questions(Worker& worker,
                                                              const Position& normal, When when) {
    worker.visit();
    const auto key = key_of(normal);
    NimberFacts facts = facts_of(normal);
    if (facts.is_exact()) return facts.least();
    if (when == When::kUnlessBusy && worker.is_busy(key.hash())) return std::nullopt;
    const Worker::Claim claim(worker, key.hash());
    const std::uint64_t start = worker.nodes();
    while (!facts.is_exact()) {
      if (facts.least() == NimberFacts::kAsked) {
        facts = NimberFacts::exactly(recurse(budget_, [&] { return mex(worker, normal); }));
      } else {
        look_for(worker, normal, facts.least(), facts);
      }
      remember(key, facts, worker.nodes() - start);
    }
    return facts.least();
  }

  std::optional<bool> has_nimber(Worker& worker, const Position& normal, std::uint64_t nimber,
                                 When when) {
    if (nimber >= NimberFacts::kAsked) {
      const auto exact = of_normal(worker, normal, when);
      return exact ? std::optional(*exact == nimber) : std::nullopt;
    }
    const auto key = key_of(normal);
    NimberFacts facts = facts_of(normal);
    const auto is_settled = [&] { return facts.is_exact() || facts.rules_out(nimber); };
    if (is_settled()) return !facts.rules_out(nimber);
    if (when == When::kUnlessBusy && worker.is_busy(key.hash())) return std::nullopt;
    const Worker::Claim claim(worker, key.hash());
    const std::uint64_t start = worker.nodes();
    // Most often an option has that nimber, and the lesser ones are never needed. But a nimber that
    // is high for the size of the position is rare among its options.
    if (static_cast<int>(nimber) * kComplexityPerNimber <= complexity(rules_, normal)) {
      look_for(worker, normal, nimber, facts);
    }
    while (!is_settled()) look_for(worker, normal, facts.least(), facts);
    remember(key, facts, worker.nodes() - start);
    return !facts.rules_out(nimber);
  }

  // Another thread may have learned more meanwhile.
  void remember(const typename Table::Key& key, NimberFacts& facts, std::uint64_t effort) {
    if (settings_.workers > 1) facts.add(NimberFacts(facts_.find(key).value_or(0)));
    facts_.insert(key, facts.word(), effort);
  }

  // Rules the nimber out if an option has it. If none has, and it is the least left, it is exact.
  void look_for(Worker& worker, const Position& normal, std::uint64_t nimber, NimberFacts& facts) {
    if (const std::optional<bool> zero = glance(normal)) {
      if (*zero) {
        facts = NimberFacts::exactly(0);
        return;
      }
      facts.rule_out(0);
      if (nimber == 0) return;
    }
    if (recurse(budget_, [&] { return has_option(worker, normal, nimber, facts); })) {
      facts.rule_out(nimber);
    } else if (facts.least() == nimber) {
      facts = NimberFacts::exactly(nimber);
    }
  }

  // Also rules out the nimbers of the options that it comes across.
  [[gnu::noinline]] bool has_option(Worker& worker, const Position& position, std::uint64_t nimber,
                                    NimberFacts& facts) {
    Children children(budget_);
    auto& list = children.list;
    list_children(worker, position, nimber, children);
    std::size_t count = 0;
    for (Child& child : list) {
      // Normalising a wide position may be slow.
      if constexpr (hooks::Narrow<R>) budget_.check();
      if (child.first_side == child.end_side) {
        const NimberFacts known = child.size <= 0
                                      ? NimberFacts::exactly(0)
                                      : ask_about(child, [](auto& engine, const auto& normal) {
                                          return engine.facts_of(normal);
                                        });
        if (known.is_exact()) facts.rule_out(known.least() ^ child.wanted ^ nimber);
        if (known.is_exact() || known.rules_out(child.wanted)) continue;
        child.head_start = known.count() + (known.least() == child.wanted ? 1 : 0);
        child.cost -= static_cast<float>(kHeadStartPerFact * child.head_start);
      }
      list[count++] = child;
    }
    if (facts.rules_out(nimber)) return true;
    list.truncate(count);
    const int size = complexity(rules_, position);
    const std::uint64_t start = worker.nodes();
    LearnedOrder& order = orders_.of(worker.index());
    const bool found = any_matches(worker, children, order.suits(size, count) ? &order : nullptr);
    order.note_search(size, worker.nodes() - start);
    return found;
  }

  // With an order, it follows that, and teaches it how each child turned out.
  bool any_matches(Worker& worker, Children& children, LearnedOrder* order) {
    auto& list = children.list;
    if (order != nullptr && order->is_trained()) {
      for (Child& child : list) {
        describe(child, *order);
        child.cost = order->cost(Player::kLeft);
      }
    }
    std::sort(list.begin(), list.end());
    const std::size_t count = list.size();
    for (std::size_t i = 0; i < list.size(); ++i) {
      Child child = list[i];
      const std::uint64_t start = worker.nodes();
      const auto found =
          matches(worker, children, child, i < count ? When::kUnlessBusy : When::kNow);
      if (!found) {
        list.push_back(child);
        continue;
      }
      if (order != nullptr && i < count) {
        describe(list[i], *order);
        order->learn(Player::kLeft, !*found, worker.nodes() - start);
      }
      if (*found) return true;
    }
    return false;
  }

  [[gnu::noinline]] void describe(const Child& child, LearnedOrder& order) const {
    // Until its other components are evaluated, the nimber that it needs is not known.
    const std::uint64_t wanted = child.first_side == child.end_side
                                     ? std::min(child.wanted, NimberFacts::kAsked)
                                     : NimberFacts::kAsked + 1;
    Inputs& inputs = order.describe(child.size, 32 * wanted + child.head_start);
    constexpr FeatureLayout kLayout = feature_layout<R>();
    std::array<std::uint8_t, kLayout.bytes> features;
    write_features(rules_, child.hardest, features.data());
    add_changes(kLayout, nullptr, features.data(), inputs);
  }

  std::optional<bool> matches(Worker& worker, const Children& children, Child& child, When when) {
    if (child.size <= 0) return child.wanted == 0;
    for (; child.first_side < child.end_side; ++child.first_side) {
      const auto side = of_component(worker, children.sides[child.first_side], when);
      if (!side) return std::nullopt;
      child.wanted ^= *side;
    }
    return ask_about(child, [&](auto& engine, const auto& normal) {
      return engine.has_nimber(worker, normal, child.wanted, when);
    });
  }

  [[gnu::noinline]] void list_children(Worker& worker, const Position& position,
                                       std::uint64_t nimber, Children& children) {
    for_each_option(rules_, position, Player::kLeft, [&](auto summands) {
      worker.visit();
      children.moves.count();
      const auto sides = static_cast<std::uint32_t>(children.sides.size());
      Child child{{}, nimber, 0, static_cast<std::uint32_t>(children.list.size()), sides, sides};
      for (const Position& summand : summands) add_part(worker, summand, child, children);
      if constexpr (!hooks::Narrow<R>) {
        if (child.size > 0) {
          child.hardest = normalise(rules_, child.hardest).position;
          facts_.prefetch(key_of(child.hardest));
        }
      }
      child.cost = static_cast<float>(child.size);
      children.list.push_back(child);
    });
  }

  void add_part(Worker& worker, const Position& part, Child& child, Children& children) {
    split(rules_, part, [&](const Position& component) {
      const int size = complexity(rules_, component);
      if (!is_large(size)) {
        child.wanted ^= *of_component(worker, component, When::kNow);
        return;
      }
      if (size >= kWorthGlancing && glance(component).value_or(false)) return;
      if (child.size > 0) {
        children.sides.push_back(size > child.size ? child.hardest : component);
        ++child.end_side;
      }
      if (size > child.size) {
        child.hardest = component;
        child.size = size;
      }
    });
  }

  [[gnu::noinline]] std::uint64_t mex(Worker& worker, const Position& position) {
    if (!hooks::Split<R> && glance(position).value_or(false)) return 0;
    struct Pending {
      Position component;
      std::size_t option;
    };
    SmallVector<std::uint64_t, 64> nimbers;
    SmallVector<Pending, 64> pending;
    MoveCounter moves(budget_);
    const auto list = [&](const Position& part) { pending.push_back({part, nimbers.size()}); };
    for_each_option(rules_, position, Player::kLeft, [&](auto summands) {
      moves.count();
      for (const Position& summand : summands) split(rules_, summand, list);
      nimbers.push_back(0);
    });
    const std::size_t count = pending.size();
    for (std::size_t i = 0; i < pending.size(); ++i) {
      const Pending next = pending[i];
      const When when = i < count ? When::kUnlessBusy : When::kNow;
      if (const auto nimber = of_component(worker, next.component, when)) {
        nimbers[next.option] ^= *nimber;
      } else {
        pending.push_back(next);
      }
    }
    return least_missing({nimbers.begin(), nimbers.end()});
  }

  const R rules_;
  Budget& budget_;
  const EngineSettings settings_;
  LearnedOrders& orders_;
  Table exact_;  // The nimbers of small components, which stay in the processor's cache.
  Table facts_;  // Of large ones.
  Narrower<NimberEngine, R> narrower_;
};

}  // namespace sente::internal
