// Proves who wins a sum in normal play, by a walk of the winner's strategy. A step is written only
// when the solver has said that it holds, and only after all that it cites. So nothing is trimmed
// afterwards, and no step is kept in memory beyond its key.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <deque>

#include "proof/adviser.h"
#include "proof/proof_sum.h"

namespace sente::internal {

class Prover {
 public:
  Prover(Engines& engines, Crew& crew, const ProofSums& sums, ProofText& text,
         std::optional<int> small);

  // Why the hero wins sum + rest when `mover` starts. Writes the steps that this needs.
  std::string reason(const ProofSum& sum, Value rest, Player hero, Player mover);

 private:
  struct Goal {
    Value rest;
    Player hero;
    Player mover;
    bool is_root = false;
    // The position is that of the step being written, which therefore cannot be cited.
    bool is_open = false;
  };
  // What is known of the components with one key.
  struct Kind {
    int complexity = 0;
    std::optional<Value> value{};  // For the sign 1, if the referee can find it without a step.
    bool is_announced = false;
  };
  // A sum, sorted by how each component is to be accounted for.
  struct Plan {
    std::vector<Piece> small;
    std::vector<std::pair<Piece, Value>> sides;  // Each has a step of its own, with this rest.
    std::vector<Piece> main;                     // These are played together, in one summand.
    Value rest;                                  // With the worth of the small ones and the sides.
  };

  Value as_seen_by(Player hero, Value value) const;
  bool is_won(Value value, const Goal& goal) const;
  Option to_solver(const Piece& piece) const;
  Kind kind_of(const Piece& piece);
  Plan evaluate_small(std::vector<Piece> pieces, Value rest);
  void set_aside(Plan& plan, const Goal& goal);
  bool set_aside_by_outcomes(Plan& plan, const Goal& goal);
  void announce(const std::vector<Piece>& pieces);
  std::string cite_others(const Plan& plan, Player hero);

  std::optional<std::uint64_t> known_step(const std::vector<Piece>& pieces, const Goal& goal) const;
  bool wins_by_counting(const Plan& plan, const Goal& goal) const;
  std::uint64_t step(const std::vector<Piece>& pieces, Value rest, Player hero);
  std::string prove(const ProofSum& sum, const Goal& goal, Adviser::Killers& killers);
  std::optional<std::string> cut_item(const ProofSum& sum, std::size_t summand,
                                      const std::string& region, const Option& shapes, Player hero);
  std::string prove_by_reply(const ProofSum& sum, const Goal& goal, const Plan& plan,
                             const std::string& group, const Adviser::Reply& reply);
  std::pair<std::size_t, ProofSum> find_move(const ProofSum& sum, const Goal& goal,
                                             const Plan& plan, const std::string& group,
                                             const std::string& option);
  // These two are in kept_cuts.cpp.
  Plan plan_sides(const Plan& whole, const std::vector<std::string>& sides);
  std::optional<std::string> prove_by_kept_cut(ProofSum sum, const Goal& goal, const Plan& whole,
                                               const std::string& group, Option shapes);
  bool holds(const ProofSum& sum, const Goal& goal);

  Arithmetic& arithmetic_;
  const ProofSums& sums_;
  ProofText& text_;
  std::optional<int> small_;
  std::deque<Adviser> advisers_;  // One for each summand.
  absl::flat_hash_map<std::string, Kind> kinds_;
  absl::flat_hash_map<Bytes, bool> announced_shapes_;
  ProvedSteps proved_;
  ProofMemory memory_;
};

}  // namespace sente::internal
