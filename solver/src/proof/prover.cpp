#include "proof/prover.h"

#include "sente/internal/game_access.h"
#include "sente/internal/recursion.h"

namespace sente::internal {
namespace {

// Above this, a component's outcome costs next to nothing beside its value.
constexpr int kTooHardToEvaluate = 48;
// About what an entry of the writer's lesser tables takes.
constexpr std::size_t kBytesPerKind = 160;

std::vector<std::pair<std::string, int>> sorted_shapes(const std::vector<Piece>& pieces) {
  std::vector<std::pair<std::string, int>> shapes;
  shapes.reserve(pieces.size());
  for (const Piece& piece : pieces) shapes.emplace_back(piece.key, piece.sign);
  std::ranges::sort(shapes);
  return shapes;
}

}  // namespace

using Evaluation = ProofRules::Evaluation;

Prover::Prover(Engines& engines, Crew& crew, const ProofSums& sums, ProofText& text,
               std::optional<int> small)
    : arithmetic_(GameAccess::arithmetic(engines.games())),
      sums_(sums),
      text_(text),
      small_(small),
      memory_(arithmetic_.budget()) {
  for (std::size_t i = 0; i < sums.size(); ++i) {
    advisers_.emplace_back(engines, crew, sums.rules(i));
  }
}

Value Prover::as_seen_by(Player hero, Value value) const {
  return hero == Player::kLeft ? value : arithmetic_.negate(value);
}

bool Prover::is_won(Value value, const Goal& goal) const {
  return arithmetic_.wins_moving_first(goal.mover, value) == (goal.mover == goal.hero);
}

Option Prover::to_solver(const Piece& piece) const {
  return sums_.rules(piece.summand).to_solver(piece.position);
}

Prover::Kind Prover::kind_of(const Piece& piece) {
  if (const auto known = kinds_.find(piece.key); known != kinds_.end()) return known->second;
  const ProofRules& rules = sums_.rules(piece.summand);
  Adviser& adviser = advisers_[piece.summand];
  const Option position = to_solver(piece);
  const Evaluation evaluation = rules.evaluation();
  Kind kind;
  if (evaluation == Evaluation::kByNimbers || evaluation == Evaluation::kByFormula) {
    kind = {.value = adviser.value(position), .is_announced = true};
  } else if (rules.is_zero(piece.position)) {
    kind = {.value = kZero, .is_announced = true};
  } else {
    kind.complexity = adviser.complexity(position);
    if (evaluation == Evaluation::kIfSmall &&
        kind.complexity <= (small_ ? *small_ : adviser.small())) {
      const Value value = adviser.value(position);
      kind.value = piece.sign < 0 ? arithmetic_.negate(value) : value;
    }
  }
  // Most large components are met just once.
  if (kind.value || evaluation == Evaluation::kNever) kinds_[piece.key] = kind;
  return kind;
}

// Leaves in `main` all that is large, and not cancelled by its negative.
Prover::Plan Prover::evaluate_small(std::vector<Piece> pieces, Value rest) {
  Plan plan{.small = {}, .sides = {}, .main = {}, .rest = rest};
  for (Piece& piece : pieces) {
    const Kind kind = kind_of(piece);
    if (kind.value) {
      plan.rest = arithmetic_.add(plan.rest,
                                  piece.sign < 0 ? arithmetic_.negate(*kind.value) : *kind.value);
      if (!kind.is_announced) plan.small.push_back(std::move(piece));
      continue;
    }
    const auto twin = std::ranges::find_if(plan.main, [&](const Piece& other) {
      return other.key == piece.key && other.sign == -piece.sign;
    });
    if (twin != plan.main.end()) {
      plan.main.erase(twin);
    } else {
      piece.complexity = kind.complexity;
      plan.main.push_back(std::move(piece));
    }
  }
  return plan;
}

// Whoever wins a component moving second loses nothing by its being there.
bool Prover::set_aside_by_outcomes(Plan& plan, const Goal& goal) {
  const auto is_hard = [&](const Piece& piece) {
    return piece.complexity > kTooHardToEvaluate && !advisers_[piece.summand].is_impartial();
  };
  if (std::ranges::count_if(plan.main, is_hard) < 2) return false;
  for (const Piece& kept : plan.main) {
    if (!is_hard(kept)) continue;
    Plan tried{.small = plan.small, .sides = {}, .main = {kept}, .rest = plan.rest};
    bool is_possible = true;
    for (const Piece& piece : plan.main) {
      if (&piece == &kept) continue;
      Adviser& adviser = advisers_[piece.summand];
      const Value worth = is_hard(piece) ? kZero : adviser.value(to_solver(piece));
      is_possible =
          is_possible && (!is_hard(piece) ||
                          adviser.wins(to_solver(piece), kZero, goal.hero, opponent(goal.hero)));
      tried.sides.emplace_back(piece, arithmetic_.negate(worth));
      tried.rest = arithmetic_.add(tried.rest, worth);
    }
    if (is_possible &&
        advisers_[kept.summand].wins(to_solver(kept), tried.rest, goal.hero, goal.mover)) {
      plan = std::move(tried);
      return true;
    }
  }
  return false;
}

// Keeps in `main` the hardest component, and those that the solver searches together with it.
void Prover::set_aside(Plan& plan, const Goal& goal) {
  if (plan.main.empty() || goal.is_open) return;
  if (goal.is_root && set_aside_by_outcomes(plan, goal)) return;
  const Piece hardest = *std::ranges::max_element(plan.main, {}, [&](const Piece& piece) {
    return std::pair(!advisers_[piece.summand].is_impartial(), piece.complexity);
  });
  const ProofRules& rules = sums_.rules(hardest.summand);
  Adviser& leader = advisers_[hardest.summand];
  // Where the referee evaluates nothing, one step gives a small component's value for every use.
  const bool is_searched = rules.evaluation() != Evaluation::kNever ||
                           hardest.complexity > (small_ ? *small_ : leader.small());
  const bool keeps_company = rules.has_cells() && !leader.is_impartial();
  std::vector<Piece> kept;
  for (Piece& piece : plan.main) {
    const bool is_hardest = kept.empty() && piece.position == hardest.position;
    if (is_searched && piece.summand == hardest.summand && (keeps_company || is_hardest)) {
      kept.push_back(std::move(piece));
      continue;
    }
    const Value worth = advisers_[piece.summand].value(to_solver(piece));
    plan.rest = arithmetic_.add(plan.rest, worth);
    plan.sides.emplace_back(std::move(piece), arithmetic_.negate(worth));
  }
  plan.main = std::move(kept);
}

void Prover::announce(const std::vector<Piece>& pieces) {
  for (const Piece& piece : pieces) {
    const auto known = kinds_.find(piece.key);
    if (known != kinds_.end() && std::exchange(known->second.is_announced, true)) continue;
    text_.write("small " + std::to_string(piece.summand) + " " +
                sums_.rules(piece.summand).cropped(piece.position));
  }
}

std::string Prover::cite_others(const Plan& plan, Player hero) {
  announce(plan.small);
  std::string reason;
  for (const auto& [piece, rest] : plan.sides) {
    add_item(reason, std::to_string(step({piece}, rest, hero)));
  }
  return reason;
}

// A step that the hero wins with one value serves for any that is better.
std::optional<std::uint64_t> Prover::known_step(const std::vector<Piece>& pieces,
                                                const Goal& goal) const {
  const Value rest = as_seen_by(goal.hero, goal.rest);
  return proved_.find(ProofSums::key(pieces, goal.hero), [&](Value proved) {
    return goal.mover == goal.hero ? !arithmetic_.leq(rest, proved) : arithmetic_.leq(proved, rest);
  });
}

bool Prover::wins_by_counting(const Plan& plan, const Goal& goal) const {
  std::int64_t moves = 0;
  for (const Piece& piece : plan.main) {
    const auto most = sums_.rules(piece.summand).most_moves(piece.position, opponent(goal.hero));
    if (!most) return false;
    moves += *most;
  }
  return is_won(arithmetic_.add(plan.rest, as_seen_by(goal.hero, arithmetic_.number(-moves))),
                goal);
}

std::uint64_t Prover::step(const std::vector<Piece>& pieces, Value rest, Player hero) {
  if (const auto known = known_step(pieces, {rest, hero, opponent(hero)})) return *known;
  const std::uint64_t start = text_.steps();
  const std::size_t summand = pieces[0].summand;
  ProofSum sum = sums_.joined(pieces);
  sum[summand] = sums_.rules(summand).cropped(sum[summand]);
  std::string reasons;
  Adviser::Killers killers;
  const auto answer = [&](const ProofSum& after, const Goal& goal) {
    reasons +=
        reason_word(recurse(arithmetic_.budget(), [&] { return prove(after, goal, killers); }));
  };
  sums_.for_each_option(sum, opponent(hero), [&](const ProofSum& after) {
    answer(after, {rest, hero, hero});
  });
  for (const Value option : text_.options(rest, opponent(hero))) {
    answer(sum, {.rest = option, .hero = hero, .mover = hero, .is_open = true});
  }
  const std::uint64_t number = text_.write_step(hero, rest, sum, reasons);
  proved_.add(ProofSums::key(pieces, hero), as_seen_by(hero, rest), number, text_.steps() - start);
  if (!memory_.holds(proved_.bytes() +
                     kBytesPerKind * (kinds_.size() + announced_shapes_.size()))) {
    proved_.halve();
    kinds_ = {};
    announced_shapes_ = {};
    text_.forget_values();
  }
  return number;
}

std::optional<std::string> Prover::cut_item(const ProofSum& sum, std::size_t summand,
                                            const std::string& region, const Option& shapes,
                                            Player hero) {
  ProofRules& rules = sums_.rules(summand);
  const auto labels = rules.cut_labels(sum[summand], region, shapes, hero);
  if (!labels) return std::nullopt;
  for (const Bytes& shape : shapes) {
    if (!announced_shapes_.try_emplace(shape).second) continue;
    std::vector<Piece> pieces;
    sums_.add_pieces(summand, rules.from_solver({shape}, region), pieces);
    for (const Piece& piece : pieces) {
      const auto [place, is_new] = kinds_.try_emplace(piece.key);
      if (!is_new) continue;
      const Value value = advisers_[summand].value(to_solver(piece));
      place->second.value = piece.sign < 0 ? arithmetic_.negate(value) : value;
    }
    announce(pieces);
  }
  return std::to_string(summand) + "=" + *labels;
}

bool Prover::holds(const ProofSum& sum, const Goal& goal) {
  Plan plan = evaluate_small(sums_.pieces(sum), goal.rest);
  set_aside(plan, goal);
  if (plan.main.empty()) return is_won(plan.rest, goal);
  const std::size_t summand = plan.main[0].summand;
  const Option group = sums_.rules(summand).to_solver(sums_.joined(plan.main)[summand]);
  return advisers_[summand].wins(group, plan.rest, goal.hero, goal.mover);
}

// The referee's number for the move from `group` to `option`, and the sum that it leaves.
std::pair<std::size_t, ProofSum> Prover::find_move(const ProofSum& sum, const Goal& goal,
                                                   const Plan& plan, const std::string& group,
                                                   const std::string& option) {
  const auto first_option = [&](const std::function<bool(const ProofSum&)>& accept) {
    std::optional<std::pair<std::size_t, ProofSum>> found;
    std::size_t index = 0;
    sums_.for_each_option(sum, goal.hero, [&](const ProofSum& after) {
      if (!found && accept(after)) found.emplace(index, after);
      ++index;
    });
    return found;
  };
  const std::size_t summand = plan.main[0].summand;
  std::optional<std::pair<std::size_t, ProofSum>> found;
  if (sums_.rules(summand).has_cells() && option.size() == group.size()) {
    std::string wanted = sum[summand];
    copy_changes(group, option, wanted);
    found = first_option([&](const ProofSum& after) { return after[summand] == wanted; });
  } else if (sum[summand] == group) {
    found = first_option([&](const ProofSum& after) { return after[summand] == option; });
  } else {
    std::vector<Piece> pieces = sums_.pieces(sum);
    pieces.erase(std::ranges::find(pieces, plan.main[0].key, &Piece::key));
    sums_.add_pieces(summand, option, pieces);
    const auto wanted = sorted_shapes(pieces);
    found = first_option(
        [&](const ProofSum& after) { return sorted_shapes(sums_.pieces(after)) == wanted; });
  }
  // The solver may simplify a component in ways that hide which move it meant.
  if (!found) {
    found = first_option([&](const ProofSum& after) {
      return holds(after, {goal.rest, goal.hero, opponent(goal.hero)});
    });
  }
  if (!found) throw NoProof();
  return *std::move(found);
}

std::string Prover::prove_by_reply(const ProofSum& sum, const Goal& goal, const Plan& plan,
                                   const std::string& group, const Adviser::Reply& reply) {
  const std::size_t summand = plan.main[0].summand;
  std::string reason;
  if (!reply.option) {
    reason = cite_others(plan, goal.hero);
    const auto cut =
        reply.cut ? cut_item(sum, summand, group, *reply.cut, goal.hero) : std::nullopt;
    add_item(reason, cut ? *cut : std::to_string(step(plan.main, reply.rest, goal.hero)));
    return reason;
  }
  const std::string option = sums_.rules(summand).from_solver(*reply.option, group);
  const auto [index, after] = find_move(sum, goal, plan, group, option);
  reason = "r" + std::to_string(index);
  if (const auto cut =
          reply.cut ? cut_item(after, summand, option, *reply.cut, goal.hero) : std::nullopt) {
    add_item(reason, cite_others(plan, goal.hero));
    add_item(reason, *cut);
    return reason;
  }
  Adviser::Killers none;
  add_item(reason, prove(after, {goal.rest, goal.hero, opponent(goal.hero), goal.is_root}, none));
  return reason;
}

std::string Prover::prove(const ProofSum& sum, const Goal& goal, Adviser::Killers& killers) {
  Plan plan = evaluate_small(sums_.pieces(sum), goal.rest);
  if (wins_by_counting(plan, goal)) return cite_others(plan, goal.hero);
  set_aside(plan, goal);
  if (plan.main.empty()) {
    if (!is_won(plan.rest, goal)) throw NoProof();
    return cite_others(plan, goal.hero);
  }
  const auto with_others = [&](const std::string& item) {
    std::string reason = cite_others(plan, goal.hero);
    add_item(reason, item);
    return reason;
  };
  if (const auto known = known_step(plan.main, {plan.rest, goal.hero, goal.mover})) {
    return with_others(std::to_string(*known));
  }
  const std::size_t summand = plan.main[0].summand;
  const ProofRules& rules = sums_.rules(summand);
  Adviser& adviser = advisers_[summand];
  const std::string group = sums_.joined(plan.main)[summand];
  const Option position = rules.to_solver(group);
  if (const auto shapes = adviser.winning_cut(position[0], plan.rest, goal.hero, goal.mover)) {
    if (const auto cut = cut_item(sum, summand, group, *shapes, goal.hero))
      return with_others(*cut);
  }
  if (const auto sides = adviser.kept_cut(position[0], plan.rest, goal.hero, goal.mover)) {
    if (auto reason = prove_by_kept_cut(sum, goal, plan, group, *sides)) return *std::move(reason);
  }
  const auto by_value = [&] {
    const Value worth = adviser.value(position);
    if (goal.is_open || !is_won(arithmetic_.add(plan.rest, worth), goal)) throw NoProof();
    return with_others(std::to_string(step(plan.main, arithmetic_.negate(worth), goal.hero)));
  };
  if (goal.mover != goal.hero) {
    if (adviser.is_impartial()) return by_value();
    return with_others(std::to_string(step(plan.main, plan.rest, goal.hero)));
  }
  const auto is_proved = [&](const Option& option, Value rest) {
    std::vector<Piece> pieces;
    sums_.add_pieces(summand, rules.from_solver(option, group), pieces);
    const Plan after = evaluate_small(std::move(pieces), rest);
    return after.main.empty() ||
           known_step(after.main, {after.rest, goal.hero, opponent(goal.hero)}).has_value();
  };
  const auto reply = adviser.reply(position[0], plan.rest, goal.hero, killers, is_proved);
  if (reply) return prove_by_reply(sum, goal, plan, group, *reply);
  if (!adviser.is_impartial()) throw NoProof();
  return by_value();
}

std::string Prover::reason(const ProofSum& sum, Value rest, Player hero, Player mover) {
  Adviser::Killers none;
  return prove(sum, {.rest = rest, .hero = hero, .mover = mover, .is_root = true}, none);
}

}  // namespace sente::internal
