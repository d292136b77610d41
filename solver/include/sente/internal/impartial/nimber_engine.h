// Nimbers of an impartial ruleset. A sum has the xor of its components' nimbers (Sprague, Grundy).
//
// A small component has the mex of its options. For a large one that is mostly waste, so it is only
// asked whether its nimber is n, that is whether G + *n is a loss (Lemoine and Viennot): it is, if
// no option has the nimber n and G has no lesser one. When an option splits, its other components
// are evaluated and added to n, and the question goes to the hardest. The table holds what has been
// ruled out for each component, so questions about different n help each other.
//
// Normal forms are only keys. Play stays in one frame, so that a move can be known again.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <utility>

#include "sente/internal/impartial/nimber_options.h"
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
    Options options;
    list_options(worker, position, nimber, options);
    for (NimberOption& option : options.list) split_option(worker, option, options);
    sort_by_cost(options.list);
    Trail::Level level(worker.trail(), options.list.size());
    for (std::size_t i = 0; i < options.list.size(); ++i) {
      level.set_refuted(i);
      if (*matches(worker, options, options.list[i], When::kNow)) return options.list[i].index;
    }
    return std::nullopt;
  }

  // Whether the position has that nimber, if that needs no search of a large component.
  std::optional<bool> known_to_have(Worker& worker, const Position& position,
                                    std::uint64_t nimber) {
    SmallVector<NimberFacts, 8> open;
    split(rules_, position, [&](const Position& component) {
      const auto known = [](auto& engine, const auto& narrow) {
        const auto key = engine.key_of(narrow);
        const auto exact = engine.exact_.find(key);
        return exact ? NimberFacts::exactly(*exact) : engine.facts_of(key);
      };
      const NimberFacts facts =
          is_large(complexity(rules_, component))
              ? on_narrowest(component, known)
              : NimberFacts::exactly(*of_component(worker, component, When::kNow));
      facts.is_exact() ? void(nimber ^= facts.least()) : open.push_back(facts);
    });
    if (open.empty()) return nimber == 0;
    return open.size() == 1 && open[0].rules_out(nimber) ? std::optional(false) : std::nullopt;
  }

  // With When::kUnlessBusy, this gives no answer if another worker is on the same component.
  std::optional<std::uint64_t> of_component(Worker& worker, const Position& component, When when) {
    return on_narrowest(component, [&](auto& engine, const auto& narrow) {
      return engine.of_narrow(worker, narrow, when);
    });
  }

  void list_tables(std::vector<SavedTable>& tables, int narrowings = 0) {
    tables.push_back({exact_.memory(), SavedTable::Kind::kNimber, narrowings});
    tables.push_back({facts_.memory(), SavedTable::Kind::kNimberFacts, narrowings});
    if constexpr (hooks::Narrow<R>) narrower_.engine.list_tables(tables, narrowings + 1);
  }

 private:
  template <class>
  friend class NimberEngine;
  using Table = SharedTable<kWordsIn<Position> + 1>;
  using Options = NimberOptions<Position>;

  // Components up to this many times EngineSettings::small get the mex, as nimbers are cheap.
  static constexpr int kSmallPerPartizan = 2;
  // The least complexity at which options are worth a glance before any is searched.
  static constexpr int kWorthGlancing = 80;
  static constexpr int kComplexityPerNimber = 12;
  // Options are looked up a few at a time, so that their entries load together.
  static constexpr std::size_t kFirstBatch = 2;
  static constexpr std::size_t kLargestBatch = 8;

  // A key on its way to the table of the engine that is this many steps narrower.
  struct LookUp {
    int narrowings;
    std::array<std::uint64_t, most_words_in<R>() + 1> words;
  };

  template <class Ask>
  auto on_narrowest(const Position& component, Ask ask) {
    if constexpr (hooks::Narrow<R>) {
      if (const auto narrow = rules_.narrow(component)) {
        return narrower_.engine.on_narrowest(*narrow, ask);
      }
    }
    return ask(*this, component);
  }

  // A nimber is its own negative, so it does not matter whether the normal form is negated.
  auto words_of(const Position& component) const {
    return key_words(normalise(rules_, component).position, 0);
  }
  typename Table::Key key_of(const Position& component) const {
    return typename Table::Key(words_of(component));
  }
  NimberFacts facts_of(const typename Table::Key& key) const {
    return NimberFacts(facts_.find(key).value_or(0));
  }
  // Writes the words of a LookUp, and gives its narrowings.
  int start_look_up(const Position& component, std::uint64_t* words) const {
    if constexpr (hooks::Narrow<R>) {
      if (const auto narrow = rules_.narrow(component)) {
        return 1 + narrower_.engine.start_look_up(*narrow, words);
      }
    }
    const auto own = words_of(component);
    std::memcpy(words, &own, sizeof own);
    facts_.prefetch(typename Table::Key(own));
    return 0;
  }
  NimberFacts end_look_up(int narrowings, const std::uint64_t* words) const {
    if constexpr (hooks::Narrow<R>) {
      if (narrowings > 0) return narrower_.engine.end_look_up(narrowings - 1, words);
    }
    std::array<std::uint64_t, kWordsIn<Position> + 1> own;
    std::memcpy(&own, words, sizeof own);
    return facts_of(typename Table::Key(own));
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

  std::optional<std::uint64_t> of_narrow(Worker& worker, const Position& position, When when) {
    // Where nothing splits, nimbers run high and questions about each would repeat the same work.
    if (hooks::Split<R> && is_large(complexity(rules_, position))) {
      return by_questions(worker, position, when);
    }
    const std::uint64_t nimber = by_mex(worker, position, when);
    return nimber != kPutOff ? std::optional(nimber) : std::nullopt;
  }

  std::uint64_t by_mex(Worker& worker, const Position& position, When when) {
    const Position normal = normalise(rules_, position).position;
    const typename decltype(exact_)::Key key(key_words(normal, 0));
    return tabled(exact_, budget_, worker, key, when, [&] { return mex(worker, normal); });
  }

  [[gnu::noinline]] std::optional<std::uint64_t> by_questions(Worker& worker,
                                                              const Position& position, When when) {
    worker.visit();
    const auto key = key_of(position);
    NimberFacts facts = facts_of(key);
    if (facts.is_exact()) return facts.least();
    if (when == When::kUnlessBusy && worker.is_busy(key.hash())) return std::nullopt;
    const Worker::Claim claim(worker, key.hash());
    const std::uint64_t start = worker.nodes();
    while (!facts.is_exact()) {
      if (facts.least() == NimberFacts::kAsked) {
        facts = NimberFacts::exactly(recurse(budget_, [&] { return mex(worker, position); }));
      } else {
        look_for(worker, position, facts.least(), facts);
      }
      remember(key, facts, worker.nodes() - start);
    }
    return facts.least();
  }

  std::optional<bool> has_nimber(Worker& worker, const Position& position, std::uint64_t nimber,
                                 When when) {
    if (nimber >= NimberFacts::kAsked) {
      const auto exact = of_narrow(worker, position, when);
      return exact ? std::optional(*exact == nimber) : std::nullopt;
    }
    const auto key = key_of(position);
    NimberFacts facts = facts_of(key);
    const auto is_settled = [&] { return facts.is_exact() || facts.rules_out(nimber); };
    if (is_settled()) return !facts.rules_out(nimber);
    if (when == When::kUnlessBusy && worker.is_busy(key.hash())) return std::nullopt;
    const Worker::Claim claim(worker, key.hash());
    const std::uint64_t start = worker.nodes();
    // Most often an option has that nimber, and the lesser ones are never needed. But a nimber that
    // is high for the size of the position is rare among its options.
    if (static_cast<int>(nimber) * kComplexityPerNimber <= complexity(rules_, position)) {
      look_for(worker, position, nimber, facts);
    }
    while (!is_settled()) look_for(worker, position, facts.least(), facts);
    remember(key, facts, worker.nodes() - start);
    return !facts.rules_out(nimber);
  }

  // Another thread may have learned more meanwhile.
  void remember(const typename Table::Key& key, NimberFacts& facts, std::uint64_t effort) {
    if (settings_.workers > 1) facts.add(NimberFacts(facts_.find(key).value_or(0)));
    facts_.insert(key, facts.word(), effort);
  }

  // Rules the nimber out if an option has it. If none has, and it is the least left, it is exact.
  void look_for(Worker& worker, const Position& position, std::uint64_t nimber,
                NimberFacts& facts) {
    if (const std::optional<bool> zero = glance(position)) {
      if (*zero) {
        facts = NimberFacts::exactly(0);
        return;
      }
      facts.rule_out(0);
      if (nimber == 0) return;
    }
    if (recurse(budget_, [&] { return has_option(worker, position, nimber, facts); })) {
      facts.rule_out(nimber);
    } else if (facts.least() == nimber) {
      facts = NimberFacts::exactly(nimber);
    }
  }

  // Also rules out the nimbers of the options that it comes across.
  [[gnu::noinline]] bool has_option(Worker& worker, const Position& position, std::uint64_t nimber,
                                    NimberFacts& facts) {
    Options options;
    list_options(worker, position, nimber, options);
    if (has_known_option(worker, options, nimber, facts)) return true;
    const int size = complexity(rules_, position);
    const std::uint64_t start = worker.nodes();
    LearnedOrder& order = orders_.of(worker.index());
    const bool learns = order.suits(size, options.list.size());
    if (learns && order.is_trained()) forecast(position, options, order);
    const bool found = any_matches(worker, options, learns ? &order : nullptr);
    order.note_search(size, worker.nodes() - start);
    return found;
  }

  // Four questions in five end here, with no search. So options are split only as far as is needed,
  // beginning with the moves that have lately ended one. Otherwise the open ones stay in the list.
  bool has_known_option(Worker& worker, Options& options, std::uint64_t nimber,
                        NimberFacts& facts) {
    MoveHistory& history = orders_.of(worker.index()).history();
    const std::span<NimberOption> list = options.list;
    std::array<LookUp, kLargestBatch> look_ups;
    std::size_t open = 0;
    for (std::size_t from = 0, most = kFirstBatch; from < list.size();
         from += most, most = std::min(2 * most, kLargestBatch)) {
      // Normalising a wide position may be slow.
      if constexpr (hooks::Narrow<R>) budget_.check();
      const auto batch = list.subspan(from, std::min(most, list.size() - from));
      if (most < kLargestBatch) select_cheapest(list.subspan(from), batch.size());
      for (std::size_t i = 0; i < batch.size(); ++i) {
        NimberOption& option = batch[i];
        split_option(worker, option, options);
        if (option.size == 0) {
          weigh_option(option, NimberFacts::exactly(0), nimber, facts, history);
          if (option.wanted == 0) return true;
        } else if (!option.has_sides()) {
          look_ups[i].narrowings =
              start_look_up(options.positions[option.hardest], look_ups[i].words.data());
        }
      }
      for (std::size_t i = 0; i < batch.size(); ++i) {
        NimberOption& option = batch[i];
        if (option.size == 0) continue;
        const LookUp& look_up = look_ups[i];
        if (option.has_sides()) {
          history.note(option.move, false);
        } else if (!weigh_option(option, end_look_up(look_up.narrowings, look_up.words.data()),
                                 nimber, facts, history)) {
          continue;
        }
        list[open++] = option;
      }
      if (facts.rules_out(nimber)) return true;
    }
    options.list.truncate(open);
    return false;
  }

  // With an order, it teaches that how each option turned out.
  bool any_matches(Worker& worker, Options& options, LearnedOrder* order) {
    auto& list = options.list;
    sort_by_cost(list);
    const std::size_t count = list.size();
    Trail::Level level(worker.trail(), count);
    for (std::size_t i = 0; i < list.size(); ++i) {
      level.set_refuted(i - (list.size() - count));
      NimberOption option = list[i];
      const std::uint64_t start = worker.nodes();
      const auto found =
          matches(worker, options, option, i < count ? When::kUnlessBusy : When::kNow);
      if (!found) {
        list.push_back(option);
        continue;
      }
      if (order != nullptr && i < count) {
        describe(list[i], options, nullptr, *order);
        order->learn(Player::kLeft, !*found, worker.nodes() - start);
      }
      if (*found) return true;
    }
    return false;
  }

  // A move changes little, so each option is shown as its difference from the position.
  [[gnu::noinline]] void forecast(const Position& position, Options& options, LearnedOrder& order) {
    std::array<std::uint8_t, feature_layout<R>().bytes> features;
    write_features(rules_, position, features.data());
    order.set_parent(feature_layout<R>(), features.data());
    for (NimberOption& option : options.list) {
      describe(option, options, features.data(), order);
      option.cost = order.cost_beside_parent(Player::kLeft);
    }
  }

  [[gnu::noinline]] void describe(const NimberOption& option, const Options& options,
                                  const std::uint8_t* parent, LearnedOrder& order) const {
    // Until its other components are evaluated, the nimber that it needs is not known.
    const std::uint64_t wanted =
        option.has_sides() ? NimberFacts::kAsked + 1 : std::min(option.wanted, NimberFacts::kAsked);
    Inputs& inputs = order.describe(option.size, 32 * wanted + option.head_start);
    std::array<std::uint8_t, feature_layout<R>().bytes> features;
    write_features(rules_, options.positions[option.hardest], features.data());
    add_changes(feature_layout<R>(), parent, features.data(), inputs);
  }

  std::optional<bool> matches(Worker& worker, const Options& options, NimberOption& option,
                              When when) {
    if (option.size == 0) return option.wanted == 0;
    for (; option.has_sides(); ++option.first_side) {
      const auto side = of_component(worker, options.positions[option.first_side], when);
      if (!side) return std::nullopt;
      option.wanted ^= *side;
    }
    return on_narrowest(options.positions[option.hardest], [&](auto& engine, const auto& narrow) {
      return engine.has_nimber(worker, narrow, option.wanted, when);
    });
  }

  [[gnu::noinline]] void list_options(Worker& worker, const Position& position,
                                      std::uint64_t nimber, Options& options) {
    const MoveHistory& history = orders_.of(worker.index()).history();
    const auto before = key_words(position);
    MoveCounter moves(budget_);
    for_each_option(rules_, position, Player::kLeft, [&](auto summands) {
      moves.count();
      const auto first = static_cast<std::uint32_t>(options.positions.size());
      for (const Position& summand : summands) options.positions.push_back(summand);
      const auto move = static_cast<std::uint32_t>(
          mix(hash_change(before.data(), key_words(summands[0]).data(), before.size(), nimber)));
      options.list.push_back({nimber, static_cast<std::uint32_t>(options.list.size()), move, first,
                              first, static_cast<std::uint32_t>(options.positions.size()),
                              -history.share(move)});
    });
  }

  // The hardest component takes the place of the first summand, and the sides go to the end.
  void split_option(Worker& worker, NimberOption& option, Options& options) {
    worker.visit();
    auto& positions = options.positions;
    const std::uint32_t end_summand = std::exchange(option.end_side, positions.size());
    option.first_side = option.end_side;
    for (std::uint32_t summand = option.hardest; summand < end_summand; ++summand) {
      split(rules_, Position(positions[summand]), [&](const Position& component) {
        const int size = complexity(rules_, component);
        if (!is_large(size)) {
          option.wanted ^= on_narrowest(component, [&](auto& engine, const auto& narrow) {
            return engine.by_mex(worker, narrow, When::kNow);
          });
          return;
        }
        if (size >= kWorthGlancing && glance(component).value_or(false)) return;
        if (option.size > 0) {
          positions.push_back(size > option.size ? positions[option.hardest] : component);
          ++option.end_side;
        }
        if (size > option.size) {
          positions[option.hardest] = component;
          option.size = size;
        }
      });
    }
    option.cost = static_cast<float>(option.size);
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
