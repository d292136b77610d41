#include "sente/check.h"

#include <algorithm>
#include <set>

#include "check/claims.h"
#include "sente/error.h"
#include "sente/internal/rules/foreign_exceptions.h"
#include "sente/random.h"

namespace sente {
namespace internal {
namespace {

constexpr int kMostSize = 64;
constexpr std::size_t kLongestGame = 200;
// A size is given up after the naive engine has failed on it this often.
constexpr int kMostOverruns = 2;

class Checker {
 public:
  Checker(GameStore& games, const Ruleset& ruleset, const CheckOptions& options)
      : games_(games),
        ruleset_(ruleset),
        rules_(RulesetAccess::rules(ruleset)),
        options_(options),
        random_(options.seed) {}

  CheckReport run() {
    const int games_per_size = std::max(1, options_.games / 32);
    int most_size = kMostSize;
    for (int game = 0, overruns = 0; game < options_.games && !report_.failure; ++game) {
      const int planned = 1 + game / games_per_size;
      const int size =
          planned <= most_size ? planned : random_.between(most_size / 2 + 1, most_size);
      if (test_game(random_game(size)) || ++overruns < kMostOverruns) continue;
      most_size = std::max(1, std::min(most_size, size) - 1);
      overruns = 0;
    }
    for (const Claim& claim : claims_of(rules_)) {
      if (applied_.contains(claim.name)) report_.claims.emplace_back(claim.name);
    }
    return report_;
  }

 private:
  std::vector<Bytes> next_positions(const Bytes& position) const {
    std::vector<Bytes> next;
    for (const Player player : kPlayers) {
      for (const Option& option :
           rules_.options(position, player, options_.naive_steps).value_or(std::vector<Option>())) {
        next.insert(next.end(), option.begin(), option.end());
      }
    }
    return next;
  }

  // The positions of one game, the last first. Without a generate hook, it is just the last `size`.
  std::vector<Bytes> random_game(int size) {
    const std::optional<Bytes> made = rules_.generate(random_, size);
    if (!made && options_.example.empty()) {
      throw InputError(ruleset_.name() + " needs a generate hook or an example, to be checked");
    }
    std::vector<Bytes> game = made ? Option{*made} : rules_.read(options_.example);
    while (game.size() < (rules_.is_loopy() ? 2 : kLongestGame)) {
      const std::vector<Bytes> next = next_positions(game.back());
      if (next.empty()) break;
      game.push_back(next[random_.next() % next.size()]);
    }
    std::ranges::reverse(game);
    if (!made && !rules_.is_loopy()) game.resize(std::min<std::size_t>(game.size(), size));
    return game;
  }

  Finding test(const Claim& claim, const Bytes& position) {
    games_.budget().check();
    if (!options_.tests_reading && claim.name == kReading) return std::nullopt;
    return claim.test({games_, ruleset_, rules_, *naive_, position});
  }

  bool holds(const Claim& claim, const Bytes& position) {
    const Finding finding = test(claim, position);
    if (finding) applied_.insert(claim.name);
    if (!finding || finding->empty()) return true;
    report_failure(claim, position, *finding);
    return false;
  }

  void report_failure(const Claim& claim, Bytes position, std::string fault) {
    std::set<Bytes> seen{position};
    for (bool shrunk = true; shrunk && seen.size() < kLongestGame;) {
      std::vector<Bytes> smaller = rules_.is_loopy() ? Option() : rules_.split(position);
      for (Bytes& next : next_positions(position)) smaller.push_back(std::move(next));
      shrunk = std::ranges::any_of(smaller, [&](const Bytes& next) {
        if (seen.contains(next)) return false;
        const Finding finding = test_afresh(claim, next);
        if (!finding || finding->empty()) return false;
        seen.insert(position = next);
        fault = *finding;
        return true;
      });
    }
    report_.failure = {std::string(claim.name), rules_.print(position), fault};
  }

  Finding test_afresh(const Claim& claim, const Bytes& position) {
    try {
      naive_.emplace(games_.budget(), options_.naive_steps);
      return test(claim, position);
    } catch (const NaiveGames::OutOfSteps&) {
      return std::nullopt;
    }
  }

  // False if the naive engine could not keep up.
  bool test_game(const std::vector<Bytes>& game) {
    naive_.emplace(games_.budget(), options_.naive_steps);
    try {
      for (const Bytes& position : game) {
        for (const Claim& claim : claims_of(rules_)) {
          if (!claim.is_slow && !holds(claim, position)) return true;
        }
        report_.positions += 1;
      }
      for (const Claim& claim : claims_of(rules_)) {
        if (claim.is_slow && !holds(claim, game.back())) return true;
      }
    } catch (const NaiveGames::OutOfSteps&) {
      return false;
    }
    return true;
  }

  GameStore& games_;
  const Ruleset& ruleset_;
  const AnyRules& rules_;
  const CheckOptions& options_;
  Random random_;
  std::optional<NaiveEngine> naive_;
  std::set<std::string_view> applied_;
  CheckReport report_;
};

}  // namespace
}  // namespace internal

CheckReport check(GameStore& store, const Ruleset& ruleset, const CheckOptions& options) {
  CheckReport report = internal::blaming("ruleset " + ruleset.name(), [&] {
    return internal::Checker(store, ruleset, options).run();
  });
  if (report.positions == 0 && !report.failure) {
    throw Error("no position of " + ruleset.name() +
                " was small enough for the naive engine; does play end?");
  }
  return report;
}

}  // namespace sente
