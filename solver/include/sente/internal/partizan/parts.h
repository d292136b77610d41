// AnyParts for one ruleset and type of position.
#pragma once

#include <algorithm>
#include <climits>
#include <cstring>
#include <memory>

#include "sente/internal/partizan/any_parts.h"
#include "sente/internal/partizan/ranked_moves.h"

namespace sente::internal {

template <class R>
constexpr int narrower_types() {
  if constexpr (hooks::Narrow<R>) {
    return 1 + narrower_types<decltype(std::declval<const R&>().narrower())>();
  }
  return 0;
}

// Whether a sum of large components is searched as it is. In a game that has no board to join them
// on, such as a game of heaps, the same few recur, and all but the hardest are better evaluated.
template <class R>
bool keeps_apart(const R& rules) {
  return hooks::Join<R> || has_intricate_values(rules);
}

template <class R>
class Parts final : public AnyParts {
  using Position = typename R::Position;
  static constexpr std::size_t kWords = kWordsIn<Position>;
  using Names = SharedTable<kWords + 1, 0xffffffff>;

 public:
  explicit Parts(Engine<R>& engine)
      : AnyParts(
            {narrower_types<R>(), kWords, feature_layout<R>(), hooks::Bound<R>, hooks::Rank<R>}),
        engine_(engine),
        sums_(engine.arithmetic.budget()),
        names_(engine.arithmetic.budget(), kNameTablePolicy) {}

  void options(Worker& worker, Words words, Player player, bool ranked, Scratch& scratch,
               ListedOptions& options) override {
    const Position position = load(words);
    for_each_option(engine_.rules, position, player, [&](auto summands) {
      auto* out = scratch.take<std::uint64_t>(kWords * summands.size());
      options.push_back({out, static_cast<std::uint32_t>(summands.size()), 0});
      for (const Position& summand : summands) out = save(summand, out) + kWords;
    });
    if constexpr (hooks::Rank<R>) {
      if (!ranked) return;
      apply_rank(
          engine_.rules, position, player, Appraiser<R>(engine_, worker, player, Effort::kQuick),
          options,
          [](const ListedOption& listed, const Position& option) {
            return listed.count == 1 && std::memcmp(listed.summands, &option, sizeof option) == 0;
          },
          [](ListedOption& listed, int gain, int bonus) { listed.promise = gain + bonus; });
    }
  }

  void split(Worker& worker, Words summands, std::uint32_t count, Smallness small, Scratch& scratch,
             Pieces& pieces) override {
    struct Sized {
      Position component;
      int size;
    };
    SmallVector<Sized, 4> components;
    for (std::uint32_t i = 0; i < count; ++i) {
      internal::split(engine_.rules, load(summands + i * kWords), [&](const Position& component) {
        components.push_back({component, complexity(engine_.rules, component)});
      });
    }
    for (const auto& [component, size] : components) {
      std::optional<Value> value;
      if (size <= small.complexity && !pieces.too_hard) {
        value = worker.within(small.nodes, [&, &small_one = component] {
          return *exhaustive_component(engine_, worker, small_one, When::kNow);
        });
        if (!value) pieces.too_hard = size;
      } else if (!keeps_apart(engine_.rules) &&
                 &component != &std::ranges::max_element(components, {}, &Sized::size)->component) {
        value = lazy_value(engine_, worker, component);
      }
      value ? pieces.values.push_back(*value) : add_part(component, size, scratch, pieces);
    }
  }

  void add_part(const Position& component, int size, Scratch& scratch, Pieces& pieces) {
    if constexpr (hooks::Narrow<R>) {
      if (const auto narrow = engine_.rules.narrow(component)) {
        return parts_of(engine_.narrower.engine).add_part(*narrow, size, scratch, pieces);
      }
    }
    const Normal<Position> normal = normalise(engine_.rules, component);
    auto* words = scratch.take<std::uint64_t>(2 * kWords);
    Bounds bounds{INT_MIN, INT_MAX};
    if constexpr (hooks::Bound<R>) bounds = engine_.rules.bounds(component);
    pieces.parts.push_back(new (scratch.take<Part>()) Part{
        this, save(component, words), save(normal.position, words + kWords), bounds, size,
        normal.negated, scratch.take<std::uint8_t>(feature_layout<R>().bytes)});
  }

  void features(Words position, std::uint8_t* out) const override {
    write_features(engine_.rules, load(position), out);
  }

  std::optional<Value> known_value(Words normal, int complexity) const override {
    if (complexity > engine_.largest_lazy.load(std::memory_order_relaxed)) return std::nullopt;
    const typename Engine<R>::ValueTable::Key key(key_words(load(normal), 0));
    return engine_.known_value(key, false);
  }

  std::uint64_t prefetch(const SumKey& key) const override {
    const auto question = question_of(key);
    table_of(key).prefetch(question);
    return question.hash();
  }
  std::optional<bool> find(const SumKey& key) const override {
    return table_of(key).find(question_of(key));
  }
  void insert(const SumKey& key, bool wins, std::uint64_t effort) override {
    (key.rest_is_named ? sums_ : engine_.proofs).insert(question_of(key), wins, effort);
  }

  std::uint32_t name_of(Words normal) const override {
    return names_.find(typename Names::Key(key_words(load(normal), 0))).value_or(0);
  }
  void set_name(Words normal, std::uint32_t name) override {
    names_.insert(typename Names::Key(key_words(load(normal), 0)), name);
  }

 private:
  static Position load(Words words) {
    Position position;
    std::memcpy(static_cast<void*>(&position), words, sizeof(Position));
    return position;
  }
  static std::uint64_t* save(const Position& position, std::uint64_t* words) {
    if constexpr (sizeof(Position) % 8 != 0) words[kWords - 1] = 0;
    std::memcpy(words, &position, sizeof(Position));
    return words;
  }
  static typename ProofTable<Position>::Key question_of(const SumKey& key) {
    return {load(key.normal), key.rest, key.mover};
  }
  const ProofTable<Position>& table_of(const SumKey& key) const {
    return key.rest_is_named ? sums_ : engine_.proofs;
  }

  Engine<R>& engine_;
  ProofTable<Position> sums_;  // For a part beside several summands.
  Names names_;
};

template <class R>
void add_parts(Engine<R>& engine) {
  if (!engine.parts) engine.parts = std::make_unique<Parts<R>>(engine);
  if constexpr (hooks::Narrow<R>) add_parts(engine.narrower.engine);
}

template <class R>
Parts<R>& parts_of(Engine<R>& engine) {
  return static_cast<Parts<R>&>(*engine.parts);
}

}  // namespace sente::internal
