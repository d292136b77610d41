// Any ruleset as the referee's rules, so that a certificate can be checked against its `options`.
#pragma once

#include <string>
#include <string_view>

#include "referee/rules.h"
#include "sente/internal/rules/any_rules.h"

namespace sente::app {

// A position is the text of its summands, each percent-encoded, joined by '+'.
class PlainRules final : public referee::Rules {
 public:
  // Ends the name of a ruleset whose certificate relies on its split and normalise hooks.
  static constexpr std::string_view kWithHooks = "/hooks";

  PlainRules(Ruleset ruleset, std::string start, bool trusts_hooks);

  static std::string encoded(std::string_view text);
  static std::string decoded(std::string_view word);
  static std::string text_of(const Ruleset& ruleset, const internal::Option& sum);
  static internal::Option sum_of(const Ruleset& ruleset, std::string_view position);

  std::string start() const override { return start_; }
  void validate(const std::string& position) const override;
  void options(const std::string& position, referee::Player player,
               const referee::Emit& emit) const override;
  void split(const std::string& position, const referee::Emit& emit) const override;
  referee::Shape shape(const std::string& component) const override;

 private:
  std::vector<internal::Option> options_of(const internal::Bytes& position, Player player) const;
  void split_fully(const internal::Bytes& position, int depth, const referee::Emit& emit) const;

  Ruleset ruleset_;
  const internal::AnyRules& rules_;
  std::string start_;
  bool trusts_hooks_;
};

inline Player from_referee(referee::Player player) {
  return player == referee::kLeft ? Player::kLeft : Player::kRight;
}
inline referee::Player to_referee(Player player) {
  return player == Player::kLeft ? referee::kLeft : referee::kRight;
}

}  // namespace sente::app
