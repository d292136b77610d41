#include <algorithm>
#include <tuple>

#include "io/escape.h"
#include "picture/figures.h"
#include "sente/error.h"
#include "sente/internal/sums/step.h"
#include "sente/notation.h"

namespace sente::app {
namespace {

constexpr std::size_t kMostMovesListed = 2000;

constexpr const char* kStyle = R"css(
body { font: 16px/1.5 system-ui, sans-serif; color: #1a1a1a; background: #fff;
       max-width: 56rem; margin: 2rem auto; padding: 0 1rem }
h1 { font-size: 1.5rem; overflow-wrap: anywhere }
h2 { font-size: 1.15rem; margin-top: 2rem; border-bottom: 1px solid #c4c4c4 }
svg { max-width: 100%; height: auto }
table { border-collapse: collapse }
th, td { text-align: left; vertical-align: top; padding: 0.15rem 1.4rem 0.15rem 0 }
code { overflow-wrap: anywhere }
.best { font-weight: bold }
)css";

std::string code(const std::string& text) { return "<code>" + xml_text(text) + "</code>"; }

std::string code(Game value, std::size_t room = 300) {
  const auto [text, shortened] = to_short_string(value, room);
  return code(text) + (shortened ? " (shortened)" : "");
}

std::string row(const std::vector<std::string>& cells, const char* tag = "td",
                bool is_best = false) {
  std::string text = is_best ? "<tr class=\"best\">" : "<tr>";
  for (const std::string& cell : cells) text += "<" + (tag + (">" + cell)) + "</" + tag + ">";
  return text + "</tr>\n";
}

std::string summary(Game value) {
  const auto number = [&](const Dyadic& x) { return code(value.store().number(x)); };
  return "<table>\n" + row({"Value", code(value, 5000)}) +
         row({"Outcome", {static_cast<char>(value.outcome())}}) +
         row({"Left stop", number(value.left_stop())}) +
         row({"Right stop", number(value.right_stop())}) + row({"Mean", number(value.mean())}) +
         row({"Temperature", number(value.temperature())}) + "</table>\n";
}

std::string components(const Findings& findings) {
  std::string text =
      "<h2>Components</h2>\n<table>\n" + row({"", "Position", "Value", "Temperature"}, "th");
  for (std::size_t i = 0; i < findings.components.size(); ++i) {
    const auto& [summand, position, value] = findings.components[i];
    text += row({component_name(i), code(position.to_string()), code(value),
                 code(value.store().number(value.temperature()))});
  }
  return text + "</table>\n";
}

// Nothing if there are too many.
std::optional<std::vector<Move>> every_move(Solver& solver, std::span<const Summand> sum,
                                            Player player, Game whole) {
  std::vector<Move> moves;
  for (std::size_t index = 0; index < sum.size(); ++index) {
    const Game own = solver.value(sum.subspan(index, 1));
    const Game others = sum.size() == 1 ? whole.store().zero() : whole - own;
    try {
      if (const Position* position = std::get_if<Position>(&sum[index])) {
        const std::vector<Position::Option> options = position->options(player);
        if (moves.size() + options.size() > kMostMovesListed) return std::nullopt;
        for (const auto& [name, leaves] : options) {
          const std::vector<Summand> after(leaves.begin(), leaves.end());
          moves.push_back({name, index, others + solver.value(after)});
        }
        continue;
      }
      for (const Game option : own.options(player)) {
        if (moves.size() == kMostMovesListed) return std::nullopt;
        moves.push_back({internal::name_value_move(own, option), index, others + option});
      }
    } catch (const LimitError& limit) {
      if (limit.kind() != LimitError::Kind::kSize) throw;
      return std::nullopt;
    }
  }
  return moves;
}

// Winning moves first, then those that no other beats, then by the score if the opponent replies.
std::string ranked_moves(Solver& solver, std::span<const Summand> sum, Player player,
                         const Findings& findings) {
  const std::vector<Move>& best = findings.moves[player];
  const auto all = every_move(solver, sum, player, *findings.value);
  std::vector<Move> moves = all.value_or(best);
  const auto rank = [&](const Move& move) {
    const Game own = player == Player::kLeft ? *move.leaves : -*move.leaves;
    return std::tuple(own >= own.store().zero(),
                      std::ranges::count(best, move.leaves, &Move::leaves) > 0, own.right_stop(),
                      own.mean());
  };
  std::ranges::stable_sort(moves, std::greater(), rank);
  std::string text =
      std::string("<h2>") + (player == Player::kLeft ? "Left" : "Right") + "'s moves</h2>\n";
  if (!all)
    text += "<p>There are too many to list, so these are only the best that were found.</p>\n";
  if (moves.empty()) return text + "<p>None.</p>\n";
  const bool can_win = std::get<0>(rank(moves.front()));
  text += "<table>\n" + row({"Move", "Leaves", "Mean", "Result"}, "th");
  for (const Move& move : moves) {
    const auto [wins, is_undominated, stop, mean] = rank(move);
    // A losing move may be undominated, and so matter in some sum, but here any win is better.
    const bool is_best = is_undominated && (wins || !can_win);
    const std::string place =
        sum.size() > 1 ? " in summand " + std::to_string(move.component + 1) : "";
    text += row({code(move.name) + place, code(*move.leaves),
                 code(move.leaves->store().number(move.leaves->mean())),
                 std::string(wins ? "wins" : "loses") + (is_best ? ", and no move is better" : "")},
                "td", is_best);
  }
  return text + "</table>\n";
}

}  // namespace

std::string write_report(Solver& solver, std::span<const Summand> sum, const std::string& title) {
  const Findings findings = find_out(solver, sum);
  const Game value = findings.value.value();
  std::string page =
      "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>" +
      xml_text(title) + "</title>\n<style>" + kStyle + "</style>\n</head>\n<body>\n<h1>" +
      xml_text(title) + "</h1>\n" + to_svg(draw_position(sum, findings)) + summary(value) +
      components(findings) + "<h2>Thermograph</h2>\n" + to_svg(draw_thermographs({&value, 1}));
  for (const Player player : kPlayers) page += ranked_moves(solver, sum, player, findings);
  return page + "</body>\n</html>\n";
}

}  // namespace sente::app
