#include "calculator/respelling.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>

namespace sente::internal {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr auto kSpellings = std::to_array<Spelling>({
    {"↑", "^"},      {"↓", "v"},      {"⇑", "^^"},     {"⇓", "vv"},  {"∗", "*"},   {"⋆", "*"},
    {"★", "*"},      {"±", "+-"},     {"−", "-"},      {"–", "-"},   {"·", "×"},   {"⋅", "×"},
    {"÷", "/"},      {"ω", "omega"},  {"≤", "<="},     {"≥", ">="},  {"≠", "!="},  {"∣", "|"},
    {"‖", "||"},     {"∥", "||"},     {"⧐", "!<="},    {"▷", "!<="}, {"⊳", "!<="}, {"⧏", "!>="},
    {"◁", "!>="},    {"⊲", "!>="},    {"…", "..."},    {"“", "\""},  {"”", "\""},  {"\u00a0", " "},
    {"\u2009", " "}, {"\u202f", " "}, {"\ufeff", " "},
});
constexpr auto kVulgarFractions = std::to_array<Spelling>(
    {{"½", "12"}, {"¼", "14"}, {"¾", "34"}, {"⅛", "18"}, {"⅜", "38"}, {"⅝", "58"}, {"⅞", "78"}});
constexpr auto kSuperscripts =
    std::to_array<std::string_view>({"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"});
constexpr auto kSubscripts =
    std::to_array<std::string_view>({"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"});

// LaTeX's commands, without their backslashes. Those that only size or space things mean nothing.
// clang-format off
constexpr auto kCommands = std::to_array<Spelling>({
    {"uparrow", "^"}, {"downarrow", "v"}, {"Uparrow", "^^"}, {"Downarrow", "vv"},
    {"ast", "*"}, {"star", "*"}, {"pm", "+-"}, {"cdot", "×"}, {"times", "×"}, {"div", "/"},
    {"omega", "omega"}, {"le", "<="}, {"leq", "<="}, {"leqslant", "<="}, {"ge", ">="},
    {"geq", ">="}, {"geqslant", ">="}, {"ne", "!="}, {"neq", "!="}, {"nleq", "!<="},
    {"ngeq", "!>="}, {"rhd", "!<="}, {"lhd", "!>="}, {"mid", "|"}, {"vert", "|"}, {"Vert", "||"},
    {"parallel", "||"}, {"|", "||"}, {"{", "{"}, {"}", "}"}, {"lbrace", "{"}, {"rbrace", "}"},
    {"&", "&"}, {"dots", "..."}, {"ldots", "..."}, {"cdots", "..."}, {"sqrt", kRootSign},
    {"frac", kFractionSign}, {"tfrac", kFractionSign}, {"dfrac", kFractionSign},
    {"left", ""}, {"right", ""}, {"middle", ""}, {"big", ""}, {"bigl", ""}, {"bigm", ""},
    {"bigr", ""}, {"Big", ""}, {"Bigl", ""}, {"Bigm", ""}, {"Bigr", ""}, {"displaystyle", ""},
    {"(", ""}, {")", ""}, {"[", ""}, {"]", ""}, {"!", " "}, {",", " "}, {":", " "}, {";", " "},
    {" ", " "}, {"quad", " "}, {"qquad", " "},
});
// clang-format on
// These commands stand for their one argument.
constexpr auto kWrappers = std::to_array<std::string_view>(
    {"mathrel", "mathbin", "mathord", "mathbf", "mathrm", "mathsf", "mathit", "text", "textbf",
     "textsc", "operatorname", "boldsymbol"});

class Respeller {
 public:
  explicit Respeller(std::string_view typed) : rest_(typed) {
    // In a line of LaTeX, a caret is always a superscript.
    char quote = 0;
    for (std::size_t i = 0; i < typed.size(); ++i) {
      is_latex_ |= quote == 0 && (typed[i] == '\\' || typed[i] == '$');
      quote = quote_after(quote, typed.substr(0, i + 1));
    }
  }

  // Goes on until the text is longer than `length`. Returns how much is left, counting from the
  // last symbol that it took.
  std::size_t run(std::size_t length) {
    while (!rest_.empty()) {
      const std::size_t left = rest_.size();
      step();
      if (out_.text.size() > length) return left;
    }
    return 0;
  }

  Respelt result() { return std::move(out_); }

 private:
  // What ends the text or the comment that is open after the last byte of `text`, or 0.
  static char quote_after(char quote, std::string_view text) {
    const char c = text.back();
    if (quote != 0) return c == quote ? '\0' : quote;
    if (c == '#' || text.ends_with("//")) return '\n';
    return c == '"' || c == '\'' ? c : '\0';
  }

  bool take(std::string_view symbol) {
    if (!rest_.starts_with(symbol)) return false;
    rest_.remove_prefix(symbol.size());
    return true;
  }

  std::string_view take_while(bool (*test)(unsigned char)) {
    const std::size_t length = std::ranges::find_if_not(rest_, test) - rest_.begin();
    return std::exchange(rest_, rest_.substr(length)).substr(0, length);
  }

  void skip_blanks() { take_while(absl::ascii_isblank); }
  char next() const { return rest_.empty() ? '\0' : rest_[0]; }

  // The offset of the last byte that is no space, or npos.
  std::size_t last_mark() const { return out_.text.find_last_not_of(' '); }
  bool last_mark_is(std::string_view bytes) const {
    const std::size_t at = last_mark();
    return at != std::string::npos && bytes.find(out_.text[at]) != std::string_view::npos;
  }

  void step() {
    if (quote_ == 0 && (take_latex() || take_unicode())) return;
    if (quote_ == '"' && (take("“") || take("”"))) {
      out_.text += '"';
    } else {
      out_.text += rest_[0];
      rest_.remove_prefix(1);
    }
    const char last = out_.text.back();
    quote_ = quote_after(quote_, out_.text);
    if (quote_ != 0) return;
    if (last == '{') hidden_.push_back(false);
    if (last == '}' && !hidden_.empty()) hidden_.pop_back();
    if (last == '^') put_order(take_small(kSuperscripts));
    if (last == ')') put_small_exponent();
  }

  std::string take_small(std::span<const std::string_view> small_digits) {
    std::string digits;
    for (;;) {
      const auto found = std::ranges::find_if(small_digits, [&](auto one) { return take(one); });
      if (found == small_digits.end()) return digits;
      digits += static_cast<char>('0' + (found - small_digits.begin()));
    }
  }

  void put_order(const std::string& order) {
    if (!order.empty()) out_.text += order[0] == '[' ? order : "<" + order + ">";
  }

  void put_small_exponent() {
    if (const std::string digits = take_small(kSuperscripts); !digits.empty()) {
      out_.text += "^" + digits;
    }
  }

  void put_stack(std::string_view above, std::string_view below) {
    if (last_mark_is("0123456789")) out_.text.resize(last_mark() + 1);
    for (const std::string_view part : {kStack, above, kStackBar, below}) out_.text += part;
  }

  void put_arrow(std::string_view arrow, bool as_printed) {
    if (!as_printed) out_.arrows.push_back(out_.text.size());
    out_.text += arrow;
    std::string order = take_small(kSuperscripts);
    if (order.empty()) order = take_small(kSubscripts);
    put_order(order.empty() ? take_script() : order);
  }

  // The n, [n], on or [on] in the script of an arrow.
  std::string take_script() {
    const std::string_view before = rest_;
    if (take("_") || ((is_latex_ || rest_.starts_with("^{")) && take("^"))) {
      if (absl::ascii_isdigit(next())) return std::string(take_while(absl::ascii_isdigit));
      std::string script;
      for (int open = take("{") ? 1 : 0; open > 0 && !rest_.empty();) {
        if (take("{")) {
          ++open;
        } else if (take("}")) {
          if (--open == 0 && !script.empty()) return script;
        } else if (take("\\")) {
          if (std::ranges::count(kWrappers, take_while(absl::ascii_isalpha)) == 0) break;
        } else if (absl::ascii_isalnum(next()) || next() == '[' || next() == ']') {
          script += next();
          rest_.remove_prefix(1);
        } else {
          break;
        }
      }
    }
    rest_ = before;
    return "";
  }

  bool take_unicode() {
    if (absl::ascii_isascii(next())) return false;
    if (const std::string digits = take_small(kSubscripts); !digits.empty()) {
      out_.text += "_{" + digits + "}";
      return true;
    }
    const auto is_next = [&](const Spelling& known) { return take(known.first); };
    if (const auto* found = std::ranges::find_if(kVulgarFractions, is_next);
        found != kVulgarFractions.end()) {
      put_stack(found->second.substr(0, 1), found->second.substr(1));
      return true;
    }
    const auto* found = std::ranges::find_if(kSpellings, is_next);
    if (found == kSpellings.end()) return false;
    if (found->second == "^" || found->second == "v") {
      put_arrow(found->second, false);
    } else {
      out_.text += found->second;
    }
    if (found->second == "omega") put_small_exponent();
    if (found->second == "\"") quote_ = '"';
    return true;
  }

  bool take_latex() {
    if (next() == '\\') return take_command(false);
    if (next() == '{') return take_braced_symbol();
    if (next() == '}' && !hidden_.empty() && hidden_.back()) {
      hidden_.pop_back();
      return take("}");
    }
    if (take("$")) return true;
    if (is_latex_ && take("~")) {
      out_.text += ' ';
      return true;
    }
    if (next() != '^' || out_.text.empty() || rest_.size() == 1) return false;
    const char base = out_.text.back();
    const bool raises =
        rest_[1] == '{' ||
        (is_latex_ && (rest_[1] == '\\' || rest_[1] == '-' || absl::ascii_isalnum(rest_[1])));
    if (!raises || !(absl::ascii_isalnum(base) || base == '}' || base == ')')) return false;
    out_.text += kPowerSign;
    return take("^");
  }

  // LaTeX puts a symbol in braces so as to set it with no space around it.
  bool take_braced_symbol() {
    if (const bool tiny = take("{+}_"); tiny || take("{-}_")) {
      out_.text += tiny ? kTinySign : kMinySign;
      return true;
    }
    const bool is_argument = out_.text.ends_with('_') || out_.text.ends_with(kTinySign) ||
                             out_.text.ends_with(kMinySign);
    if (is_argument || !rest_.starts_with("{\\")) return false;
    for (const std::string_view symbol : {"{\\uparrow}", "{\\downarrow}", "{\\Uparrow}",
                                          "{\\Downarrow}", "{\\ast}", "{\\star}", "{\\pm}"}) {
      if (rest_.starts_with(symbol)) return take("{") && take_command(true);
    }
    return false;
  }

  bool take_command(bool braced) {
    const std::string_view before = rest_;
    take("\\");
    std::string_view name = take_while(absl::ascii_isalpha);
    if (name.empty() && !rest_.empty()) name = std::exchange(rest_, rest_.substr(1)).substr(0, 1);
    if (braced) take("}");
    if (std::ranges::count(kWrappers, name) != 0 && take("{")) {
      hidden_.push_back(true);
      return true;
    }
    const auto* found = std::ranges::find(kCommands, name, &Spelling::first);
    if (found == kCommands.end()) {
      rest_ = before;
      return false;
    }
    if (absl::ascii_isalpha(name[0])) skip_blanks();
    put_command(found->second, braced);
    // Two words must not run together.
    if ((found->second == "omega" && absl::ascii_isalnum(next())) ||
        (found->second == "v" && absl::ascii_isalpha(next()))) {
      out_.text += ' ';
    }
    return true;
  }

  void put_command(std::string_view symbol, bool braced) {
    if (symbol == kFractionSign && take_stack()) return;
    const bool is_arrow = symbol.starts_with('^') || symbol.starts_with('v');
    // A space means nothing in LaTeX, but 2 \ast 3 stays as ambiguous as 2 * 3.
    if ((is_arrow || (symbol == "*" && !absl::ascii_isdigit(next()))) &&
        last_mark_is("0123456789^v")) {
      out_.text.resize(last_mark() + 1);
    }
    if (is_arrow && symbol.size() == 1) return put_arrow(symbol, braced);
    if (symbol == "omega" && !out_.text.empty() && absl::ascii_isalpha(out_.text.back())) {
      out_.text += ' ';
    }
    out_.text += symbol;
  }

  // Takes the arguments of \frac, if both are digits.
  bool take_stack() {
    const std::string_view before = rest_;
    const auto digits = [&]() -> std::string_view {
      skip_blanks();
      if (absl::ascii_isdigit(next())) return std::exchange(rest_, rest_.substr(1)).substr(0, 1);
      const std::string_view all = take("{") ? take_while(absl::ascii_isdigit) : "";
      return take("}") ? all : "";
    };
    const std::string_view above = digits();
    const std::string_view below = above.empty() ? "" : digits();
    if (below.empty()) {
      rest_ = before;
      return false;
    }
    put_stack(above, below);
    if (absl::ascii_isdigit(next())) out_.text += ' ';
    return true;
  }

  std::string_view rest_;
  Respelt out_;
  bool is_latex_ = false;
  char quote_ = 0;
  std::vector<bool> hidden_;  // For each open brace, whether it is a wrapper's.
};

}  // namespace

Respelt respell(std::string_view typed) {
  Respeller respeller(typed);
  respeller.run(SIZE_MAX);
  return respeller.result();
}

std::size_t offset_as_typed(std::string_view typed, std::size_t offset) {
  return typed.size() - Respeller(typed).run(offset);
}

}  // namespace sente::internal
