// Who wins a sum, for a ruleset without the relax hook: a depth-first search that keeps the
// components apart, and learns its own order of moves. docs/search.md describes it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "sente/internal/arithmetic.h"
#include "sente/internal/partizan/any_partizan_engine.h"
#include "sente/internal/partizan/any_parts.h"
#include "sente/internal/rules/engine_settings.h"

namespace sente::internal {

class Lore;

class PartSearch {
 public:
  // The game summands + rest.
  struct Sum {
    AnyParts* type;
    Words summands;
    std::uint32_t count;
    Value rest;
    int promise = 0;  // A hint, if it is an option.
  };

  PartSearch(Arithmetic& arithmetic, const EngineSettings& settings);
  PartSearch(const PartSearch&) = delete;
  PartSearch& operator=(const PartSearch&) = delete;
  ~PartSearch();

  // Gives nothing only if `when` lets it leave the question to a worker that is already on it.
  std::optional<bool> wins(Worker& worker, const Sum& sum, Player mover, When when);
  // The answer, if it needs no search.
  std::optional<bool> known(Worker& worker, const Sum& sum, Player mover);
  // The index of one of the mover's options of `sum` that the opponent loses, if there is one.
  std::optional<std::size_t> find_winning(Worker& worker, AnyParts& type, const SearchedSum& sum,
                                          Player mover, std::span<const SearchedSum> options);

  Lore& lore();

  struct Shared;

 private:
  std::unique_ptr<Shared> shared_;
};

// A sum of positions, copied into whole words.
class PackedSum {
 public:
  PackedSum(AnyParts& type, const SearchedSum& sum);
  PartSearch::Sum get() const { return {&type_, words_.data(), count_, rest_, promise_}; }

 private:
  AnyParts& type_;
  std::vector<std::uint64_t> words_;
  std::uint32_t count_;
  Value rest_;
  int promise_;
};

}  // namespace sente::internal
