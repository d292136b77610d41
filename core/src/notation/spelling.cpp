#include "notation/spelling.h"

#include <cstdlib>

namespace sente::internal {
namespace {

std::string spell_ups(const Uptimal& uptimal, Notation notation) {
  if (uptimal.digits.empty()) return "";
  const bool latex = notation == Notation::kLatex;
  const bool up = uptimal.digits.back() > 0;
  std::string arrow = up ? "^" : "v";
  if (latex) arrow = up ? "{\\uparrow}" : "{\\downarrow}";
  if (uptimal.digits.size() > 1) {
    const std::string order = std::to_string(uptimal.digits.size());
    if (!latex) return arrow + (uptimal.is_nth() ? "<" + order + ">" : "[" + order + "]");
    return arrow + (up ? "^{" : "_{") + (uptimal.is_nth() ? order : "[" + order + "]") + "}";
  }
  const std::int64_t count = std::abs(uptimal.digits[0]);
  if (count != 2) return count == 1 ? arrow : arrow + std::to_string(count);
  if (!latex) return arrow + arrow;
  return up ? "{\\Uparrow}" : "{\\Downarrow}";
}

std::string spell_star(std::uint64_t nimber, Notation notation) {
  if (nimber == 0) return "";
  return (notation == Notation::kLatex ? "{\\ast}" : "*") +
         (nimber > 1 ? std::to_string(nimber) : "");
}

}  // namespace

const Symbols& symbols_of(Notation notation) {
  static constexpr Symbols kPlain{"{", "}", "+-", "Tiny(", "Miny(", ")"};
  static constexpr Symbols kLatex{"\\{", "\\}", "{\\pm}", "{+}_{", "{-}_{", "}"};
  return notation == Notation::kLatex ? kLatex : kPlain;
}

std::string spell_bars(int count, Notation notation) {
  std::string bars(count, '|');
  if (notation != Notation::kLatex) return bars;
  return count == 1 ? " \\mid " : " \\mathrel{" + bars + "} ";
}

std::string spell_number(const Dyadic& x, Notation notation) {
  if (notation != Notation::kLatex || x.is_integer()) return x.to_string();
  const std::string text = (x.sign() < 0 ? -x : x).to_string();
  const std::size_t slash = text.find('/');
  return (x.sign() < 0 ? "-\\frac{" : "\\frac{") + text.substr(0, slash) + "}{" +
         text.substr(slash + 1) + "}";
}

bool has_spelling(const Dyadic& x, const Uptimal& uptimal, Notation notation) {
  if (notation != Notation::kBraces) {
    return uptimal.digits.size() < 2 || uptimal.is_nth() || uptimal.is_sum();
  }
  if (uptimal.digits.size() > 1) return false;
  const std::int64_t ups = uptimal.digits.empty() ? 0 : std::abs(uptimal.digits[0]);
  // Braces for many ups are too deep to read, and for a large nimber too long; a sum is neither.
  if (ups > 4 || uptimal.nimber > 3) return true;
  if (ups == 0) return x == 0 || uptimal.nimber == 0;
  return ups == 1 && x == 0 && uptimal.nimber == 0;
}

std::string spell_uptimal(const Dyadic& x, const Uptimal& uptimal, Notation notation) {
  std::string text = x != 0 ? spell_number(x, notation) : "";
  for (const std::string& part :
       {spell_ups(uptimal, notation), spell_star(uptimal.nimber, notation)}) {
    if (notation == Notation::kBraces && !text.empty() && !part.empty()) text += '+';
    text += part;
  }
  return text.empty() ? "0" : text;
}

}  // namespace sente::internal
