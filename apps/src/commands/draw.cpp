#include <absl/strings/match.h>
#include <absl/strings/str_join.h>

#include <algorithm>
#include <array>

#include "cli/command.h"
#include "cli/numbers.h"
#include "io/json.h"
#include "io/output_file.h"
#include "picture/figures.h"
#include "picture/strategy_figure.h"
#include "query/expressions.h"
#include "query/progress.h"
#include "query/sum.h"
#include "table/columns.h"
#include "table/heat_map.h"

namespace sente::app {
namespace {

using Words = std::span<const std::string>;

void add_games(const Answer& answer, const std::string& text, std::vector<Game>& games) {
  if (answer.list() != nullptr) {
    for (const Answer& item : *answer.list()) add_games(item, text, games);
  } else if (answer.game() != nullptr) {
    games.push_back(*answer.game());
  } else {
    throw InputError("a short game or a list of them is needed, which '" + text + "' is not" +
                     (answer.loopy() != nullptr ? "; see 'sente draw graph'" : ""));
  }
}

// Each word is an expression for a game, or for a list.
std::vector<Game> read_games(Session& session, Words words) {
  Calculator calculator(session.store(), position_values(session));
  std::vector<Game> games;
  for (const std::string& word : words) {
    if (const auto answer = calculator.evaluate(word)) add_games(*answer, word, games);
  }
  return games;
}

Picture position(Session& session, const Arguments& arguments, Words words) {
  const Sum sum = read_sum(session, words);
  return draw_position(sum,
                       arguments.has("--plain") ? Findings() : find_out(session.solver(), sum));
}

Picture thermograph(Session& session, const Arguments& /*arguments*/, Words words) {
  return draw_thermographs(read_games(session, words));
}

Picture tree(Session& session, const Arguments& arguments, Words words) {
  const std::uint64_t depth = read_count(arguments, "--depth").value_or(UINT64_MAX);
  const std::string expression = absl::StrJoin(words, " ");
  const std::vector<Game> games = read_games(session, {&expression, 1});
  if (games.size() != 1) throw InputError("draw tree takes one game");
  return draw_tree(games[0], depth);
}

Picture graph(Session& session, const Arguments& /*arguments*/, Words words) {
  const auto answer =
      Calculator(session.store(), position_values(session)).evaluate(absl::StrJoin(words, " "));
  if (answer && answer->loopy() != nullptr) return draw_graph(*answer->loopy());
  if (answer && answer->game() != nullptr)
    throw InputError("this is a short game, which 'sente draw tree' draws");
  throw InputError("draw graph takes one loopy value, as in '{0|^[on]}'");
}

Picture hasse(Session& session, const Arguments& /*arguments*/, Words words) {
  return draw_hasse(read_games(session, words));
}

Picture sequence(Session& session, const Arguments& arguments, Words words) {
  constexpr std::uint64_t kMostHeaps = 100'000'000;
  const auto last = read_count(arguments, "--to", 0, kMostHeaps);
  if (words.size() != 1 || !last) {
    throw InputError("draw sequence takes a ruleset and --to, as in 'kayles --to 200'");
  }
  const Ruleset ruleset = session.catalogue().find(words[0]);
  Sequence nimbers(ruleset, session.store().budget(), arguments.options.solver.threads);
  nimbers.extend_to(*last);
  return draw_sequence(ruleset.name(), nimbers, *last, session.store().budget());
}

Picture table(Session& session, const Arguments& arguments, Words words) {
  if (words.size() < 2) {
    throw InputError("draw table takes a ruleset and a range, as in 'domineering 1..5x1..5'");
  }
  return draw_table(session, arguments, session.catalogue().find(words[0]), words.subspan(1));
}

// From a certificate, which is written first if a position is given instead.
Picture strategy(Session& session, const Arguments& arguments, Words words) {
  const auto name = arguments.value("--first");
  const Player usual =
      name ? kPlayers.at(choose("player", *name, {"left", "right"})) : Player::kLeft;
  const auto path = arguments.value("--certificate");
  if (words.empty() && !path) {
    throw InputError("draw strategy takes a certificate, or a position as in 'domineering 4x4'");
  }
  CheckedCertificate certificate(session.catalogue(), session.store(),
                                 CheckedCertificate::Keep::kSteps);
  if (path || words.size() == 1) {
    certificate.read_file(path ? *path : words[0]);
  } else {
    const Sum sum = read_sum(session, words);
    require_certifiable(sum);
    const Convention play = arguments.has("--misere") ? Convention::kMisere : Convention::kNormal;
    const Player winner = session.solver().start(sum, usual, play).wins ? usual : opponent(usual);
    certify(session.solver(), {sum, internal::WinnerClaim{usual, winner}, play},
            [&](std::string_view line) { certificate.read_line(line); });
  }
  Strategy found(certificate);
  if (path && !words.empty() && !found.is_about(read_sum(session, words))) {
    throw InputError("the certificate is about another position");
  }
  if (arguments.has("--misere") && found.convention() != Convention::kMisere) {
    throw InputError("the certificate is for normal play");
  }
  if (name && !found.winner(usual)) {
    throw InputError("the certificate is about the other player's start");
  }
  return draw_strategy(found, found.winner(usual) ? usual : opponent(usual),
                       read_count(arguments, "--depth").value_or(1));
}

struct Kind {
  std::string_view name;
  Picture (*draw)(Session&, const Arguments&, Words);
  std::array<std::string_view, 4> flags{};
};
constexpr std::array<Kind, 8> kKinds{
    {{"position", position, {"--plain"}},
     {"thermograph", thermograph},
     {"tree", tree, {"--depth"}},
     {"graph", graph},
     {"hasse", hasse},
     {"sequence", sequence, {"--to"}},
     {"strategy", strategy, {"--certificate", "--first", "--depth", "--misere"}},
     {"table", table, {"--columns", "--compute", "--misere"}}}};

bool wants_tikz(const Arguments& arguments, const std::string& path) {
  if (const auto name = arguments.value("--format"))
    return choose("format", *name, {"svg", "tikz"}) == 1;
  const auto ends_in = [&](const char* ending) { return absl::EndsWithIgnoreCase(path, ending); };
  if (ends_in(".tex") || ends_in(".tikz")) return true;
  if (path == "-" || ends_in(".svg")) return false;
  throw InputError(
      "--output takes a name that ends in .svg, .tex or .tikz; for any other, give --format");
}

ExitCode run_draw(const Arguments& arguments) {
  if (arguments.operands.empty()) {
    throw InputError("draw needs a kind of picture: " + absl::StrJoin(names_of(kKinds), ", "));
  }
  const Kind& kind = choose_row("kind of picture", arguments.operands[0], kKinds);
  for (const auto& [flag, values] : arguments.flags) {
    std::vector<std::string> takers;
    for (const Kind& other : kKinds) {
      if (std::ranges::count(other.flags, flag) == 0) continue;
      takers.push_back("'sente draw " + std::string(other.name) + "'");
    }
    if (takers.empty() || std::ranges::count(kind.flags, flag) > 0) continue;
    throw InputError(flag + " goes only with " + absl::StrJoin(takers, " or "));
  }
  const std::string path = arguments.value("--output").value_or("-");
  const bool tikz = wants_tikz(arguments, path);
  Session session(arguments.options);
  std::optional<OutputFile> file;
  if (path != "-") file.emplace(path);
  const Progress progress(session);
  const Picture picture = kind.draw(session, arguments, std::span(arguments.operands).subspan(1));
  const std::string text = tikz ? to_tikz(picture) : to_svg(picture);
  if (!file) {
    session.console().print(text);
    return ExitCode::kAnswered;
  }
  file->write(text);
  file->commit();
  if (arguments.options.json) session.console().print(json_line(Json{{"file", path}}));
  return ExitCode::kAnswered;
}

}  // namespace

Command draw_command() {
  return {
      .name = "draw",
      .operands = "KIND ... --output FILE",
      .summary = "A picture, as SVG or as TikZ",
      .details =
          "  position RULESET POSITION...   The board, its components and the best moves\n"
          "  thermograph EXPR...            One or several, overlaid\n"
          "  tree EXPR                      The canonical game tree\n"
          "  graph EXPR                     A loopy value, with an arrow for each move\n"
          "  hasse LIST                     The order among values, as in 'born_by(2)'\n"
          "  sequence RULESET --to N        A heap game's nimbers, with any period marked\n"
          "  strategy FILE                  The first moves of a certificate's strategy\n"
          "  table RULESET RANGE...         A heat map\n",
      .flags = {{"--output", "FILE", "A .svg, .tex or .tikz file (default: SVG on stdout)"},
                {"--format", "NAME", "svg or tikz, whatever the file's name", {"svg", "tikz"}},
                {"--plain", "", "position: only the board, without solving it"},
                {"--depth", "N", "tree: only the top N moves; strategy: N rounds (default: 1)"},
                {"--certificate", "FILE", "strategy: the certificate, if it is not the operand"},
                {"--first", "PLAYER", "strategy: who starts", {"left", "right"}},
                {"--to", "N", "sequence: the last heap"},
                {"--columns", "NAME", "table: outcome (default), or a numeric column such as mean",
                 heat_columns()},
                {"--compute", "NAME=EXPR", "table: show an expression, as in 'sente table'"},
                {"--misere", "", "table, strategy: in misère play"}},
      .choices = names_of(kKinds),
      .takes_expression = true,
      .run = run_draw};
}

}  // namespace sente::app
