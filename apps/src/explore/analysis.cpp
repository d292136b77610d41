// All that the page shows of a sum, in stages, the cheapest first.
#include <algorithm>
#include <map>

#include "explore/job.h"
#include "explore/request.h"
#include "explore/shown.h"
#include "explore/survey.h"
#include "query/answer.h"
#include "query/starts.h"
#include "sente/geometry.h"

namespace sente::app::explore {
namespace {

using query::Goal;

template <class T>
Json json_or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

class Analysis final : public Job {
 public:
  explicit Analysis(const Json& request)
      : terms_(terms_field(request)), is_misere_(flag_field(request, "misere")) {}

  void resume(Desk& desk, const Send& send) override {
    std::vector<std::size_t> origins;
    const Turn turn{desk.session(), send, read_terms(desk, terms_, &origins)};
    const auto once = [&](const std::string& stage, const auto& work) {
      if (done_.contains(stage)) return;
      work();
      done_.insert(stage);
    };
    once("position", [&] { send_position(turn, origins); });
    once("outcome", [&] { send_outcome(turn); });
    // Which moves win is often in reach when the value is not.
    const bool is_value_slow = done_.contains("value tried") && !done_.contains("value");
    if (moves_ && (is_misere_ || (is_value_slow && !is_loopy(turn.sum)))) {
      once("winning moves", [&] { send_moves(turn, Goal::kOutcome); });
    }
    if (is_misere_) return;
    done_.insert("value tried");
    once("value", [&] { send_value(turn); });
    if (moves_) send_moves(turn, Goal::kBestMoves);
  }

 private:
  struct Turn {
    Session& session;
    const Send& send;
    Sum sum;
  };

  // At a limit it sends what is known, and throws.
  query::Answer ask(const Turn& turn, query::Question question) {
    question.sum = turn.sum;
    question.convention = convention(is_misere_);
    query::Answer answer = internal::ask(turn.session.context(), question);
    if (!answer.complete && !done_.contains("value")) send_known(turn, answer);
    answer.rethrow_failure();
    return answer;
  }

  void send_position(const Turn& turn, const std::vector<std::size_t>& origins) {
    Json summands = json_terms(turn.session, turn.sum);
    for (std::size_t index = 0; index < turn.sum.size(); ++index) {
      turn.session.store().budget().check();
      const auto* position = std::get_if<Position>(&turn.sum[index]);
      summands[index]["term"] = origins[index];
      summands[index]["diagram"] = position != nullptr ? json_diagram(*position) : Json();
      if (position == nullptr)
        summands[index]["value"] = json_value(std::get<Game>(turn.sum[index]));
    }
    const std::optional<PerPlayer<Json>> options = json_options(turn.session, turn.sum);
    if (options) moves_.emplace();
    Json lists;
    for (const Player player : kPlayers) {
      lists[json_name(player)] = options ? (*options)[player] : Json::array();
      for (const Json& move : lists[json_name(player)]) {
        (*moves_)[player].push_back(
            {move["name"].get<std::string>(), move["summand"].get<std::size_t>(), std::nullopt});
      }
    }
    std::vector<std::string> flags;
    if (is_misere_) flags.emplace_back("--misere");
    turn.send(
        "position",
        {{"loopy", is_loopy(turn.sum)},
         {"command", command_line(turn.session, "solve", words_of(turn.session, turn.sum), flags)},
         {"summands", std::move(summands)},
         {"moves", std::move(lists)},
         {"all_moves", moves_.has_value()}});
  }

  // The solver tells moves by their names. Nothing if the name is not that of just one move.
  std::optional<std::size_t> index_of(const Move& move, Player player) const {
    if (!moves_) return std::nullopt;
    const std::vector<Move>& listed = (*moves_)[player];
    const auto is_it = [&](const Move& other) {
      return other.component == move.component && other.name == move.name;
    };
    if (std::ranges::count_if(listed, is_it) != 1) return std::nullopt;
    return std::ranges::find_if(listed, is_it) - listed.begin();
  }

  Json json_starts(const PerPlayer<std::optional<Start>>& starts) const {
    Json fields;
    for (const Player player : kPlayers) {
      Json& start = fields[json_name(player)];
      if (!starts[player]) continue;
      const auto& [wins, move, draws] = *starts[player];
      start = {{"wins", wins},
               {"draws", draws},
               {"name", move ? Json(move->name.substr(0, kMostValueBytes)) : Json()},
               {"move", move ? json_or_null(index_of(*move, player)) : Json()}};
    }
    return fields;
  }

  // Each turn may be at another desk, and so may know less than the last. The best is kept.
  void send_known(const Turn& turn, const query::Answer& answer) {
    const query::Known& now = answer.known;
    const auto keep_best = [](auto& kept, const auto& found, const auto& is_better) {
      if (found && (!kept || is_better(*found, *kept))) kept = found;
    };
    keep_best(known_.at_least, now.at_least, std::greater());
    keep_best(known_.at_most, now.at_most, std::less());
    keep_best(known_.nimber_at_least, now.nimber_at_least, std::greater());
    keep_best(known_.nimber_at_most, now.nimber_at_most, std::less());
    Json losing;
    for (const Player player : kPlayers) {
      if (!starts_[player]) starts_[player] = answer.starts[player];
      for (const Move& move : now.refuted[player]) {
        if (const auto index = index_of(move, player)) losing_[player].insert(*index);
      }
      losing[json_name(player)] = losing_[player];
    }
    if (answer.outcome) outcome_ = std::string{*answer.outcome};
    const auto bound = [&](const std::optional<Dyadic>& x) {
      return x ? json_number(turn.session.store(), *x) : Json();
    };
    turn.send("known", {{"outcome", json_or_null(outcome_)},
                        {"starts", json_starts(starts_)},
                        {"at_least", bound(known_.at_least)},
                        {"at_most", bound(known_.at_most)},
                        {"nimber_at_least", json_or_null(known_.nimber_at_least)},
                        {"nimber_at_most", json_or_null(known_.nimber_at_most)},
                        {"losing", std::move(losing)}});
  }

  void send_outcome(const Turn& turn) {
    // The search for a start takes a loopy position only by itself.
    const bool needs_value = !is_misere_ && turn.sum.size() > 1 && is_loopy(turn.sum);
    const bool has_genus = is_misere_ && !turn.sum.empty() && !is_loopy(turn.sum) &&
                           std::ranges::all_of(rulesets_of(turn.sum), &Ruleset::is_impartial);
    const query::Answer answer =
        ask(turn, {.goal = needs_value ? Goal::kBestMoves : Goal::kStarts, .genus = has_genus});
    starts_ = answer.starts;
    for (const Player first : kPlayers) {
      if (!answer.loopy) break;
      const std::optional<Player> winner = answer.loopy->value.winner(first);
      Start& start = starts_[first].emplace(Start{.wins = winner == first, .draws = !winner});
      const std::vector<LoopyMove>& best = answer.loopy->moves[first];
      if (!best.empty() && (start.wins ? best[0].wins : start.draws && best[0].draws)) {
        start.move = Move{best[0].name, best[0].component, std::nullopt};
      }
    }
    outcome_ = std::string{answer.outcome.value()};
    turn.send("outcome", {{"outcome", *outcome_},
                          {"starts", json_starts(starts_)},
                          {"genus", answer.genus ? Json(to_string(*answer.genus)) : Json()}});
  }

  void send_value(const Turn& turn) {
    const query::Answer answer = ask(turn, {.goal = Goal::kValue, .regions = true});
    Json fields{
        {"value", answer.loopy ? json_value(answer.loopy->value) : json_value(*answer.value)}};
    fields.update(json_measures(answer.loopy ? answer.loopy->value.as_short() : answer.value));
    Json regions = Json::array();
    std::map<std::size_t, std::vector<Footprint>> footprints;
    for (const query::Region& region : answer.regions.value_or(std::vector<query::Region>())) {
      Footprint footprint;
      if (const auto* whole = std::get_if<Position>(&turn.sum[region.summand])) {
        if (!footprints.contains(region.summand))
          footprints[region.summand] = footprints_of(*whole);
        const std::vector<Footprint>& all = footprints[region.summand];
        if (region.index < all.size()) footprint = all[region.index];
      }
      const Summand part = region.position ? Summand(*region.position) : Summand(region.value);
      regions.push_back({{"summand", region.summand},
                         {"position", term_of(turn.session, part).position},
                         {"sites", footprint.sites},
                         {"edges", footprint.edges},
                         {"value", json_value(region.value)},
                         {"mean", json_number(turn.session.store(), region.mean)},
                         {"temperature", json_number(turn.session.store(), region.temperature)}});
    }
    turn.send("value", fields);
    if (answer.regions) turn.send("regions", {{"regions", std::move(regions)}});
  }

  static bool is_best(const query::Answer& answer, const query::Continuation& next, Player player) {
    if (answer.loopy) {
      return next.loopy_leaves && std::ranges::count(answer.loopy->moves[player],
                                                     *next.loopy_leaves, &LoopyMove::leaves) > 0;
    }
    if (!answer.solution) return next.move.wins;
    return std::ranges::count(answer.solution->moves[player], next.move.leaves, &Move::leaves) > 0;
  }

  void send_moves(const Turn& turn, Goal goal) {
    constexpr std::size_t kRoomForEach = 400;
    const query::Answer answer = ask(turn, {.goal = goal, .all_moves = true});
    Json lists;
    for (const Player player : kPlayers) {
      const std::vector<query::Continuation>& solved = answer.all_moves[player].value();
      const auto is_same = [](const query::Continuation& next, const Move& listed) {
        return next.move.name == listed.name && next.move.component == listed.component;
      };
      if (!std::ranges::equal(solved, (*moves_)[player], is_same)) {
        throw Error("the ruleset gave other moves when it was asked again");
      }
      Json& list = lists[json_name(player)] = Json::array();
      for (const query::Continuation& next : solved) {
        list.push_back({{"wins", next.move.wins},
                        {"draws", next.draws},
                        {"best", is_best(answer, next, player)},
                        {"leaves", next.loopy_leaves  ? json_value(*next.loopy_leaves, kRoomForEach)
                                   : next.move.leaves ? json_value(*next.move.leaves, kRoomForEach)
                                                      : Json()}});
      }
    }
    turn.send("moves", lists);
  }

  std::vector<Term> terms_;
  bool is_misere_;
  std::set<std::string> done_;  // The stages.
  std::optional<Moves> moves_;  // Those that the page was given.

  std::optional<std::string> outcome_;
  PerPlayer<std::optional<Start>> starts_;
  query::Known known_;  // Its bounds alone.
  PerPlayer<std::set<std::size_t>> losing_;
};

}  // namespace

std::unique_ptr<Job> make_analysis(const Json& request) {
  return std::make_unique<Analysis>(request);
}

}  // namespace sente::app::explore
