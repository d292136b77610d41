// A batch whose client wants whole answers. They travel as bytes, since any rank may find them.
#include "query/loopy_answer.h"
#include "sente/internal/game_access.h"
#include "sente/internal/query/batch.h"
#include "sente/internal/tables/value_coder.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

class AnswerWriter {
 public:
  explicit AnswerWriter(GameStore& games) : values_(games, out_) {}

  std::string write(const query::Answer& answer) {
    out_.number(answer.outcome.value_or(0));
    put(answer.value);
    for (const Player player : kPlayers) put(answer.starts[player]);
    put(answer.solution);
    put(answer.loopy);
    put(answer.genus);
    put(answer.checks);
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
    out_.text(stored_text(solution.value)).text(moves_text(solution));
  }
  void put(const Genus& genus) {
    out_.number(genus.nimber);
    put(genus.misere_nimbers);
    out_.number(genus.is_nim_heap).number(genus.is_tame).number(genus.is_restive);
  }
  void put(const Verification& check) {
    out_.number(check.agrees).text(check.method).text(check.route);
  }

  WireWriter out_;
  ValueEncoder values_;
};

// The items of a braced list are read from left to right, in the order of AnswerWriter.
class AnswerReader {
 public:
  AnswerReader(GameStore& games, std::string_view bytes)
      : games_(games), in_(bytes), values_(games, in_) {}

  query::Answer read() {
    query::Answer answer;
    answer.complete = true;
    if (const auto letter = static_cast<char>(in_.number())) answer.outcome = letter;
    answer.value = maybe(&AnswerReader::game);
    for (const Player player : kPlayers) answer.starts[player] = maybe(&AnswerReader::start);
    answer.solution = maybe(&AnswerReader::solution);
    answer.loopy = maybe(&AnswerReader::loopy);
    answer.genus = maybe(&AnswerReader::genus);
    answer.checks = list(&AnswerReader::check);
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

  GameStore& games_;
  WireReader in_;
  ValueDecoder values_;
};

class ListClient final : public BatchClient {
 public:
  using Take = std::function<void(std::size_t, query::Answer)>;

  ListClient(GameStore& games, std::span<const std::string> positions, const Take& take)
      : games_(games), positions_(positions), take_(take) {}

  bool has_ended() const override { return given_ == positions_.size(); }
  std::optional<Row> next() override {
    return has_ended() ? std::nullopt : std::optional(Row{positions_[given_++]});
  }
  void take(std::span<Finished> rows) override {
    for (const auto& [reply, warnings] : rows) {
      for (const std::string& warning : warnings) warn(warning);
      const std::exception_ptr failure = reply.failure();
      query::Answer answer = failure ? query::Answer() : AnswerReader(games_, reply.text).read();
      answer.failure = failure;
      answer.nodes = reply.nodes;
      answer.seconds = reply.seconds;
      take_(reply.id, std::move(answer));
    }
  }

 private:
  GameStore& games_;
  std::span<const std::string> positions_;
  const Take& take_;
  std::size_t given_ = 0;
};

void digest_whole_answers(Context& context, BatchPlan& plan) {
  plan.digest = [&context](const query::Question& /*question*/, const query::Answer& answer) {
    return AnswerWriter(context.games()).write(answer);
  };
}

std::string topic_of(const BatchPlan& plan) {
  const query::Question& question = plan.question;
  WireWriter topic;
  topic.text(plan.ruleset.name()).number(static_cast<std::uint64_t>(question.goal));
  topic.number(static_cast<std::uint64_t>(question.convention));
  topic.number(question.first ? 1 + static_cast<std::uint64_t>(*question.first) : 0);
  topic.number(question.genus).number(question.verify).real(plan.row_time_limit.value_or(0));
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
  ListClient client(context.games(), positions, take);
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
  digest_whole_answers(context, plan);
  return batch_work(context, std::move(plan));
}

}  // namespace sente::internal
