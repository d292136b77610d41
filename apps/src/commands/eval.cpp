#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <unistd.h>

#include <algorithm>

#include "cli/command.h"
#include "io/json.h"
#include "io/text_input.h"
#include "query/expressions.h"
#include "query/progress.h"
#include "query/session.h"
#include "query/sum.h"
#include "repl/line_editor.h"
#include "sente/calculator.h"
#include "sente/warning.h"

namespace sente::app {
namespace {

// Turns lines into what is printed for them.
class Desk {
 public:
  explicit Desk(const Options& options)
      : session_(options), calculator_(session_.store(), position_values(session_)) {}

  const Calculator& calculator() const { return calculator_; }
  Console& console() { return session_.console(); }

  // With its newline; empty for a line with nothing to evaluate. Each line has the whole time
  // limit. Its warnings start with `place`.
  std::string reply(const std::string& line, const std::string& place = "") {
    warnings_.clear();
    const WarningScope scope([&, say = WarningScope::current()](const std::string& warning) {
      if (std::ranges::count(warnings_, place + warning) == 0)
        say(warnings_.emplace_back(place + warning));
    });
    session_.restart_clock();
    const Progress progress(session_);
    const std::optional<Answer> answer = calculator_.evaluate(line);
    if (!answer) return "";
    return session_.options().json ? json_row(line, "value", json(*answer))
                                   : for_person(*answer) + "\n";
  }

  std::string reply_to_blank(const std::string& line) const {
    return session_.options().json ? json_row(line, "value", {}) : "\n";
  }

  std::string reply_to_bad(const std::string& line, const Error& failure) const {
    return session_.options().json ? json_row(line, "error", failure.what()) : "error\n";
  }

 private:
  Notation notation() const { return session_.options().notation.value_or(Notation::kStandard); }

  std::string json_row(const std::string& line, const char* field, Json value) const {
    return json_line(
        Json{{"expression", line}, {field, std::move(value)}, {"warnings", warnings_}});
  }

  std::string for_person(const Answer& answer) {
    if (const Game* game = answer.game()) return session_.text_for_person(*game);
    if (!console().is_terminal()) return to_string(answer, notation());
    constexpr std::size_t kRoom = 4000;
    const auto [shown, shortened] = to_short_string(answer, kRoom, notation());
    return shortened ? shown + "  (shortened; a file or a pipe gets all of it)" : shown;
  }

  Json json(const Answer& answer) {
    // A list is held to the limit on text as a whole.
    std::string text = to_string(answer, notation());
    return answer.list() != nullptr || answer.truth() != nullptr || answer.thermograph() != nullptr
               ? json_parts(answer)
               : Json(std::move(text));
  }

  Json json_parts(const Answer& answer) {
    session_.store().budget().check();
    if (const bool* truth = answer.truth()) return *truth;
    if (const Thermograph* graph = answer.thermograph()) {
      return Json{{"mean", text(graph->mean())},
                  {"temperature", text(graph->temperature())},
                  {"left_wall", json_wall(graph->wall(Player::kLeft))},
                  {"right_wall", json_wall(graph->wall(Player::kRight))}};
    }
    if (answer.list() == nullptr) return to_string(answer, notation());
    Json items = Json::array();
    for (const Answer& item : *answer.list()) items.push_back(json_parts(item));
    return items;
  }

  Json json_wall(const std::vector<Thermograph::Corner>& wall) {
    Json corners = Json::array();
    for (const auto& [value, temperature] : wall) {
      corners.emplace_back(Json{{"value", text(value)}, {"temperature", text(temperature)}});
    }
    return corners;
  }

  std::string text(const Dyadic& x) { return session_.text(session_.store().number(x)); }

  Session session_;
  Calculator calculator_;
  std::vector<std::string> warnings_;  // Of the last line.
};

// Rows stay aligned if `one_for_one`: every line, even a blank one, gets exactly one line back.
ExitCode run_lines(Desk& desk, const std::string& path, bool one_for_one) {
  TextInput input(path);
  ExitCode status = ExitCode::kAnswered;
  for (std::size_t number = 1; const std::optional<std::string> line = input.read_line();
       ++number) {
    std::string reply;
    try {
      const std::string place = input.name() + ", line " + std::to_string(number);
      reply = naming_place(place, [&] {
        try {
          return desk.reply(*line, place + ": ");
        } catch (const InputError&) {
          // Such bytes do no harm in a comment.
          if (input.is_damaged(*line)) throw InputError(std::string("this ") + kIsNotText);
          throw;
        }
      });
    } catch (const Interrupted&) {
      throw;
    } catch (const Error& failure) {
      const ExitCode code = report(failure);
      if (status != ExitCode::kBadInput) status = code;
      reply = desk.reply_to_bad(*line, failure);
    }
    if (one_for_one && reply.empty()) reply = desk.reply_to_blank(*line);
    if (one_for_one && reply.find('\n') + 1 < reply.size()) {
      reply.pop_back();
      reply = absl::StrReplaceAll(reply, {{"\n    ", " "}, {"\n  ", " "}, {"\n", " "}}) + "\n";
    }
    desk.console().print(reply);
  }
  return status;
}

ExitCode run_prompt(Desk& desk, bool quiet) {
  if (!quiet)
    desk.console().print(
        "Type a game such as {2|-1} + ^. 'help' lists the functions; Ctrl-D leaves.\n");
  LineEditor editor([&] { return desk.calculator().names(); }, true);
  for (;;) {
    const std::optional<std::string> line = editor.read_line();
    forget_interrupt();
    if (!line || line == "quit" || line == "exit") return ExitCode::kAnswered;
    try {
      desk.console().print(desk.reply(*line));
    } catch (const OutputClosed&) {
      throw;
    } catch (const Error& failure) {
      report(failure);
    }
  }
}

ExitCode run_eval(const Arguments& arguments) {
  Desk desk(arguments.options);
  const std::string expression = absl::StrJoin(arguments.operands, " ");
  if (arguments.operands.empty() && isatty(STDIN_FILENO) != 0 && desk.console().is_terminal()) {
    return run_prompt(desk, arguments.options.quiet);
  }
  if (arguments.operands.empty() || expression == "-") return run_lines(desk, "-", true);
  if (expression == "@") throw InputError("'@' needs a file name after it, with no space between");
  if (expression.starts_with('@')) return run_lines(desk, expression.substr(1), false);
  const std::string reply = desk.reply(expression);
  if (reply.empty()) throw InputError("the expression is empty");
  desk.console().print(reply);
  return ExitCode::kAnswered;
}

}  // namespace

Command eval_command() {
  return {
      .name = "eval",
      .operands = "[EXPR | @FILE]",
      .summary = "A calculator for values, temperatures, forms and surreal numbers",
      .details =
          "  '{2|-1} + ^'    'temperature(domineering(\"4x5\"))'    'explain({^,-1|1})'\n"
          "@FILE runs a script, in which # starts a comment. With neither, each line of standard\n"
          "input gets one line of output, or there is a prompt on a terminal.\n"
          "'sente eval help' lists the functions, and 'sente eval help NAME' shows one at work.\n",
      .takes_expression = true,
      .run = run_eval};
}

}  // namespace sente::app
