#include "proof/plain_rules.h"

#include <absl/strings/escaping.h>

#include "sente/error.h"

namespace sente::app {

using internal::Bytes;
using internal::Option;
using internal::RulesetAccess;

PlainRules::PlainRules(Ruleset ruleset, std::string start, bool trusts_hooks)
    : ruleset_(std::move(ruleset)),
      rules_(RulesetAccess::rules(ruleset_)),
      start_(std::move(start)),
      trusts_hooks_(trusts_hooks) {}

// The format gives a meaning to an empty word and to "-", so those get a mark that reads as
// nothing.
std::string PlainRules::encoded(std::string_view text) {
  std::string word = text.empty() || text == "-" ? "%" : "";
  for (const char c : text) {
    const bool is_plain = c > ' ' && c <= '~' && c != '%' && c != '+';
    word += is_plain ? std::string{c} : "%" + absl::BytesToHexString({&c, 1});
  }
  return word;
}

std::string PlainRules::decoded(std::string_view word) {
  std::string text;
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (word[i] != '%') {
      text += word[i];
    } else if (i + 2 < word.size()) {
      text += absl::HexStringToBytes({&word[i + 1], 2});
      i += 2;
    }
  }
  return text;
}

std::string PlainRules::text_of(const Ruleset& ruleset, const Option& sum) {
  std::string text;
  for (const Bytes& summand : sum) {
    text += (text.empty() ? "" : "+") + encoded(RulesetAccess::rules(ruleset).print(summand));
  }
  return text.empty() ? "+" : text;
}

Option PlainRules::sum_of(const Ruleset& ruleset, std::string_view position) {
  Option sum;
  for (const std::string_view word : referee::fields(position, '+')) {
    for (Bytes& summand : RulesetAccess::rules(ruleset).read(decoded(word))) {
      sum.push_back(std::move(summand));
    }
  }
  return sum;
}

void PlainRules::validate(const std::string& position) const {
  try {
    sum_of(ruleset_, position);
  } catch (const InputError& error) {
    throw referee::Refusal(error.what());
  }
}

// That a game is impartial is a claim too, which is checked wherever the proof goes.
std::vector<Option> PlainRules::options_of(const Bytes& position, Player player) const {
  auto listed = rules_.options(position, player, Position::kMaxOptions);
  if (!listed) {
    throw LimitError(LimitError::Kind::kSize, "a position has too many moves for a certificate");
  }
  if (rules_.is_impartial()) {
    std::vector<Option> own = *listed;
    auto others = rules_.options(position, opponent(player), own.size());
    std::ranges::sort(own);
    if (others) std::ranges::sort(*others);
    referee::require(own == others, "the ruleset says that it is impartial, but it is not");
  }
  return *std::move(listed);
}

void PlainRules::options(const std::string& position, referee::Player player,
                         const referee::Emit& emit) const {
  const Option sum = sum_of(ruleset_, position);
  for (std::size_t i = 0; i < sum.size(); ++i) {
    for (const Option& option : options_of(sum[i], from_referee(player))) {
      Option after = sum;
      const auto place = after.erase(after.begin() + static_cast<std::ptrdiff_t>(i));
      after.insert(place, option.begin(), option.end());
      emit(text_of(ruleset_, after));
    }
  }
}

// A step is about a component, which must therefore split into itself.
void PlainRules::split_fully(const Bytes& position, int depth, const referee::Emit& emit) const {
  constexpr int kDeepest = 64;
  const std::string text = text_of(ruleset_, {position});
  if (!trusts_hooks_ || depth == kDeepest) return emit(text);
  const Option parts = rules_.split(position);
  if (parts.size() == 1 && text_of(ruleset_, parts) == text) return emit(text);
  for (const Bytes& part : sum_of(ruleset_, text_of(ruleset_, parts))) {
    split_fully(part, depth + 1, emit);
  }
}

void PlainRules::split(const std::string& position, const referee::Emit& emit) const {
  for (const Bytes& summand : sum_of(ruleset_, position)) split_fully(summand, 0, emit);
}

referee::Shape PlainRules::shape(const std::string& component) const {
  const int sign = rules_.is_impartial() ? 0 : 1;
  if (!trusts_hooks_) return {component, sign};
  const Option sum = sum_of(ruleset_, component);
  referee::require(sum.size() == 1, "the ruleset reads as a sum what it printed as one position");
  auto [normal, negated] = rules_.normalise(sum[0]);
  // The hook does not say which positions are their own negatives, which play would need to know.
  // So a position and its negative are kept apart.
  return {normal + (negated && sign != 0 ? '-' : '+'), sign};
}

}  // namespace sente::app
