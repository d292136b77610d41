#include "calculator/help.h"

#include "calculator/evaluator.h"
#include "sente/error.h"
#include "sente/internal/text.h"

namespace sente::internal {
namespace {

constexpr std::string_view kSyntax =
    R"(Games           3  -5/8  *2  ^  vv*  1/2^*2  +-1  {0,*|-1}  {1||0|-1}  Tiny(2)  ^<2>  ^[3]
Loopy games     on  off  2over  dud  ^[on]  ^<on>  {0,pass|0}  a{1||a|0}  1 & 0
Surreals        1/3  omega  ω^2-1/ω  {0,1,2,...|ω}  {ω|0}  ω + *  *ω
Operators       +  -  +-  ×  /  ==  !=  <  <=  >  >=
                <> is "confused with"; !<= is "greater than or confused with"; !>= is its mirror
Lines           G = {2|1}; G + G   # a comment.  _ is the last result
Lists           [1,*]  1..5  L[1]  [nim(n) for n in 1..5 if n > 2]
Functions, each with its own "help NAME":)";

std::string overview() {
  constexpr std::size_t kIndent = 18;
  constexpr std::size_t kWidth = 96;
  std::string text(kSyntax);
  for (const Topic& topic : topics()) {
    std::string line = "  " + std::string(topic.title);
    line.resize(kIndent - 1, ' ');
    for (const Function& function : topic.functions) {
      if (line.size() + function.name.size() >= kWidth) {
        text += "\n" + line;
        line.assign(kIndent - 1, ' ');
      }
      line += " " + std::string(function.name);
    }
    text += "\n" + line;
  }
  return text;
}

// The example is run, so what help shows is what the function does.
std::string about(const Function& function, const Workspace& workspace) {
  std::string text = std::string(function.name) + "(" + std::string(function.parameters) + ")\n  " +
                     std::string(function.summary) + "\n  > " + std::string(function.example);
  if (function.name == "game" && !workspace.positions.value && !workspace.positions.any_value)
    return text;
  const auto answer = Calculator(workspace.store, workspace.positions).evaluate(function.example);
  for (const char c : answer ? "\n" + to_string(*answer) : "")
    text += c == '\n' ? "\n  " : std::string(1, c);
  return text;
}

}  // namespace

std::string help(std::string_view topic, const Workspace& workspace) {
  constexpr std::string_view kWrapping = " \t\r()\"'";
  const std::size_t from = topic.find_first_not_of(kWrapping);
  if (from == std::string_view::npos) return overview();
  topic = topic.substr(from, topic.find_last_not_of(kWrapping) + 1 - from);
  if (topic == "omega" || topic == "for" || topic == "help") return overview();
  const bool is_ruleset = workspace.positions.is_ruleset && workspace.positions.is_ruleset(topic);
  if (const Function* function = find_function(is_ruleset ? "game" : topic).first) {
    return about(*function, workspace);
  }
  throw InputError("there is no help on " + internal::quoted(topic) +
                   did_you_mean(topic, callable_names(workspace)) +
                   "; 'help' alone lists everything");
}

}  // namespace sente::internal
