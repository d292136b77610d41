#include "check/checker.h"

#include <algorithm>
#include <new>

#include "sente/error.h"
#include "sente/internal/rules/foreign_exceptions.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

constexpr int kMostSize = 64;
constexpr std::size_t kLongestGame = 200;
// A size, or the example, is given up after the naive engine has failed on it this often.
constexpr int kMostOverruns = 2;
// Sizes grow at least this fast in a first check, which may be cut short.
constexpr int kFirstGamesPerSize = 8;
// The example may have marks or a shape that `generate` never makes, so it is played this often.
constexpr int kGamesPerExample = 8;

}  // namespace

Checker::Checker(GameStore& games, const Ruleset& ruleset, const CheckOptions& options,
                 std::optional<double> seconds)
    : games_(games),
      ruleset_(ruleset),
      rules_(RulesetAccess::rules(ruleset)),
      options_(options),
      random_(options.seed) {
  if (seconds) deadline_ = std::clock() + static_cast<std::clock_t>(*seconds * CLOCKS_PER_SEC);
}

// Tests the game that make_game() gives. False if it was too much for the naive engine.
bool Checker::keeps_up(const auto& make_game) {
  try {
    test_game(make_game());
  } catch (const NaiveGames::OutOfSteps&) {
    return false;
  } catch (const Interrupted&) {
    throw;
  } catch (const LimitError& limit) {
    if (!is_first_check() || limit.kind() == LimitError::Kind::kTime) throw;
    return false;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (...) {
    if (!is_first_check()) throw;
    lesser_faults_.try_emplace("error", "the check met an error: " + describe_current_exception());
  }
  return true;
}

void Checker::run() {
  const WarningScope silence(nullptr);  // About the text of positions that nobody wrote.
  const int games_per_size =
      is_first_check() ? kFirstGamesPerSize : std::max(1, options_.games / 32);
  int most_size = kMostSize;
  for (int game = 0, overruns = 0; game < options_.games && !report_.failure && has_time();
       ++game) {
    const int planned = 1 + game / games_per_size;
    const int size = planned <= most_size ? planned : random_.between(most_size / 2 + 1, most_size);
    if (game % kGamesPerExample == kGamesPerExample - 1) play_example(size);
    if (report_.failure || keeps_up([&] { return random_game(size); })) continue;
    if (++overruns < kMostOverruns) continue;
    most_size = std::max(1, std::min(most_size, size) - 1);
    overruns = 0;
  }
}

CheckReport Checker::report() const {
  CheckReport report = report_;
  for (const Claim& claim : claims_of(rules_)) {
    if (applied_.contains(claim.name)) report.claims.emplace_back(claim.name);
  }
  return report;
}

std::vector<Bytes> Checker::next_positions(const Bytes& position) const {
  std::vector<Bytes> next;
  for (const Player player : kPlayers) {
    for (const Option& option :
         rules_.options(position, player, options_.naive_steps).value_or(std::vector<Option>())) {
      next.insert(next.end(), option.begin(), option.end());
    }
  }
  return next;
}

// With the positions of random play from its last one, and then reversed.
std::vector<Bytes> Checker::play_out(std::vector<Bytes> game) {
  while (!game.empty() && game.size() < (rules_.is_loopy() ? 2 : kLongestGame)) {
    games_.budget().check();
    const std::vector<Bytes> next = next_positions(game.back());
    if (next.empty()) break;
    game.push_back(next[random_.next() % next.size()]);
  }
  std::ranges::reverse(game);
  return game;
}

// Just the last `size` positions.
std::vector<Bytes> Checker::game_from_example(int size) {
  std::vector<Bytes> game = play_out(rules_.read(options_.example));
  if (!rules_.is_loopy()) game.resize(std::min<std::size_t>(game.size(), size));
  return game;
}

// The positions of one game, the last first.
std::vector<Bytes> Checker::random_game(int size) {
  const std::optional<Bytes> made = rules_.generate(random_, size);
  generates_ = made.has_value();
  if (made) return play_out({*made});
  if (options_.example.empty()) {
    throw InputError(ruleset_.name() + " needs a generate hook or an example, to be checked");
  }
  return game_from_example(size);
}

void Checker::play_example(int size) {
  // The naive engine has no limit on a loopy game, whose example may be large.
  if (!generates_ || rules_.is_loopy()) return;
  if (options_.example.empty() || example_overruns_ == kMostOverruns) return;
  try {
    rules_.read(options_.example);
  } catch (const std::exception&) {  // With `generate`, a ruleset need not have an example.
    return;
  }
  if (!keeps_up([&] { return game_from_example(size); })) ++example_overruns_;
}

void Checker::test_game(const std::vector<Bytes>& game) {
  if (game.empty()) return;
  naive_.emplace(games_.budget(), options_.naive_steps);
  for (const Bytes& position : game) {
    if (tested_.contains(position)) continue;
    for (const Claim& claim : claims_of(rules_)) {
      if (!claim.is_slow && !holds(claim, position)) return;
    }
    report_.positions += 1;
    if (is_first_check()) tested_.insert(position);
  }
  if (is_first_check() && !solved_.insert(game.back()).second) return;
  for (const Claim& claim : claims_of(rules_)) {
    if (claim.is_slow && !holds(claim, game.back())) return;
  }
}

Finding Checker::test(const Claim& claim, const Bytes& position) {
  games_.budget().check();
  if (!options_.tests_reading && claim.name == kReading) return std::nullopt;
  return claim.test({games_, ruleset_, rules_, *naive_, position});
}

Finding Checker::test_afresh(const Claim& claim, const Bytes& position) {
  try {
    naive_.emplace(games_.budget(), options_.naive_steps);
    return test(claim, position);
  } catch (const NaiveGames::OutOfSteps&) {
    return std::nullopt;
  }
}

bool Checker::holds(const Claim& claim, const Bytes& position) {
  const Finding finding = test(claim, position);
  if (finding) applied_.insert(claim.name);
  if (!finding || finding->empty()) return true;
  const bool is_unreadable = finding->starts_with(kUnreadable);
  if (is_first_check() && (is_unreadable || claim.name == kPlayEnds)) {
    lesser_faults_.try_emplace(claim.name, "at " + rules_.print(position) + ", " + *finding);
    if (is_unreadable) options_.tests_reading = false;
    return is_unreadable;
  }
  report_failure(claim, position, *finding);
  return false;
}

// Moves on to a component or an option for as long as one fails the same claim.
void Checker::report_failure(const Claim& claim, Bytes position, const std::string& fault) {
  report_.failure = {std::string(claim.name), rules_.print(position), fault};
  std::set<Bytes> seen{position};
  for (bool shrunk = true; shrunk && seen.size() < kLongestGame;) {
    std::vector<Bytes> smaller = rules_.is_loopy() ? Option() : rules_.split(position);
    for (Bytes& next : next_positions(position)) smaller.push_back(std::move(next));
    shrunk = std::ranges::any_of(smaller, [&](const Bytes& next) {
      if (seen.contains(next)) return false;
      const Finding finding = test_afresh(claim, next);
      if (!finding || finding->empty()) return false;
      seen.insert(position = next);
      report_.failure = {std::string(claim.name), rules_.print(position), *finding};
      return true;
    });
  }
}

}  // namespace sente::internal
