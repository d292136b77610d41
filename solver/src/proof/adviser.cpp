#include "proof/adviser.h"

#include <algorithm>

#include "sente/internal/game_access.h"
#include "sente/internal/partizan/sum_search.h"
#include "sente/internal/partizan/value_moves.h"

namespace sente::internal {
namespace {

// How many of the best moves are tried for a cut, before one that needs a step is taken.
constexpr std::size_t kMovesTriedForCut = 7;
// A thorough relaxation is tried if the quick one falls short by less than this.
constexpr int kNearlyCut = kMoveWorth;
constexpr std::size_t kKillersKept = 2;

Bytes change_between(const Bytes& a, Bytes b) {
  for (std::size_t i = 0; i < a.size(); ++i) b[i] = static_cast<char>(a[i] ^ b[i]);
  return b;
}

}  // namespace

Adviser::Adviser(Engines& engines, Crew& crew, const ProofRules& rules)
    : engines_(engines),
      crew_(crew),
      arithmetic_(GameAccess::arithmetic(engines.games())),
      rules_(RulesetAccess::rules(rules.ruleset())),
      engine_(engines.engines_of(rules.ruleset())),
      cutter_(rules.make_cutter(arithmetic_, [this](const Bytes& part) { return value({part}); })),
      reach_(crew.race([](Worker& worker) { return worker.reach(); })) {}

int Adviser::complexity(const Option& position) const {
  int hardest = 0;
  for (const Bytes& summand : position) {
    for (const Bytes& part : rules_.split(summand)) {
      hardest = std::max(hardest, rules_.complexity(part));
    }
  }
  return hardest;
}

int Adviser::small() const {
  const int least = engines_.settings().small;
  if (is_impartial()) return 2 * least;
  return cutter_ ? reach_ * least / kLeastReach : least;
}

Cutter::Reach Adviser::reach() const { return {small(), reach_}; }

Value Adviser::value(const Option& position) {
  return crew_.race(
      [&](Worker& worker) { return GameAccess::value(engines_.value(worker, engine_, position)); });
}

bool Adviser::wins(const Option& position, Value rest, Player hero, Player mover) {
  if (is_impartial()) {
    return arithmetic_.wins_moving_first(mover, arithmetic_.add(value(position), rest)) ==
           (mover == hero);
  }
  const auto [mover_wins, reach] = crew_.race([&](Worker& worker) {
    const bool found = engine_.partizan->wins(worker, position, rest, mover);
    return std::pair(found, worker.reach());
  });
  // The cuts that ended this search may need its reach.
  reach_ = std::max(reach_, reach);
  return mover_wins == (mover == hero);
}

std::optional<Option> Adviser::cut(const Bytes& position, Value rest, Player hero, Player mover,
                                   bool thorough, int& margin) {
  margin = kUnappraised;
  Cutter::Terms terms;
  terms.push_back(rest);
  if (!cutter_->relax(position, hero, reach(), thorough, terms)) return std::nullopt;
  int mean = 0;
  for (const Value term : terms) mean += rough_mean(arithmetic_, term);
  margin = hero == Player::kLeft ? mean : -mean;
  if (!surely_wins(arithmetic_, terms, hero, mover)) return std::nullopt;
  return cutter_->shapes();
}

std::optional<Option> Adviser::winning_cut(const Bytes& position, Value rest, Player hero,
                                           Player mover) {
  if (!cutter_) return std::nullopt;
  int margin = 0;
  if (auto quick = cut(position, rest, hero, mover, false, margin)) return quick;
  if (margin <= -kNearlyCut) return std::nullopt;
  return cut(position, rest, hero, mover, true, margin);
}

std::optional<Option> Adviser::kept_cut(const Bytes& position, Value rest, Player hero,
                                        Player mover) {
  if (!cutter_) return std::nullopt;
  return crew_.race([&](Worker& worker) {
    return engine_.partizan->kept_cut(worker, position, rest, hero, mover);
  });
}

std::optional<Option> Adviser::cut_after(const Option& option, Value rest, Player hero) {
  int margin = 0;
  if (!cutter_ || option.size() != 1) return std::nullopt;
  return cut(option[0], rest, hero, opponent(hero), true, margin);
}

std::optional<Adviser::Reply> Adviser::killer_reply(const Bytes& position, Value rest, Player hero,
                                                    const Killers& killers) {
  for (const Bytes& change : killers) {
    const auto is_set = [](char cleared, char bits) { return (cleared & ~bits) == 0; };
    if (!std::ranges::equal(change, position, is_set)) continue;
    Option option{change_between(position, change)};
    if (auto shapes = cut_after(option, rest, hero)) {
      return Reply{std::move(option), rest, std::move(shapes)};
    }
  }
  return std::nullopt;
}

std::vector<Adviser::Candidate> Adviser::candidates(const Bytes& position, Value rest,
                                                    Player hero) {
  const auto rank = [&](Worker& worker) {
    return engine_.partizan->ranked_options(worker, position, hero, false);
  };
  std::vector<Candidate> all;
  for (RankedOption& ranked :
       cutter_ ? cutter_->ranked_options(position, hero, reach()) : crew_.race(rank)) {
    all.push_back({{std::move(ranked.option), rest}, ranked.promise});
  }
  SmallVector<ValueMove, 16> value_moves;
  list_value_moves(arithmetic_, rest, hero, value_moves);
  for (const ValueMove& move : value_moves) all.push_back({{std::nullopt, move.option}, move.gain});
  std::ranges::stable_sort(all, std::greater(), &Candidate::promise);
  return all;
}

std::optional<Adviser::Reply> Adviser::partizan_reply(const Bytes& position, Value rest,
                                                      Player hero, const IsProved& is_proved) {
  std::vector<Candidate> all = candidates(position, rest, hero);
  const Option unmoved{position};
  const auto left_by = [&](const Candidate& move) -> const Option& {
    return move.reply.option ? *move.reply.option : unmoved;
  };
  for (std::size_t i = 0; i < std::min(all.size(), kMovesTriedForCut); ++i) {
    all[i].reply.cut = cut_after(left_by(all[i]), all[i].reply.rest, hero);
    if (all[i].reply.cut) return std::move(all[i].reply);
  }
  // The tables hold the moves that the search found, whose proofs need no new search.
  const std::vector<std::optional<bool>> loses = crew_.race([&](Worker& worker) {
    std::vector<std::optional<bool>> known(all.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (left_by(all[i]).size() != 1) continue;
      known[i] = engine_.partizan->known_to_win(worker, left_by(all[i])[0], all[i].reply.rest,
                                                opponent(hero));
    }
    return known;
  });
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (loses[i] == false && is_proved(left_by(all[i]), all[i].reply.rest)) return all[i].reply;
  }
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (loses[i] == false) return std::move(all[i].reply);
  }
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (!loses[i] && wins(left_by(all[i]), all[i].reply.rest, hero, opponent(hero))) {
      return std::move(all[i].reply);
    }
  }
  return std::nullopt;
}

std::optional<Adviser::Reply> Adviser::impartial_reply(const Bytes& position, Value rest,
                                                       const IsProved& is_proved) {
  const auto parts = GameAccess::game(engines_.games(), rest).as_number_up_star();
  if (!parts || parts->number != 0 || parts->ups != 0) return std::nullopt;
  const std::vector<Option> options = rules_.options(position, Player::kLeft, Position::kMaxOptions)
                                          .value_or(std::vector<Option>());
  std::vector<const Option*> known = crew_.race([&](Worker& worker) {
    std::vector<const Option*> found;
    for (const Option& option : options) {
      if (option.size() == 1 &&
          engine_.impartial->known_to_have(worker, option[0], parts->nimber) == true) {
        found.push_back(&option);
      }
    }
    return found;
  });
  for (const Option* option : known) {
    if (is_proved(*option, rest)) return Reply{*option, rest};
  }
  if (!known.empty()) {
    return Reply{**std::ranges::min_element(
                     known, {}, [&](const Option* option) { return complexity(*option); }),
                 rest};
  }
  Option option = crew_.race([&](Worker& worker) {
    return engine_.impartial->option_with_nimber(worker, position, parts->nimber);
  });
  return option.empty() ? std::nullopt : std::optional(Reply{std::move(option), rest});
}

std::optional<Adviser::Reply> Adviser::reply(const Bytes& position, Value rest, Player hero,
                                             Killers& killers, const IsProved& is_proved) {
  if (is_impartial()) return impartial_reply(position, rest, is_proved);
  std::optional<Reply> found = killer_reply(position, rest, hero, killers);
  if (!found) found = partizan_reply(position, rest, hero, is_proved);
  if (found && found->cut && found->option) {
    Bytes change = change_between(position, found->option->front());
    std::erase(killers, change);
    killers.insert(killers.begin(), std::move(change));
    if (killers.size() > kKillersKept) killers.pop_back();
  }
  return found;
}

}  // namespace sente::internal
