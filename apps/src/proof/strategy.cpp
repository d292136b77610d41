#include "proof/strategy.h"

#include <absl/strings/str_join.h>

#include "proof/cut_transfer.h"
#include "proof/plain_rules.h"
#include "sente/internal/proof/proof_rules.h"
#include "sente/notation.h"

namespace sente::app {
namespace {

using referee::natural;
using referee::other;
using Groups = std::vector<Strategy::Group>;

[[noreturn]] void lose_track() { throw Strategy::Lost(); }

referee::Player player_of(std::string_view word) {
  return word == "left" ? referee::kLeft : referee::kRight;
}

// The words of a step: "step", its number, its hero, its value, its sum, ":" and the reasons.
struct StepWords {
  StepWords(std::vector<std::string_view> all, std::size_t summands)
      : hero(player_of(all[2])),
        value(natural(all[3])),
        sum(all.begin() + 4, all.begin() + 4 + static_cast<std::ptrdiff_t>(summands)),
        reasons(all.begin() + 5 + static_cast<std::ptrdiff_t>(summands), all.end()) {}

  referee::Player hero;
  std::size_t value;
  referee::Referee::Sum sum;
  std::vector<std::string_view> reasons;
};

std::vector<referee::Referee::Sum> options_in(const referee::Referee& judge,
                                              const referee::Referee::Sum& sum,
                                              referee::Player player) {
  std::vector<referee::Referee::Sum> all;
  judge.for_each_option(sum, player, [&](const auto& after) { all.push_back(after); });
  return all;
}

std::vector<int> owners_after(const Strategy::Place& place, const Match::Turn& turn) {
  std::vector<int> owners = place.owners;
  const int owner = owners[turn.move.component];
  const auto at = owners.erase(owners.begin() + static_cast<std::ptrdiff_t>(turn.move.component));
  owners.insert(at, turn.leaves.size() - owners.size(), owner);
  return owners;
}

void play_turn(Strategy::Place& place, const Match::Turn& turn) {
  place.owners = owners_after(place, turn);
  place.match.play(turn);
}

Groups replaced(Groups groups, std::size_t index, const Groups& others) {
  groups.erase(groups.begin() + static_cast<std::ptrdiff_t>(index));
  groups.insert(groups.end(), others.begin(), others.end());
  return groups;
}

}  // namespace

Strategy::Strategy(CheckedCertificate& certificate)
    : certificate_(certificate), judge_(certificate.judge()), start_(certificate.start()) {
  if (certificate.claim_words()[1] == "period") {
    throw InputError("this certificate proves a period, and has no position to play");
  }
}

Convention Strategy::convention() const {
  return judge_.is_misere ? Convention::kMisere : Convention::kNormal;
}

bool Strategy::is_about(std::span<const Summand> sum) const {
  const auto names = [](std::span<const Summand> summands) {
    std::vector<std::string> all;
    for (const Summand& summand : summands) {
      const auto* position = std::get_if<Position>(&summand);
      all.push_back(position != nullptr ? Bridge({position, 1}, false).heading()
                                        : to_string(std::get<Game>(summand), Notation::kShared));
    }
    std::ranges::sort(all);
    return all;
  };
  return names(sum) == names(start_.sum);
}

std::optional<Player> Strategy::winner(Player first) const {
  const referee::Claim& claim = judge_.claim();
  const std::string& last = claim.back().second;
  if (claim.back().first == "winner") {
    const bool is_asked = player_of(claim[claim.size() - 2].second) == to_referee(first);
    return is_asked ? std::optional(from_referee(player_of(last))) : std::nullopt;
  }
  return last == "N"   ? first
         : last == "P" ? opponent(first)
         : last == "L" ? Player::kLeft
                       : Player::kRight;
}

Strategy::Sum Strategy::joined(const std::vector<Part>& parts) const {
  Sum sum(start_.bridges.size(), "-");
  for (const Part& part : parts) {
    std::string& position = sum[part.summand];
    position = position == "-" ? part.position
                               : start_.bridges[part.summand]->joined(position, part.position);
  }
  return sum;
}

std::vector<std::string> Strategy::keys(const Sum& sum, referee::Player hero) const {
  std::vector<std::string> all;
  for (Part& part : judge_.parts(sum, hero)) all.push_back(std::move(part.key));
  std::ranges::sort(all);
  return all;
}

Strategy::Sum Strategy::real_sum(std::span<const Summand> sum,
                                 const std::vector<int>& owners) const {
  Sum real;
  for (const auto& bridge : start_.bridges) {
    std::vector<Position> positions;
    for (std::size_t i = 0; i < sum.size(); ++i) {
      if (owners[i] == std::ssize(real)) positions.push_back(std::get<Position>(sum[i]));
    }
    real.push_back(bridge->from_play(positions));
  }
  return real;
}

std::string Strategy::identity(const Place& place, const Match::Turn& turn) {
  std::string text;
  for (const auto& key : keys(real_sum(turn.leaves, owners_after(place, turn)), referee::kLeft)) {
    text += std::to_string(key.size()) + ":" + key;
  }
  for (const Summand& summand : turn.leaves) {
    if (const Game* plain = std::get_if<Game>(&summand))
      text += to_string(*plain, Notation::kShared);
  }
  return text;
}

// Whether the turn is the move that takes the group to `after`.
bool Strategy::explains(const Place& place, const Match::Turn& turn, std::size_t group,
                        const Sum& after) {
  const int owner = place.owners[turn.move.component];
  const Sum& before = place.groups[group].sum;
  if (owner < 0 || before[owner] == after[owner]) return false;
  const Sum real = real_sum(turn.leaves, owners_after(place, turn));
  if (start_.bridges[owner]->has_cells()) {
    std::string board = real_sum(place.match.sum(), place.owners)[owner];
    internal::copy_changes(before[owner], after[owner], board);
    return board == real[owner];
  }
  const auto keys_in = [&](const Sum& sum) {
    Sum alone(sum.size(), "-");
    alone[owner] = sum[owner];
    return keys(alone, referee::kLeft);
  };
  std::vector<std::string> expected;
  for (std::size_t i = 0; i < place.groups.size(); ++i) {
    for (auto& key : keys_in(i == group ? after : place.groups[i].sum)) expected.push_back(key);
  }
  std::ranges::sort(expected);
  return expected == keys_in(real);
}

referee::Value Strategy::value_of(Game game) {
  if (const auto known = values_.find(game); known != values_.end()) return known->second;
  referee::Value value;
  if (const auto parts = game.as_number_up_star(); parts && parts->ups == 0) {
    value = referee::shifted(judge_.values.nimber(parts->nimber),
                             (parts->number * referee::kOne).to_int64().value());
  } else {
    referee::Options options;
    for (const Player player : kPlayers) {
      for (const Game option : game.options(player)) {
        options[to_referee(player)].push_back(value_of(option));
      }
    }
    value = judge_.values.game(options);
  }
  return values_[game] = value;
}

// The hero counts as Left here.
bool Strategy::is_won(const Groups& groups, std::span<const Summand> sum, Player hero,
                      referee::Player mover) {
  std::vector<referee::Value> terms;
  for (const Group& group : groups) terms.push_back(group.bound);
  for (const Summand& summand : sum) {
    if (const Game* plain = std::get_if<Game>(&summand)) {
      terms.push_back(judge_.as_seen_by(to_referee(hero), value_of(*plain)));
    }
  }
  return judge_.values.left_wins(terms, mover);
}

// Accounts for each part as the referee does. Nothing if one is left over.
std::optional<Groups> Strategy::cover(std::vector<Part> parts,
                                      const std::vector<std::size_t>& cited, referee::Player hero) {
  const auto take = [&](const std::string& key, std::vector<Part>& taken) {
    const auto found = std::ranges::find(parts, key, &Part::key);
    if (found == parts.end()) return false;
    taken.push_back(*found);
    parts.erase(found);
    return true;
  };
  Groups groups;
  for (const std::size_t step : cited) {
    std::vector<Part> taken;
    for (const std::string& key : judge_.steps[step].keys) {
      if (!take(key, taken)) return std::nullopt;
    }
    groups.push_back({joined(taken), judge_.values.negative(judge_.steps[step].rest), step});
  }
  while (!parts.empty()) {
    std::vector<Part> taken{parts.back()};
    parts.pop_back();
    std::optional<referee::Value> bound = judge_.known_value(taken[0]);
    std::string negative = taken[0].key;
    negative.back() = static_cast<char>(-negative.back());
    if (!bound && take(negative, taken)) bound = referee::Value();
    if (!bound) {
      const auto most =
          judge_.summands[taken[0].summand].rules->most_moves(taken[0].position, other(hero));
      if (!most) return std::nullopt;
      bound = {0, -*most * referee::kOne};
    }
    groups.push_back({joined(taken), *bound, std::nullopt});
  }
  return groups;
}

// Does in `real` what the reason does in `model`, of which it is an image.
std::optional<Strategy::Outcome> Strategy::follow(std::string_view reason, Sum model,
                                                  referee::Player model_hero, const Sum& real,
                                                  referee::Player hero) {
  std::map<std::size_t, std::string> cuts;
  std::vector<std::size_t> cited;
  std::vector<std::optional<Sum>> replies{std::nullopt};
  for (const std::string_view item : referee::fields(reason == "." ? "" : reason, ',')) {
    if (const std::size_t equals = item.find('='); equals != std::string_view::npos) {
      cuts[natural(item.substr(0, equals))] = item.substr(equals + 1);
    } else if (item[0] != 'r') {
      cited.push_back(natural(item));
    } else {
      model = options_in(judge_, model, model_hero).at(natural(item.substr(1)));
      const std::vector<std::string> wanted = keys(model, model_hero);
      replies.clear();
      for (Sum& after : options_in(judge_, real, hero)) {
        if (keys(after, hero) == wanted) replies.emplace_back(std::move(after));
      }
    }
  }
  if (replies.empty()) return std::nullopt;
  const Sum& now = replies[0] ? *replies[0] : real;
  const auto carried = carried_cuts(judge_, model, cuts, now, hero != model_hero);
  auto groups = cover(judge_.parts(now, hero, {carried.begin(), carried.end()}), cited, hero);
  return groups ? std::optional(Outcome{replies[0], *std::move(groups)}) : std::nullopt;
}

// The step's answer to the opponent's move that left `after`.
std::optional<Strategy::Outcome> Strategy::follow_move(std::size_t step, const Sum& after,
                                                       referee::Player hero) {
  const StepWords words(certificate_.step_words(step), after.size());
  const std::vector<std::string> wanted = keys(after, hero);
  const std::vector<Sum> options = options_in(judge_, words.sum, other(words.hero));
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (keys(options[i], words.hero) != wanted) continue;
    if (auto outcome = follow(words.reasons[i], options[i], words.hero, after, hero))
      return outcome;
  }
  return std::nullopt;
}

// A winning move in the group, to components that need no step.
std::optional<Strategy::Outcome> Strategy::move_without_step(const Place& place,
                                                             std::size_t group) {
  const referee::Player hero = to_referee(place.hero);
  for (Sum& after : options_in(judge_, place.groups[group].sum, hero)) {
    auto groups = cover(judge_.parts(after, hero), {}, hero);
    if (groups && is_won(replaced(place.groups, group, *groups), place.match.sum(), place.hero,
                         referee::kRight)) {
      return Outcome{std::move(after), *std::move(groups)};
    }
  }
  return std::nullopt;
}

// The hero's move in a group's bound is the opponent's move in its step's value.
std::optional<Strategy::Outcome> Strategy::move_in_value(const Place& place, std::size_t group) {
  const Sum& sum = place.groups[group].sum;
  const StepWords words(certificate_.step_words(*place.groups[group].step), sum.size());
  const auto options = judge_.options(judge_.written[words.value], other(words.hero));
  Groups groups = place.groups;
  for (std::size_t i = 0; i < options.size(); ++i) {
    groups[group].bound = judge_.as_seen_by(other(words.hero), options[i]);
    if (!is_won(groups, place.match.sum(), place.hero, referee::kRight)) continue;
    return follow(words.reasons[words.reasons.size() - options.size() + i], words.sum, words.hero,
                  sum, to_referee(place.hero));
  }
  return std::nullopt;
}

// True if that makes the hero's move.
bool Strategy::apply(Place& place, std::size_t group, Outcome outcome) {
  if (outcome.after) {
    for (Match::Turn& turn : place.match.turns()) {
      if (!explains(place, turn, group, *outcome.after)) continue;
      place.reply = std::move(turn);
      break;
    }
    if (!place.reply) lose_track();
    play_turn(place, *place.reply);
  }
  place.groups = replaced(std::move(place.groups), group, outcome.groups);
  return outcome.after.has_value();
}

// The hero is to move, and wins the sum of the bounds. Each round either moves, or replaces a step
// by earlier ones.
void Strategy::press(Place& place) {
  for (;;) {
    std::optional<Outcome> outcome;
    std::size_t group = 0;
    for (; group < place.groups.size() && !outcome; ++group) {
      outcome =
          place.groups[group].step ? move_in_value(place, group) : move_without_step(place, group);
    }
    if (!outcome) break;
    if (apply(place, group - 1, *std::move(outcome))) return;
  }
  for (Match::Turn& turn : place.match.turns()) {
    if (place.owners[turn.move.component] >= 0) continue;
    if (!is_won(place.groups, turn.leaves, place.hero, referee::kRight)) continue;
    place.reply = std::move(turn);
    return play_turn(place, *place.reply);
  }
  lose_track();
}

Strategy::Place Strategy::begin(Player first) {
  Place place{Match(start_.sum, first, convention()), winner(first).value()};
  place.owners = start_.owners;
  const referee::Player hero = to_referee(place.hero);
  const std::vector<std::string_view> words = certificate_.claim_words();
  // Of a value's two reasons, the hero needs the one in which the opponent starts.
  const Player starter = words[1] == "value" ? opponent(place.hero) : first;
  const std::string_view reason =
      words[1] == "first" || starter == Player::kRight ? words.back() : words[words.size() - 2];
  if (judge_.is_misere && first == place.hero && place.match.turns().empty()) return place;
  const Sum sum = real_sum(start_.sum, start_.owners);
  place.groups = {{sum, {}, std::nullopt}};
  std::optional<Outcome> outcome = follow(reason, sum, hero, sum, hero);
  if (!outcome) lose_track();
  if (!apply(place, 0, *std::move(outcome)) && first == place.hero) press(place);
  return place;
}

Strategy::Place Strategy::answer(Place place, const Match::Turn& turn) {
  const referee::Player hero = to_referee(place.hero);
  place.reply.reset();
  if (place.owners[turn.move.component] < 0) {
    play_turn(place, turn);
    press(place);
    return place;
  }
  for (std::size_t group = 0; group < place.groups.size(); ++group) {
    for (Sum& after : options_in(judge_, place.groups[group].sum, other(hero))) {
      if (!explains(place, turn, group, after)) continue;
      play_turn(place, turn);
      if (judge_.is_misere && place.match.turns().empty()) return place;
      place.groups[group].sum = after;
      std::optional<Outcome> outcome;
      if (const auto step = place.groups[group].step) {
        outcome = follow_move(*step, after, hero);
      } else if (auto groups = cover(judge_.parts(after, hero), {}, hero);
                 groups && is_won(replaced(place.groups, group, *groups), place.match.sum(),
                                  place.hero, referee::kLeft)) {
        outcome = Outcome{std::nullopt, *std::move(groups)};
      } else {  // The hero copies the move.
        outcome = move_without_step(place, group);
      }
      if (!outcome) lose_track();
      if (!apply(place, group, *std::move(outcome))) press(place);
      return place;
    }
  }
  lose_track();
}

}  // namespace sente::app
