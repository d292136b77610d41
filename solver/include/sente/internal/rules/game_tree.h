// A ruleset's moves and components, and nothing that depends on who wins at the end. It is all that
// the misère and loopy engines, which are compiled once, see of a ruleset.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <utility>

#include "sente/internal/rules/features.h"
#include "sente/internal/rules/hook_defaults.h"
#include "sente/player.h"

namespace sente::internal {

// Positions are pointers to their bytes, with any alignment.
class GameTree {
 public:
  class Sink {
   public:
    // A component in normal form, in the narrowest tree that holds it.
    virtual void component(const GameTree& tree, const void* position, bool negated) = 0;
    virtual void end_option() = 0;

   protected:
    ~Sink() = default;
  };

  GameTree(std::size_t bytes, FeatureLayout layout)
      : position_bytes_(bytes), feature_layout_(layout) {}
  virtual ~GameTree() = default;

  std::size_t position_bytes() const { return position_bytes_; }
  // The next tree in which a component may be sent, if there is one.
  virtual const GameTree* narrower() const = 0;
  virtual void components(const void* position, Sink& sink) const = 0;
  virtual void options(const void* position, Player player, Sink& sink) const = 0;
  // Sends the components as one, as the tables know them. Sends nothing if they cannot be joined.
  virtual void joined(const void* position, Sink& sink) const = 0;
  // Text for the ruleset's `read`. It is empty if this type of position has none.
  virtual std::string print(const void* position) const = 0;

  struct Traits {
    std::uint64_t size = 0;  // Its tokens if it is a heap, and otherwise its complexity.
    std::optional<std::uint64_t> nim_heap;  // The size of the one that it is.
  };
  virtual Traits traits(const void* position) const = 0;

  FeatureLayout feature_layout() const { return feature_layout_; }
  virtual void features(const void* position, std::uint8_t* out) const = 0;

 private:
  std::size_t position_bytes_;
  FeatureLayout feature_layout_;
};

template <Moves R>
class RulesTree;

template <class R>
struct NarrowerTree {
  explicit NarrowerTree(const R& /*rules*/) {}
};
template <hooks::Narrow R>
struct NarrowerTree<R> : RulesTree<decltype(std::declval<const R&>().narrower())> {
  explicit NarrowerTree(const R& rules) : NarrowerTree::RulesTree(rules.narrower()) {}
};

template <Moves R>
class RulesTree : public GameTree {
  using Position = typename R::Position;

 public:
  explicit RulesTree(const R& rules)
      : GameTree(sizeof(Position), internal::feature_layout<R>()),
        rules_(rules),
        narrower_(rules) {}

  const GameTree* narrower() const final {
    if constexpr (hooks::Narrow<R>) return &narrower_;
    return nullptr;
  }

  void components(const void* position, Sink& sink) const final {
    send_components(load(position), sink);
  }

  void options(const void* position, Player player, Sink& sink) const final {
    for_each_option(rules_, load(position), player, [&](auto summands) {
      for (const Position& summand : summands) send_components(summand, sink);
      sink.end_option();
    });
  }

  void joined(const void* position, Sink& sink) const final {
    std::optional<Position> whole;
    bool is_joined = true;
    for_each_component(load(position), [&](const Position& component) {
      if constexpr (hooks::Join<R>) {
        whole = whole ? rules_.join(*whole, component) : component;
      } else {
        is_joined = is_joined && !whole;
        whole = component;
      }
    });
    if (whole && is_joined) send(*whole, sink);
  }

  std::string print([[maybe_unused]] const void* position) const final {
    if constexpr (Prints<R>) {
      return rules_.print(load(position));
    } else if constexpr (requires { rules_.print_narrow(load(position)); }) {
      return rules_.print_narrow(load(position));
    }
    return "";
  }

  Traits traits([[maybe_unused]] const void* position) const final {
    Traits traits;
    if constexpr (hooks::Heap<R>) {
      traits.size = load(position);
    } else {
      traits.size = complexity(rules_, load(position));
    }
    if constexpr (hooks::NimHeap<R>) traits.nim_heap = rules_.nimber(load(position));
    return traits;
  }

  void features(const void* position, std::uint8_t* out) const final {
    write_features(rules_, load(position), out);
  }

  [[gnu::noinline]] void send(const Position& component, Sink& sink) const {
    if constexpr (hooks::Narrow<R>) {
      if (const auto narrow = rules_.narrow(component)) return narrower_.send(*narrow, sink);
    }
    const Normal<Position> normal = normalise(rules_, component);
    sink.component(*this, &normal.position, normal.negated);
  }

 private:
  [[gnu::noinline]] void send_components(const Position& position, Sink& sink) const {
    for_each_component(position, [&](const Position& component) { send(component, sink); });
  }

  void for_each_component(const Position& position, auto&& visit) const {
    // The outcome of a loopy sum does not follow from those of its parts.
    if constexpr (hooks::Loopy<R>) {
      visit(position);
    } else {
      split(rules_, position, visit);
    }
  }

  static Position load(const void* bytes) {
    Position position;
    std::memcpy(static_cast<void*>(&position), bytes, sizeof(Position));
    return position;
  }

  const R rules_;
  const NarrowerTree<R> narrower_;
};

}  // namespace sente::internal
