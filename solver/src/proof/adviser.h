// What the writer asks the solver about one ruleset. A wrong answer here can make the writer fail,
// but never makes the referee accept a false claim.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "parallel/crew.h"
#include "sente/internal/proof/proof_rules.h"
#include "sums/engines.h"

namespace sente::internal {

class Adviser {
 public:
  struct Reply {
    std::optional<Option> option;  // Empty for a move in the value.
    Value rest;
    std::optional<Option> cut{};  // The shapes of a relaxation that wins after it, if one was met.
  };
  // The changes that the last winning replies made to a position's bytes.
  using Killers = std::vector<Bytes>;
  using IsProved = std::function<bool(const Option& option, Value rest)>;

  Adviser(Engines& engines, Crew& crew, const ProofRules& rules);
  Adviser(const Adviser&) = delete;
  Adviser& operator=(const Adviser&) = delete;

  bool is_impartial() const { return engine_.impartial != nullptr; }
  // That of its hardest component.
  int complexity(const Option& position) const;
  // The complexity up to which the search evaluates components.
  int small() const;
  Value value(const Option& position);
  bool wins(const Option& position, Value rest, Player hero, Player mover);

  // The shapes of a relaxation that the hero wins.
  std::optional<Option> winning_cut(const Bytes& position, Value rest, Player hero, Player mover);
  // As in AnyPartizanEngine.
  std::optional<Option> kept_cut(const Bytes& position, Value rest, Player hero, Player mover);
  // A winning move that seems to have a short proof. Nothing if there is none, or for an impartial
  // game if it is to be made in the value.
  std::optional<Reply> reply(const Bytes& position, Value rest, Player hero, Killers& killers,
                             const IsProved& is_proved);

 private:
  struct Candidate {
    Reply reply;
    int promise;
  };

  Cutter::Reach reach() const;
  std::optional<Option> cut(const Bytes& position, Value rest, Player hero, Player mover,
                            bool thorough, int& margin);
  std::optional<Option> cut_after(const Option& option, Value rest, Player hero);
  std::optional<Reply> killer_reply(const Bytes& position, Value rest, Player hero,
                                    const Killers& killers);
  std::vector<Candidate> candidates(const Bytes& position, Value rest, Player hero);
  std::optional<Reply> partizan_reply(const Bytes& position, Value rest, Player hero,
                                      const IsProved& is_proved);
  std::optional<Reply> impartial_reply(const Bytes& position, Value rest,
                                       const IsProved& is_proved);

  Engines& engines_;
  Crew& crew_;
  Arithmetic& arithmetic_;
  const AnyRules& rules_;
  Component engine_;
  std::unique_ptr<Cutter> cutter_;
  int reach_ = kLeastReach;
};

}  // namespace sente::internal
