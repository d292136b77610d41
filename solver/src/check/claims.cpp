#include "check/claims.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>

#include "census/cell_maps.h"
#include "parallel/crew.h"
#include "sente/error.h"
#include "sente/internal/rules/endless_play.h"
#include "sente/internal/rules/unused_hooks.h"
#include "sente/notation.h"
#include "sente/solver.h"
#include "sums/engines.h"
#include "sums/survey.h"
#include "sums/winning_move.h"

namespace sente::internal {
namespace {

using Id = NaiveGames::Id;

// Searches wherever it can, with tiny parts, so that small positions take every path.
constexpr EngineSettings kEager{.small = 0, .extra_reach = -16};

std::string name_of(Player player) { return player == Player::kLeft ? "Left" : "Right"; }

Position position_of(const Trial& trial, const Bytes& bytes) {
  return RulesetAccess::position(trial.ruleset, bytes);
}

std::string text_of(const Trial& trial, const Option& sum) {
  std::string text;
  for (const Bytes& part : sum) text += (text.empty() ? "" : " + ") + trial.rules.print(part);
  return text.empty() ? "nothing" : text;
}

Id value_of(const Trial& trial, const Option& sum) {
  return sum.empty() ? trial.naive.games().form({}, {}) : trial.naive.value(trial.rules, sum);
}

Game as_game(const Trial& trial, Id form) {
  PerPlayer<std::vector<Game>> options;
  for (const Player player : kPlayers) {
    for (const Id option : trial.naive.games().options(form, player)) {
      options[player].push_back(as_game(trial, option));
    }
  }
  return trial.games.game(options.left, options.right);
}

std::string shown(const Trial& trial, Id form) {
  const auto [text, shortened] = to_short_string(as_game(trial, form), 80);
  return shortened ? text + "..." : text;
}

// Holds if `sum`, or its negative, has the game tree of `whole`. `what` introduces the sum.
std::string same_game(const Trial& trial, const Bytes& whole, const Option& sum, bool negated,
                      const std::string& what) {
  NaiveGames& forms = trial.naive.games();
  const auto with_sign = [&](Id form) { return negated ? forms.negative(form) : form; };
  if (trial.naive.tree(trial.rules, {whole}) == with_sign(trial.naive.tree(trial.rules, sum))) {
    return "";
  }
  const Id value = value_of(trial, {whole});
  const Id claimed = with_sign(value_of(trial, sum));
  const std::string start = what + " " + text_of(trial, sum) + ", which ";
  if (forms.equal(value, claimed)) {
    return start + "has the right value but another game tree, so misère play would be wrong";
  }
  return start + "is worth " + shown(trial, claimed) + ", but " + trial.rules.print(whole) +
         " is worth " + shown(trial, value);
}

Finding play_ends(const Trial& trial) {
  constexpr std::size_t kOptionsSearched = 500;
  const auto cycle =
      find_cycle(trial.rules, trial.position, false, kOptionsSearched, trial.games.budget());
  return cycle.empty() ? "" : "it has " + describe_cycle(trial.rules, cycle);
}

Finding reads_back(const Trial& trial) {
  const std::string text = trial.rules.print(trial.position);
  Option again;
  try {
    again = trial.rules.read(text);
  } catch (const InputError& error) {
    return std::string(kUnreadable) + error.what();
  }
  if (!trial.rules.is_loopy())
    return same_game(trial, trial.position, again, false, "it reads back as");
  for (const Player first : kPlayers) {
    Budget& budget = trial.games.budget();
    if (again.size() != 1 ||
        naive_loopy_winner(budget, position_of(trial, again[0]), first) !=
            naive_loopy_winner(budget, position_of(trial, trial.position), first)) {
      return "it reads back as " + text_of(trial, again) + ", which has another outcome";
    }
  }
  return "";
}

Finding is_impartial(const Trial& trial) {
  if (!trial.rules.is_impartial()) return std::nullopt;
  const Id tree = trial.naive.tree(trial.rules, {trial.position});
  NaiveGames& forms = trial.naive.games();
  return forms.options(tree, Player::kLeft) == forms.options(tree, Player::kRight)
             ? ""
             : "Left and Right have different options";
}

Finding splits(const Trial& trial) {
  const Option parts = trial.rules.split(trial.position);
  if (parts == Option{trial.position}) return std::nullopt;
  std::string fault = same_game(trial, trial.position, parts, false, "it is split into");
  const std::optional<Bytes> joined = trial.rules.claims(trial.position).joined;
  if (!fault.empty() || !joined) return fault;
  return same_game(trial, trial.position, {*joined}, false, "its components are joined into");
}

template <bool kNegated>
Finding normalises(const Trial& trial) {
  Finding finding;
  for (const Bytes& part : trial.rules.split(trial.position)) {
    const Normal<Bytes> normal = trial.rules.normalise(part);
    if (normal.negated != kNegated || (!kNegated && normal.position == part)) continue;
    finding = same_game(trial, part, {normal.position}, kNegated,
                        kNegated ? "it is taken for the negative of" : "it is taken for");
    if (!finding->empty()) break;
  }
  return finding;
}

Id integer(NaiveGames& forms, int n) {
  Id form = forms.form({}, {});
  for (int i = 0; i < std::abs(n); ++i) form = forms.form({form}, {});
  return n < 0 ? forms.negative(form) : form;
}

// The engines ask about whole positions, and about their components.
template <Finding (*kTest)(const Trial&)>
Finding also_of_components(const Trial& trial) {
  Finding finding = kTest(trial);
  for (const Bytes& part : trial.rules.split(trial.position)) {
    if (finding && !finding->empty()) break;
    const Finding of_part = kTest({trial.games, trial.ruleset, trial.rules, trial.naive, part});
    if (!of_part) continue;
    finding =
        of_part->empty() ? "" : "in its component " + trial.rules.print(part) + ", " + *of_part;
  }
  return finding;
}

Finding is_bounded(const Trial& trial) {
  constexpr int kFar = 1000;
  const Claims claims = trial.rules.claims(trial.position);
  if (!claims.bounds && !claims.is_zero) return std::nullopt;
  NaiveGames& forms = trial.naive.games();
  const Id value = value_of(trial, {trial.position});
  if (claims.is_zero && *claims.is_zero != (value == forms.form({}, {}))) {
    return std::string("is_zero says ") + (*claims.is_zero ? "true" : "false") +
           ", but it is worth " + shown(trial, value);
  }
  if (!claims.bounds) return "";
  const auto [low, high] = *claims.bounds;
  if ((low < -kFar || forms.leq(integer(forms, std::min(low, kFar)), value)) &&
      (high > kFar || forms.leq(value, integer(forms, std::max(high, -kFar))))) {
    return "";
  }
  return "its bounds are " + std::to_string(low) + " and " + std::to_string(high) +
         ", but it is worth " + shown(trial, value);
}

// The moves from any heap are those from a heap of most_subtracted(), as far as they fit.
Finding subtracts(const Trial& trial) {
  constexpr std::size_t kMostMoves = 10'000;
  const std::optional<std::uint64_t> most = trial.rules.most_subtracted();
  if (!most) return std::nullopt;
  const auto heap = from_bytes<std::uint64_t>(trial.position);
  for (const Player player : kPlayers) {
    const auto from_most = trial.rules.options(to_bytes(*most), player, kMostMoves);
    const auto given = trial.rules.options(trial.position, player, kMostMoves);
    if (!from_most || !given) return std::nullopt;
    std::set<Option> expected;
    for (const Option& option : *from_most) {
      if (option.size() != 1) return "a move from " + std::to_string(*most) + " leaves a sum";
      const std::uint64_t taken = *most - from_bytes<std::uint64_t>(option[0]);
      if (taken <= heap) expected.insert({to_bytes(heap - taken)});
    }
    if (std::set(given->begin(), given->end()) != expected) {
      return name_of(player) + " may take other numbers than from " + std::to_string(*most);
    }
  }
  return "";
}

// A kit's cell_rules follow from its symmetry, so this is for those that an author has written.
Finding keeps_cell_rules(const Trial& trial) {
  if (!has_hook(trial.rules.written_hooks(), "cell_rules")) return std::nullopt;
  const CellRules cell_rules = trial.rules.cell_rules();
  const std::string text = trial.rules.print(trial.position);
  const int columns = static_cast<int>(std::min(text.find('|'), text.size()));
  const int rows = static_cast<int>(std::ranges::count(text, '|')) + 1;
  if (columns == 0 || std::ssize(text) + 1 != rows * (columns + 1) ||
      text.find_first_not_of(std::string(cell_rules.letters) + "|") != std::string::npos) {
    return std::nullopt;
  }
  const auto place = [&](int cell) {
    return (rows - 1 - cell / columns) * (columns + 1) + cell % columns;
  };
  const Id value = value_of(trial, {trial.position});
  for (const CellMap& map : cell_maps(rows, columns, cell_rules)) {
    std::string image = text;
    for (int cell = 0; cell < rows * columns; ++cell) image[place(map[cell])] = text[place(cell)];
    const Id other = value_of(trial, trial.rules.read(image));
    if (other == value) continue;
    return "its image " + image + " is worth " + shown(trial, other) + ", but it is worth " +
           shown(trial, value);
  }
  return "";
}

// Runs work(engines, worker, components) on fresh tables, which no earlier mistake has reached.
template <class Work>
Finding with_engines(const Trial& trial, const EngineSettings& settings, Work work) {
  Crew crew(trial.games.budget(), 1);
  Engines engines(trial.games, settings);
  const std::array<Summand, 1> sum{position_of(trial, trial.position)};
  const std::vector<Component> components = engines.components(sum);
  return crew.race([&](Worker& worker) -> Finding { return work(engines, worker, components); });
}

Finding relaxes(const Trial& trial) {
  return with_engines(trial, kEager, [&](const Engines&, Worker& worker, const auto& components) {
    Finding finding;
    for (const Component& part : components) {
      for (int i = 0; i < 4 && part.partizan != nullptr; ++i) {
        const Player player = kPlayers[i % 2];
        const auto relaxed = part.partizan->relaxation(worker, part.position, player, i >= 2);
        if (!relaxed) break;
        const Id value = value_of(trial, {part.position});
        const Id bound = value_of(trial, *relaxed);
        NaiveGames& forms = trial.naive.games();
        finding = "";
        if (player == Player::kLeft ? forms.leq(bound, value) : forms.leq(value, bound)) continue;
        return Finding("for " + name_of(player) + ", " + trial.rules.print(part.position) +
                       " is relaxed to " + text_of(trial, *relaxed) + ", which is worth " +
                       shown(trial, bound) + ", but it is worth " + shown(trial, value));
      }
    }
    return finding;
  });
}

Finding is_solved(const Trial& trial) {
  NaiveGames& forms = trial.naive.games();
  const Id value = value_of(trial, {trial.position});
  const auto compare = [&](const Engines& engines, Worker& worker, const auto& components) {
    for (const Player first : kPlayers) {
      if (find_winning_move(engines, worker, components, first).has_value() !=
          forms.wins_moving_first(first, value)) {
        return "the search is wrong about who wins when " + name_of(first) + " starts";
      }
    }
    const Id found = forms.form_of(solve_sum(engines, worker, components).value);
    return found == value ? std::string()
                          : "the engines find " + shown(trial, found) +
                                ", but by its options it is worth " + shown(trial, value);
  };
  const Finding finding = with_engines(trial, kEager, compare);
  return finding->empty() ? with_engines(trial, {}, compare) : finding;
}

template <Convention kConvention>
Finding is_won(const Trial& trial) {
  const Position position = position_of(trial, trial.position);
  const std::array<Summand, 1> sum{position};
  Solver solver(trial.games, {.threads = 1});
  for (const Player first : kPlayers) {
    const Start start = solver.start(sum, first, kConvention);
    if (kConvention == Convention::kMisere
            ? start.wins != trial.naive.wins_misere({&position, 1}, first)
            : !solver.verify(sum, first, start, kConvention).agrees) {
      return "the search is wrong about who wins when " + name_of(first) + " starts";
    }
  }
  return "";
}

constexpr std::array<Claim, 12> kShortClaims{{
    {kPlayEnds, play_ends},
    {"impartiality", is_impartial},
    {kReading, reads_back},
    {"split", splits},
    {"symmetry", normalises<false>},
    {"negation", normalises<true>},
    {"bounds", also_of_components<is_bounded>},
    {"subtraction set", subtracts},
    {"census symmetry", keeps_cell_rules},
    {"relaxations", relaxes},
    {"values and outcomes", is_solved, true},
    {"misère outcomes", is_won<Convention::kMisere>, true},
}};
constexpr std::array<Claim, 2> kLoopyClaims{{
    {kReading, reads_back, true},
    {"outcomes", is_won<Convention::kNormal>, true},
}};

}  // namespace

std::span<const Claim> claims_of(const AnyRules& rules) {
  if (rules.is_loopy()) return kLoopyClaims;
  return kShortClaims;
}

}  // namespace sente::internal
