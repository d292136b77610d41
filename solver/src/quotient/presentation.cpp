#include "quotient/presentation.h"

#include <algorithm>
#include <string_view>
#include <vector>

namespace sente::internal {
namespace {

// Generators by their indices, ascending.
using Letters = std::vector<std::size_t>;

Letters letters_of(const Monoid& monoid, Element x) {
  Letters letters;
  for (; x != kIdentity; x = monoid.rest(x)) letters.push_back(monoid.highest(x));
  std::ranges::reverse(letters);
  return letters;
}

std::string script(char mark, std::size_t number, Notation notation) {
  const std::string digits = std::to_string(number);
  return mark + (notation == Notation::kLatex && number > 9 ? "{" + digits + "}" : digits);
}

std::string spell(const Letters& letters, Notation notation) {
  constexpr std::string_view kAlphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  std::string text;
  for (auto run = letters.begin(); run != letters.end();) {
    const auto end = std::upper_bound(run, letters.end(), *run);
    text += kAlphabet[*run % kAlphabet.size()];
    if (*run >= kAlphabet.size()) text += script('_', *run / kAlphabet.size(), notation);
    if (end - run > 1) text += script('^', end - run, notation);
    run = end;
  }
  return text.empty() ? "1" : text;
}

// Whether x's least sum and a generator that is no lower than its heaps make a least sum.
bool extends(const Monoid& monoid, Element x, std::size_t generator) {
  const Element product = monoid.generators()[generator].action[x];
  return product != kIdentity && monoid.highest(product) == generator && monoid.rest(product) == x;
}

bool needs_relation(const Monoid& monoid, Element x, std::size_t generator) {
  if (extends(monoid, x, generator)) return false;
  Element passed = kIdentity;
  for (; x != kIdentity; x = monoid.rest(x)) {
    if (!extends(monoid, monoid.times(monoid.rest(x), passed), generator)) return false;
    passed = monoid.generators()[monoid.highest(x)].action[passed];
  }
  return true;
}

}  // namespace

std::string word_of(const Monoid& monoid, Element x, Notation notation) {
  return spell(letters_of(monoid, x), notation);
}

MisereQuotient::Presentation presentation_of(const Monoid& monoid, Notation notation) {
  MisereQuotient::Presentation result;
  std::string generators;
  std::string relations;
  for (std::size_t g = 0; g < monoid.generators().size(); ++g) {
    result.generators.push_back(spell({g}, notation));
    generators += (g == 0 ? "" : ",") + result.generators.back();
    for (Element x = 1; x < monoid.order() && monoid.highest(x) <= g; ++x) {
      if (!needs_relation(monoid, x, g)) continue;
      Letters product = letters_of(monoid, x);
      product.push_back(g);
      result.relations.push_back(
          {spell(product, notation), word_of(monoid, monoid.generators()[g].action[x], notation)});
      const auto& [from, to] = result.relations.back();
      relations += (relations.empty() ? "" : ", ") + from + "=" + to;
    }
  }
  result.text = notation == Notation::kLatex
                    ? "\\langle " + generators + " \\mid " + relations + " \\rangle"
                    : "<" + generators + " | " + relations + ">";
  return result;
}

}  // namespace sente::internal
