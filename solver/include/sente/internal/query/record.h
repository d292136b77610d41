#pragma once

#include <cstdint>
#include <string>

#include "sente/internal/wire.h"
#include "sente/player.h"

namespace sente::internal {

// What is known of a position, as the store holds it (docs/store.md). Empty text is unknown.
struct Record {
  std::string outcome{};
  std::string value{};
  std::string moves{};
  PerPlayer<std::string> first{};
  // Each of these is a set of words, as several runs may add to one record.
  std::string route{};
  std::string solver_version{};
  std::string method{};
  std::uint64_t nodes = 0;
  double seconds = 0;

  // Ends the word in `route` for a check that did not agree.
  static constexpr const char* kDisagrees = ":disagrees";

  bool has_findings() const {
    return !(outcome.empty() && value.empty() && moves.empty() && first.left.empty() &&
             first.right.empty());
  }

  // Adds what `more` knows, where that came from, and its cost.
  void merge(const Record& more);

  // These two carry the findings and the route, which is all that a job needs or makes.
  void write(WireWriter& writer) const;
  static Record read(WireReader& reader);
};

}  // namespace sente::internal
