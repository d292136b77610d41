#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "manual/manual.h"
#include "sente/internal/build.h"

namespace sente::app {
namespace {

// Lines that roff prints as they are, so that examples can be copied.
std::string literal(const std::string& text) {
  std::string lines;
  for (const absl::string_view line : absl::StrSplit(text, '\n')) {
    lines += "\\&" +
             absl::StrReplaceAll(line, {{"\\", "\\e"},
                                        {"-", "\\-"},
                                        {"'", "\\(aq"},
                                        {"`", "\\(ga"},
                                        {"^", "\\(ha"},
                                        {"~", "\\(ti"}}) +
             "\n";
  }
  return lines;
}

std::string item(const std::string& term, const std::string& meaning) {
  return ".TP\n\\fB" + literal(term) + "\\fR" + literal(meaning);
}

std::string unfilled(std::string text) {
  if (text.ends_with('\n')) text.pop_back();
  return text.empty() ? "" : ".PP\n.nf\n" + literal(text) + ".fi\n";
}

std::string flag_items(const std::vector<Flag>& flags) {
  std::string text;
  for (const Flag& flag : flags) text += item(flag.name + " " + flag.value, flag.help);
  return text;
}

std::string term_items(const std::vector<Term>& terms) {
  std::string text;
  for (const Term& term : terms) text += item(term.name, term.meaning);
  return text;
}

}  // namespace

std::string man_page(const Contents& contents) {
  std::string page = ".TH SENTE 1 \"\" \"sente " SENTE_VERSION
                     "\"\n.nh\n.ad l\n"
                     ".SH NAME\nsente \\- solve combinatorial games exactly\n"
                     ".SH SYNOPSIS\n\\fBsente\\fR COMMAND [ARGUMENTS] [FLAGS]\n"
                     ".SH DESCRIPTION\n" +
                     literal(
                         "sente finds the canonical value of a position, who wins it, and the best "
                         "moves. The players are Left and Right, and whoever cannot move loses.") +
                     ".SH COMMANDS\n";
  for (const Command& command : contents.commands) {
    page += ".SS\n" + literal("sente " + command.name + " " + command.operands) +
            literal(command.summary + ".") + unfilled(command.details) + flag_items(command.flags);
  }
  page += ".SH FLAGS OF EVERY COMMAND\n" + flag_items(contents.common_flags) + ".SH RULESETS\n" +
          literal("'sente rulesets NAME' gives the rules, the syntax and an example.");
  for (const RulesetInfo& info : contents.rulesets) page += item(info.name, info.summary);
  return page + ".SH ENVIRONMENT\n" + term_items(environment_variables()) + ".SH EXIT STATUS\n" +
         term_items(exit_codes()) + ".SH EXAMPLES\n" +
         unfilled(
             "sente solve domineering 4x5\n"
             "sente outcome domineering 5x5 + nim 3 + value -1/2\n"
             "sente table domineering 2x1..10 --format csv\n"
             "sente eval '{2|-1} + ^'\n"
             "sente new mygame && sente solve --plugin mygame.cpp mygame 4x4") +
         ".SH SEE ALSO\n" +
         literal("The manual in share/doc/sente, under the same prefix as sente.");
}

}  // namespace sente::app
