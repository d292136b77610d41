#include "io/escape.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include <algorithm>
#include <array>
#include <utility>

#include "io/decoder.h"

namespace sente::app {

namespace {

// pdfLaTeX knows these only in mathematics.
constexpr auto kMathSigns =
    std::to_array<std::pair<const char*, const char*>>({{"α", "\\alpha"},      {"β", "\\beta"},
                                                        {"γ", "\\gamma"},      {"δ", "\\delta"},
                                                        {"ε", "\\varepsilon"}, {"ζ", "\\zeta"},
                                                        {"η", "\\eta"},        {"θ", "\\theta"},
                                                        {"ι", "\\iota"},       {"κ", "\\kappa"},
                                                        {"λ", "\\lambda"},     {"μ", "\\mu"},
                                                        {"ν", "\\nu"},         {"ξ", "\\xi"},
                                                        {"π", "\\pi"},         {"ρ", "\\rho"},
                                                        {"σ", "\\sigma"},      {"τ", "\\tau"},
                                                        {"υ", "\\upsilon"},    {"φ", "\\varphi"},
                                                        {"χ", "\\chi"},        {"ψ", "\\psi"},
                                                        {"ω", "\\omega"},      {"Γ", "\\Gamma"},
                                                        {"Δ", "\\Delta"},      {"Θ", "\\Theta"},
                                                        {"Λ", "\\Lambda"},     {"Ξ", "\\Xi"},
                                                        {"Π", "\\Pi"},         {"Σ", "\\Sigma"},
                                                        {"Φ", "\\Phi"},        {"Ψ", "\\Psi"},
                                                        {"Ω", "\\Omega"},      {"≤", "\\le"},
                                                        {"≥", "\\ge"},         {"≠", "\\ne"},
                                                        {"≈", "\\approx"},     {"≡", "\\equiv"},
                                                        {"∗", "\\ast"},        {"∞", "\\infty"},
                                                        {"↑", "\\uparrow"},    {"↓", "\\downarrow"},
                                                        {"⇑", "\\Uparrow"},    {"⇓", "\\Downarrow"},
                                                        {"∥", "\\parallel"},   {"‖", "\\Vert"},
                                                        {"∈", "\\in"},         {"∅", "\\emptyset"},
                                                        {"⇒", "\\Rightarrow"}, {"−", "-"}});

std::string with_math_signs(std::string text) {
  if (std::ranges::all_of(text, absl::ascii_isascii)) return text;
  for (const auto& [sign, command] : kMathSigns) {
    absl::StrReplaceAll({{sign, "\\ensuremath{" + std::string(command) + "}"}}, &text);
  }
  return text;
}

}  // namespace

std::string on_one_line(std::string_view text) {
  std::string line(text);
  std::ranges::replace_if(line, absl::ascii_iscntrl, ' ');
  return line;
}

std::string xml_text(std::string_view text) {
  std::string line = on_one_line(text);
  if (!is_utf8(line)) {
    std::ranges::replace_if(
        line, [](char byte) { return (byte & 0x80) != 0; }, '?');
  }
  return absl::StrReplaceAll(
      line, {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}});
}

// A typewriter font has every ASCII character in its place; the usual roman one lacks several.
std::string latex_text(std::string_view text, bool is_code) {
  std::string out;
  char last = '\0';
  for (const char letter : on_one_line(text)) {
    const auto among = [&](std::string_view some) { return some.find(letter) != some.npos; };
    if (among("#$%&") || (letter == '_' && !is_code)) {
      out += {'\\', letter};
    } else if (among("\\{}^~_") || (!is_code && among("<>|\"`"))) {
      const std::string symbol = "\\symbol{" + std::to_string(letter) + "}";
      out += is_code ? symbol : "\\texttt{" + symbol + "}";
    } else {
      // Braces keep a ligature from forming, and a row's start from joining the \\ before it.
      const bool may_join = letter == '`' || (letter == last && among("-',<>"));
      if (out.empty() ? !is_code && among("[*") : may_join) out += "{}";
      out += letter;
    }
    last = letter;
  }
  return with_math_signs(is_code ? "\\texttt{" + out + "}" : out);
}

std::string shell_word(const std::string& text) {
  const bool plain = !text.empty() && std::ranges::all_of(text, [](unsigned char letter) {
    return absl::ascii_isalnum(letter) ||
           std::string_view("+,-./:").find(letter) != std::string::npos;
  });
  return plain ? text : "'" + absl::StrReplaceAll(text, {{"'", "'\\''"}}) + "'";
}

}  // namespace sente::app
