#include "proof/misere_prover.h"

#include <numeric>

#include "sente/internal/recursion.h"

namespace sente::internal {

bool MisereProver::wins_moving_first(const std::vector<Piece>& pieces, Player mover) const {
  std::vector<Summand> sum;
  for (const Piece& piece : pieces) {
    const ProofRules& rules = sums_.rules(piece.summand);
    for (Bytes& bytes : rules.to_solver(piece.position)) {
      sum.emplace_back(RulesetAccess::position(rules.ruleset(), std::move(bytes)));
    }
  }
  return sum.empty() || solver_.start(sum, mover, Convention::kMisere).wins;
}

std::optional<std::uint64_t> MisereProver::known_step(const std::vector<Piece>& pieces,
                                                      Player hero) const {
  return proved_.find(ProofSums::key(pieces, hero), [](Value /*rest*/) { return true; });
}

std::uint64_t MisereProver::step(const std::vector<Piece>& pieces, Player hero) {
  if (const auto known = known_step(pieces, hero)) return *known;
  const std::uint64_t start = text_.steps();
  const ProofSum sum = sums_.joined(pieces);
  std::string reasons;
  sums_.for_each_option(sum, opponent(hero), [&](const ProofSum& after) {
    reasons += reason_word(recurse(budget_, [&] { return reason(after, hero, hero); }));
  });
  if (reasons.empty()) throw NoProof();
  const std::uint64_t number = text_.write_step(hero, kZero, sum, reasons);
  proved_.add(ProofSums::key(pieces, hero), kZero, number, text_.steps() - start);
  if (!memory_.holds(proved_.bytes())) proved_.halve();
  return number;
}

std::string MisereProver::reason(const ProofSum& sum, Player hero, Player mover) {
  if (mover != hero) return std::to_string(step(sums_.pieces(sum), hero));
  std::vector<std::vector<Piece>> options;
  sums_.for_each_option(sum, hero,
                        [&](const ProofSum& after) { options.push_back(sums_.pieces(after)); });
  if (options.empty()) return "";
  const auto play = [&](std::size_t i) {
    return "r" + std::to_string(i) + "," + std::to_string(step(options[i], hero));
  };
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (known_step(options[i], hero)) return play(i);
  }
  // Fewer components mostly have a shorter proof.
  std::vector<std::size_t> order(options.size());
  std::iota(order.rbegin(), order.rend(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return options[i].size(); });
  for (const std::size_t i : order) {
    if (!wins_moving_first(options[i], opponent(hero))) return play(i);
  }
  throw NoProof();
}

}  // namespace sente::internal
