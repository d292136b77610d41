#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <unistd.h>

#include <algorithm>

#include "cli/command.h"
#include "io/layout.h"
#include "io/text_input.h"
#include "play/match.h"
#include "proof/strategy.h"
#include "query/answer.h"
#include "query/loopy.h"
#include "query/progress.h"
#include "repl/line_editor.h"
#include "sente/internal/text.h"

namespace sente::app {
namespace {

constexpr const char* kCommands =
    "Type a move, or its number from 'moves' as in #1. Or: hint, value, undo, board, help, quit.\n";

// In any case, and with spaces for dashes.
std::vector<std::string> parts_of(const std::string& name) {
  return absl::StrSplit(absl::AsciiStrToLower(name), absl::ByAnyChar("->/ "), absl::SkipEmpty());
}

class Table {
 public:
  Table(Session& session, Match match, Player side, bool has_values)
      : session_(session), match_(std::move(match)), side_(side), has_values_(has_values) {}

  // From now on the solver's moves come from the strategy, which must outlive this.
  void follow(Strategy& strategy) {
    strategy_ = &strategy;
    places_ = {strategy.begin(match_.mover())};
  }

  std::vector<std::string> words() const {
    std::vector<std::string> all{"board", "help", "hint", "moves", "quit", "undo", "value"};
    for (const Match::Turn& turn : match_.turns()) all.push_back(turn.move.name);
    std::ranges::sort(all);
    return all;
  }

  // Lets the solver move if it is to, and shows where that leaves the player. False once it is
  // over.
  bool advance() {
    if (match_.mover() != side_ && !match_.turns().empty()) {
      Match::Turn turn = strategy_ != nullptr ? places_.back().reply.value() : best_turn();
      say(player_name(match_.mover()) + " plays " + name_of(turn) + ".\n");
      match_.play(std::move(turn));
    }
    show_board();
    if (!match_.turns().empty()) return true;
    say(player_name(match_.mover()) + " has no move, so " + player_name(match_.winner()) + " wins" +
        (match_.winner() == side_ ? ": well played.\n" : ".\n"));
    return false;
  }

  // True if the position has changed.
  bool obey(const std::string& typed) {
    const std::string word = absl::AsciiStrToLower(typed);
    if (word == "undo") return undo();
    if (word == "moves") {
      list_moves();
    } else if (word == "hint") {
      hint();
    } else if (word == "value") {
      show_value();
    } else if (word == "board") {
      show_board();
    } else if (word == "help" || word == "?") {
      say(kCommands);
    } else if (!word.empty()) {
      Match::Turn turn = find_turn(typed);
      if (strategy_ != nullptr) look_up_answer(turn);
      match_.play(std::move(turn));
      return true;
    }
    return false;
  }

  // After the solver has been stopped, it must not be left to move.
  void recover() {
    if (match_.mover() == side_) return;
    match_.take_back();
    say("Your move is taken back.\n");
  }

 private:
  void say(const std::string& text) { session_.console().print(text); }
  std::string name_of(const Match::Turn& turn) const {
    return move_text(session_, match_.sum(), turn.move);
  }

  void look_up_answer(const Match::Turn& turn) {
    try {
      places_.push_back(strategy_->answer(places_.back(), turn));
    } catch (const Strategy::Lost& lost) {
      warn(std::string(lost.what()) + ", so the solver searches from here on");
      strategy_ = nullptr;
    }
  }

  Match::Turn best_turn() {
    session_.restart_clock();
    const Progress progress(session_);
    return match_.best_turn(session_.solver());
  }

  void show_board() {
    const std::string boards = drawing(match_.sum());
    const bool is_drawn = !boards.empty() && match_.sum().size() == 1;
    say("\n" + boards + (is_drawn ? "" : label(session_, match_.sum()).position + "\n\n"));
  }

  void list_moves() {
    int number = 0;
    for (const Match::Turn& turn : match_.turns()) {
      say(padded("#" + std::to_string(++number), 5) + name_of(turn) + "\n");
    }
  }

  void hint() {
    if (match_.turns().empty()) return say("The game is over.\n");
    if (strategy_ != nullptr) return say("Every move loses, as the certificate proves.\n");
    const Match::Turn turn = best_turn();
    say(turn.move.wins                              ? name_of(turn) + " wins.\n"
        : match_.prospects(session_.solver()).draws ? name_of(turn) + " draws.\n"
                                                    : "Every move loses against best play.\n");
  }

  void show_value() {
    if (!has_values_) return say("Misère play has no values; try 'hint'.\n");
    session_.restart_clock();
    const Progress progress(session_);
    if (is_loopy(match_.sum()))
      return say(loopy_value_lines(session_, loopy_value(session_.solver(), match_.sum())));
    const Game value = session_.solver().value(match_.sum());
    say(line("value", session_.text_for_person(value)) + outcome_line(value.outcome()));
  }

  bool undo() {
    const std::size_t back = match_.mover() == side_ ? 2 : 1;
    if (match_.moves_played() < back) throw InputError("you have no move to take back");
    for (std::size_t i = 0; i < back; ++i) match_.take_back();
    if (strategy_ != nullptr) places_.pop_back();
    return true;
  }

  Match::Turn find_turn(const std::string& typed) const {
    std::vector<Match::Turn> turns = match_.turns();
    if (match_.mover() != side_ || turns.empty())
      throw InputError("the game is over; undo, or quit");
    std::vector<std::string> wanted = parts_of(typed);
    // The two cells of a domino may come in either order.
    for (int pass = 0; pass < 2; ++pass, std::ranges::reverse(wanted)) {
      const auto matches = [&](const Match::Turn& turn) {
        return parts_of(turn.move.name) == wanted;
      };
      const auto count = std::ranges::count_if(turns, matches);
      if (count == 1) return *std::ranges::find_if(turns, matches);
      if (count > 1) {
        throw InputError("several moves are named " + internal::quoted(typed) +
                         "; give the number that 'moves' shows, as in #1");
      }
    }
    std::size_t number = 0;
    if (absl::SimpleAtoi(typed.substr(typed.starts_with('#') ? 1 : 0), &number) && number >= 1 &&
        number <= turns.size() &&
        (typed.starts_with('#') || !absl::ascii_isdigit(turns[0].move.name[0]))) {
      return turns[number - 1];
    }
    throw InputError(internal::quoted(typed) + " is not one of your moves" +
                     internal::did_you_mean(typed, words()) + "; 'moves' lists them");
  }

  Session& session_;
  Match match_;
  Player side_;
  bool has_values_;
  Strategy* strategy_ = nullptr;
  std::vector<Strategy::Place> places_;  // One for the start, and one for each round since.
};

Player read_player(const Arguments& arguments, const char* flag, Player usual) {
  const auto name = arguments.value(flag);
  return name ? kPlayers.at(choose("player", *name, {"left", "right"})) : usual;
}

ExitCode play_at(Session& session, Table& table, Player side) {
  session.console().print("You play " + player_name(side) + ".\n" + kCommands);

  std::optional<LineEditor> editor;
  std::optional<TextInput> script;
  if (isatty(STDIN_FILENO) != 0 && session.console().is_terminal()) {
    editor.emplace([&] { return table.words(); }, false);
  } else {
    script.emplace("-");
  }
  for (bool going = table.advance(); going || editor;) {
    const std::optional<std::string> line = editor ? editor->read_line() : script->read_line();
    forget_interrupt();
    const std::string typed(absl::StripAsciiWhitespace(line.value_or("quit")));
    if (typed == "quit" || typed == "exit" || (!going && typed.empty())) break;
    try {
      if (table.obey(typed)) going = table.advance();
      if (!going && editor) session.console().print("Type undo, or press Enter to leave.\n");
    } catch (const InputError& failure) {
      report(failure);
    } catch (const OutputClosed&) {
      throw;
    } catch (const Error& failure) {
      if (!editor) throw;
      report(failure);
      forget_interrupt();
      table.recover();
    }
  }
  return ExitCode::kAnswered;
}

// The person takes the side that the certificate proves lost.
ExitCode play_from_certificate(Session& session, const Arguments& arguments) {
  CheckedCertificate certificate(session.catalogue(), session.store(),
                                 CheckedCertificate::Keep::kSteps);
  certificate.read_file(*arguments.value("--certificate"));
  Strategy strategy(certificate);
  const bool misere = strategy.convention() == Convention::kMisere;
  if (!arguments.operands.empty() && !strategy.is_about(read_sum(session, arguments.operands))) {
    const auto [ruleset, position] = label(session, strategy.sum());
    throw InputError("the certificate is about another position: " + ruleset + " " + position);
  }
  if (arguments.has("--misere") && !misere) throw InputError("the certificate is for normal play");
  std::string covered;
  for (const bool person_starts : {true, false}) {
    for (const Player side : kPlayers) {
      const Player first = person_starts ? side : opponent(side);
      if (strategy.winner(first) != opponent(side)) continue;
      covered += (covered.empty() ? "--side " : ", or --side ") +
                 absl::AsciiStrToLower(player_name(side) + " --first " + player_name(first));
      if (read_player(arguments, "--side", side) != side) continue;
      if (read_player(arguments, "--first", first) != first) continue;
      Table table(session, Match(strategy.sum(), first, strategy.convention()), side, !misere);
      table.follow(strategy);
      return play_at(session, table, side);
    }
  }
  throw InputError("the certificate has only the winner's moves, so give " + covered);
}

ExitCode run_play(const Arguments& arguments) {
  if (arguments.options.json) throw InputError("play is for a person, so it has no --json");
  Session session(arguments.options);
  if (arguments.has("--certificate")) return play_from_certificate(session, arguments);
  const Player side = read_player(arguments, "--side", Player::kLeft);
  const Player first = read_player(arguments, "--first", side);
  const bool misere = arguments.has("--misere");
  const Sum sum = read_sum(session, arguments.operands);
  // What the solver does not cover is refused before the game begins.
  const bool has_value =
      std::ranges::any_of(sum, [](const Summand& s) { return std::holds_alternative<Game>(s); });
  if (is_loopy(sum) || (misere && has_value))
    session.solver().start(sum, first, convention(misere));
  Table table(session, Match(sum, first, convention(misere)), side, !misere);
  return play_at(session, table, side);
}

}  // namespace

Command play_command() {
  return {
      .name = "play",
      .operands = "RULESET POSITION...",
      .summary = "Play a game against the solver",
      .details =
          std::string(kCommands) + "From a position that it can win, the solver never loses.\n",
      .flags = {{"--side", "PLAYER", "Whom you play: left (default) or right", {"left", "right"}},
                {"--first", "PLAYER", "Who starts (default: you)", {"left", "right"}},
                misere_flag(),
                {"--certificate", "FILE", "Play its position, and answer from it with no search"}},
      .run = run_play};
}

}  // namespace sente::app
