// The quantities of a family's first members, and the patterns in them.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "pattern/repeats.h"
#include "sente/pattern.h"

namespace sente::internal {

class FamilyTerms {
 public:
  // `most_taken` is given if the members are the single heaps of a subtraction game.
  FamilyTerms(GameStore& store, Solver& solver, const Family& family, const PatternOptions& options,
              std::optional<std::uint64_t> most_taken);

  std::uint64_t size() const { return outcomes_.size(); }
  void add_member(std::span<const Summand> sum);
  // For one of the options' quantities.
  Finding find(Quantity quantity) const;
  // Whether more members could change no finding.
  bool is_settled() const;

 private:
  char outcome_by_search(std::span<const Summand> sum) const;
  std::optional<Game> term(Quantity quantity, Game value) const;
  Labels labels(Quantity quantity) const;
  std::optional<Repeat> proved_source(Quantity quantity) const;
  Pattern pattern(Quantity quantity, Repeat repeat) const;

  GameStore& store_;
  Solver& solver_;
  const Family& family_;
  const PatternOptions& options_;
  std::optional<std::uint64_t> most_taken_;
  Labels outcomes_;
  // A list ends before the first member that has no such quantity.
  std::map<Quantity, ChargedVector<Game>> games_;
};

}  // namespace sente::internal
