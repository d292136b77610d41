// A batch whose client wants whole answers. They travel as bytes, since any rank may find them.
#include "query/all_moves.h"
#include "query/loopy_answer.h"
#include "query/regions.h"
#include "rules/compact_text.h"
#include "sente/internal/game_access.h"
#include "sente/internal/query/batch.h"
#include "sente/warning.h"
#include "tables/value_coder.h"

namespace sente::internal {
namespace {

class AnswerWriter {
 public:
  explicit AnswerWriter(GameStore& games) : games_(games), values_(games, out_) {}

  std::string write(const query::Answer& answer) {
    out_.number(answer.outcome.value_or(0));
    put(answer.value);
    for (const Player player : kPlayers) put(answer.starts[player]);
    put(answer.solution);
    put(answer.loopy);
    put(answer.genus);
    put(answer.checks);
    put(answer.known);
    put(answer.regions ? std::optional(in_order_of_sum(*answer.regions)) : std::nullopt);
    for (const Player player : kPlayers) put(answer.all_moves[player]);
    return out_.take();
  }

 private:
  template <class T>
  void put(const std::optional<T>& item) {
    out_.number(item.has_value());
    if (item) put(*item);
  }
  template <class T>
  void put(const std::vector<T>& items) {
    out_.number(items.size());
    for (const T& item : items) put(item);
  }
  void put(std::uint64_t number) { out_.number(number); }
  void put(Game value) { values_.write(GameAccess::value(value)); }
  void put(const Move& move) {
    out_.text(move.name).number(move.component);
    put(move.leaves);
    out_.number(move.wins);
  }
  void put(const Start& start) {
    out_.number(start.wins);
    put(start.move);
    out_.number(start.draws);
  }
  void put(const Solution& solution) {
    put(solution.value);
    for (const Player player : kPlayers) put(solution.moves[player]);
    out_.number(solution.lists_all_best_moves);
  }
  void put(const LoopySolution& solution) {
    out_.text(compact_text(solution.value)).text(moves_text(solution));
  }
  void put(const Genus& genus) {
    out_.number(genus.nimber);
    put(genus.misere_nimbers);
    out_.number(genus.is_nim_heap).number(genus.is_tame).number(genus.is_restive);
  }
  void put(const Verification& check) {
    out_.number(check.agrees).text(check.method).text(check.route);
  }
  void put(const Dyadic& x) { put(games_.number(x)); }
  void put(const query::Known& known) {
    for (const Player player : kPlayers) put(known.refuted[player]);
    for (const Player player : kPlayers) put(known.move_count[player]);
    put(known.at_least);
    put(known.at_most);
    put(known.nimber_at_least);
    put(known.nimber_at_most);
  }
  // Positions do not travel. The reader finds them again in the row's own sum.
  void put(const query::Region& region) { put(region.value); }
  void put(const query::Continuation& next) {
    put(next.move.leaves);
    out_.number(next.move.wins).number(next.draws);
    out_.text(next.loopy_leaves ? compact_text(*next.loopy_leaves) : "");
  }

  GameStore& games_;
  WireWriter out_;
  ValueEncoder values_;
};

// The items of a braced list are read from left to right, in the order of AnswerWriter.
class AnswerReader {
 public:
  AnswerReader(GameStore& games, std::string_view bytes)
      : games_(games), in_(bytes), values_(games, in_) {}

  query::Answer read(const std::function<std::vector<Summand>()>& sum) {
    query::Answer answer;
    if (const auto letter = static_cast<char>(in_.number())) answer.outcome = letter;
    answer.value = maybe(&AnswerReader::game);
    for (const Player player : kPlayers) answer.starts[player] = maybe(&AnswerReader::start);
    answer.solution = maybe(&AnswerReader::solution);
    answer.loopy = maybe(&AnswerReader::loopy);
    answer.genus = maybe(&AnswerReader::genus);
    answer.checks = list(&AnswerReader::check);
    answer.known = known();
    if (truth()) answer.regions = hottest_first(bare_regions(sum()), list(&AnswerReader::game));
    for (const Player player : kPlayers) {
      if (truth()) read_results(answer.all_moves[player].emplace(list_moves(sum(), player)));
    }
    return answer;
  }

 private:
  template <class T>
  std::optional<T> maybe(T (AnswerReader::*item)()) {
    return truth() ? std::optional((this->*item)()) : std::nullopt;
  }
  template <class T>
  std::vector<T> list(T (AnswerReader::*item)()) {
    std::vector<T> items;
    for (std::uint64_t count = number(); count > 0; --count) items.push_back((this->*item)());
    return items;
  }
  std::uint64_t number() { return in_.number(); }
  bool truth() { return number() != 0; }
  Game game() { return GameAccess::game(games_, values_.read()); }
  Move move() { return {in_.text(), number(), maybe(&AnswerReader::game), truth()}; }
  Start start() { return {truth(), maybe(&AnswerReader::move), truth()}; }
  Solution solution() {
    return {game(), {list(&AnswerReader::move), list(&AnswerReader::move)}, truth()};
  }
  LoopySolution loopy() {
    const std::string value = in_.text();
    return read_loopy_solution(games_, value, in_.text());
  }
  Genus genus() { return {number(), list(&AnswerReader::number), truth(), truth(), truth()}; }
  Verification check() { return {truth(), in_.text(), in_.text()}; }
  Dyadic dyadic() { return game().as_number().value(); }
  query::Known known() {
    return {{list(&AnswerReader::move), list(&AnswerReader::move)},
            {maybe(&AnswerReader::number), maybe(&AnswerReader::number)},
            maybe(&AnswerReader::dyadic),
            maybe(&AnswerReader::dyadic),
            maybe(&AnswerReader::number),
            maybe(&AnswerReader::number)};
  }
  void read_results(std::vector<query::Continuation>& moves) {
    if (number() != moves.size()) throw Error("the ruleset lists one position's moves in two ways");
    const WarningScope silence(nullptr);
    for (query::Continuation& next : moves) {
      next.move.leaves = maybe(&AnswerReader::game);
      next.move.wins = truth();
      next.draws = truth();
      const std::string loopy_leaves = in_.text();
      if (!loopy_leaves.empty()) next.loopy_leaves = parse_loopy_game(games_, loopy_leaves);
    }
  }

  GameStore& games_;
  WireReader in_;
  ValueDecoder values_;
};

class ListClient final : public BatchClient {
 public:
  using Take = std::function<void(std::size_t, query::Answer)>;

  ListClient(GameStore& games, const BatchPlan& plan, std::span<const std::string> positions,
             const Take& take)
      : games_(games), plan_(plan), positions_(positions), take_(take) {}

  bool has_ended() const override { return given_ == positions_.size(); }
  std::optional<Row> next() override {
    return has_ended() ? std::nullopt : std::optional(Row{positions_[given_++]});
  }
  void take(std::span<Finished> rows) override {
    for (const auto& [reply, warnings] : rows) {
      for (const std::string& warning : warnings) warn(warning);
      const std::exception_ptr failure = reply.failure();
      const std::string& digest = failure ? reply.partial : reply.text;
      const auto sum = [&, index = reply.id] {
        const WarningScope heard_already(nullptr);
        return read_row(plan_, positions_[index]);
      };
      query::Answer answer =
          digest.empty() ? query::Answer() : AnswerReader(games_, digest).read(sum);
      answer.complete = !failure;
      answer.failure = failure;
      answer.nodes = reply.nodes;
      answer.seconds = reply.seconds;
      take_(reply.id, std::move(answer));
    }
  }

 private:
  GameStore& games_;
  const BatchPlan& plan_;
  std::span<const std::string> positions_;
  const Take& take_;
  std::size_t given_ = 0;
};

void digest_whole_answers(Context& context, BatchPlan& plan) {
  plan.digest = [&context](const query::Question& /*question*/, const query::Answer& answer) {
    return AnswerWriter(context.games()).write(answer);
  };
  plan.digest_known = plan.digest;
}

std::string topic_of(const BatchPlan& plan) {
  const query::Question& question = plan.question;
  WireWriter topic;
  topic.text(plan.ruleset.name()).number(static_cast<std::uint64_t>(question.goal));
  topic.number(static_cast<std::uint64_t>(question.convention));
  topic.number(question.first ? 1 + static_cast<std::uint64_t>(*question.first) : 0);
  topic.number(question.genus).number(question.verify).real(plan.row_time_limit.value_or(0));
  topic.number(question.regions).number(question.all_moves);
  return topic.take();
}

}  // namespace

void ask_each(Context& context, BatchPlan plan, std::span<const std::string> positions,
              const std::function<void(std::size_t, query::Answer)>& take) {
  if (plan.row_time_limit && !(*plan.row_time_limit > 0)) {
    throw InputError("a time limit must be a positive number of seconds");
  }
  if (positions.empty()) return;
  if (plan.task.empty()) plan.task = "batch " + positions.front() + " to " + positions.back();
  plan.topic = topic_of(plan);
  digest_whole_answers(context, plan);
  ListClient client(context.games(), plan, positions, take);
  run_batch(context, plan, client);
}

Work ask_each_work(Context& context, std::string_view topic) {
  WireReader reader(topic);
  BatchPlan plan{context.settings().rulesets.find(reader.view()), {}};
  plan.question.goal = static_cast<query::Goal>(reader.number());
  plan.question.convention = static_cast<Convention>(reader.number());
  if (const std::uint64_t first = reader.number()) plan.question.first = kPlayers.at(first - 1);
  plan.question.genus = reader.number() != 0;
  plan.question.verify = reader.number() != 0;
  if (const double seconds = reader.real(); seconds > 0) plan.row_time_limit = seconds;
  plan.question.regions = reader.number() != 0;
  plan.question.all_moves = reader.number() != 0;
  digest_whole_answers(context, plan);
  return batch_work(context, std::move(plan));
}

}  // namespace sente::internal
