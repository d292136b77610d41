#pragma once

#include <cstdint>
#include <string>

#include "sente/internal/wire.h"
#include "sente/player.h"

namespace sente::app {

// What is known of a position, as the store holds it (docs/store.md). Empty text is unknown.
struct Record {
  std::string outcome;
  std::string value;
  std::string moves;
  PerPlayer<std::string> first;
  std::uint64_t nodes = 0;
  double seconds = 0;

  bool is_empty() const {
    return outcome.empty() && moves.empty() && first.left.empty() && first.right.empty();
  }

  // Adds what `more` knows, and its cost.
  void merge(const Record& more) {
    const auto take = [](std::string& text, const std::string& other) {
      if (text.empty()) text = other;
    };
    take(outcome, more.outcome);
    take(value, more.value);
    take(moves, more.moves);
    for (const Player player : kPlayers) take(first[player], more.first[player]);
    nodes += more.nodes;
    seconds += more.seconds;
  }

  // Without the cost.
  void write(internal::WireWriter& writer) const {
    writer.text(outcome).text(value).text(moves).text(first.left).text(first.right);
  }
  static Record read(internal::WireReader& reader) {
    return {reader.text(), reader.text(), reader.text(), {reader.text(), reader.text()}};
  }
};

}  // namespace sente::app
