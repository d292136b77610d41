#include "query/frontier.h"

#include <algorithm>

#include "facade/solver_core.h"
#include "query/shared_question.h"
#include "sente/internal/query/ask.h"
#include "sente/internal/wire.h"
#include "sums/steps.h"

namespace sente::internal {
namespace {

// A job is one of these letters, a byte for the convention, and then a sum with its mover.
constexpr char kDecide = 'd';
constexpr char kSplit = 's';
constexpr std::size_t kMostOptions = 1000;
// Most positions take less, and are not worth the messages.
constexpr double kSecondsBeforeSplit = 0.03;

std::string encode_sum(std::span<const Summand> sum, Player mover) {
  WireWriter writer;
  writer.number(static_cast<std::uint64_t>(mover));
  write_sum(sum, writer);
  return writer.take();
}

Move read_winning_move(WireReader& reader) {
  return {reader.text(), reader.number(), std::nullopt, true};
}

std::string do_frontier_job(Context& context, Solver& solver, std::string_view job) {
  WireReader reader(job.substr(2));
  const auto mover = static_cast<Player>(reader.number());
  const std::vector<Summand> sum = read_sum(context, reader);
  WireWriter writer;
  if (job[0] == kDecide) {
    const Start start = solver.start(sum, mover, static_cast<Convention>(job[1]));
    writer.number(start.wins ? 1 : 0);
    if (start.move) writer.text(start.move->name).number(start.move->component);
  } else if (const auto steps = solver.core().steps(sum, mover, kMostOptions)) {
    for (const auto& [move, leaves] : *steps) {
      writer.text(move.name).number(move.component);
      writer.text(static_cast<char>(mover) + sum_identity(leaves));
      writer.text(encode_sum(leaves, opponent(mover)));
    }
  }
  return writer.take();
}

}  // namespace

Work question_work(Context& context) {
  return {.threads = Work::Threads::kAllOnEach,
          .run = [&context](Solver& solver, const std::string& job) {
            if (job[0] != kWholeQuestion) return do_frontier_job(context, solver, job);
            help_with_question(context, solver, job);
            return std::string();
          }};
}

namespace {

Work frontier_work(Context& context, Convention convention) {
  Work work = question_work(context);
  work.shared_tables = convention;
  return work;
}

}  // namespace

Frontier::Frontier(Context& context, std::span<const Ruleset> rulesets, Convention convention,
                   Checkpoints* checkpoints)
    : context_(context),
      convention_(convention),
      ranks_(context, rulesets, frontier_work(context, convention), checkpoints) {}

// Says whether the node is decided, which its options may have done.
bool Frontier::settle(Node& node) {
  if (node.start || node.last_settled == pass_) return node.start.has_value();
  node.last_settled = pass_;
  bool all_fail = !node.options.empty();
  for (const auto& [move, option] : node.options) {
    const bool decided = settle(*option);
    if (decided && !option->start->wins) node.start = {true, move};
    all_fail = all_fail && decided && option->start->wins;
  }
  if (all_fail) node.start = {false};
  return node.start.has_value();
}

// Lists the open leaves that a proof would need, if each node's first option is its best.
void Frontier::choose(Node& node, bool expect_win, std::vector<Node*>& leaves) {
  if (std::exchange(node.last_chosen, pass_) == pass_) return;
  if (node.state != Node::State::kSplit) return leaves.push_back(&node);
  expect_win = expect_win && !node.options[0].second->start;
  for (const auto& [move, option] : node.options) {
    if (!option->start) choose(*option, !expect_win, leaves);
    if (expect_win) break;
  }
}

void Frontier::call_off(Node& node) {
  jobs_.erase(*node.job);
  ranks_.cancel(*std::exchange(node.job, std::nullopt));
}

void Frontier::assign(Node& root) {
  std::vector<Node*> leaves;
  if (!root.start) choose(root, true, leaves);
  std::vector<Node*> needless;
  for (const auto& [job, node] : jobs_) {
    if (node->last_chosen != pass_) needless.push_back(node);
  }
  for (Node* node : needless) call_off(*node);

  Node* longest = nullptr;
  bool more_to_come = !needless.empty();
  for (Node* leaf : leaves) {
    const bool splits = leaf->state == Node::State::kToBeSplit;
    if (!leaf->job && ranks_.vacancies() > 0) {
      leaf->job = next_job_++;
      leaf->running = {};
      jobs_.emplace(*leaf->job, leaf);
      ranks_.submit(
          {*leaf->job,
           std::string{splits ? kSplit : kDecide, static_cast<char>(convention_)} + leaf->sum});
    }
    more_to_come = more_to_come || splits || !leaf->job;
    if (leaf->state == Node::State::kLeaf && leaf->running.seconds() > kSecondsBeforeSplit &&
        (longest == nullptr || leaf->job < longest->job)) {
      longest = leaf;
    }
  }
  if (longest != nullptr && !more_to_come && ranks_.vacancies() > 0) {
    call_off(*longest);
    longest->state = Node::State::kToBeSplit;
  }
}

void Frontier::accept(const Reply& reply) {
  if (reply.rank != 0) context_.solver().core().other_nodes += reply.nodes;
  const auto job = jobs_.extract(reply.id);
  if (!job) return;
  Node& node = *job.mapped();
  node.job.reset();
  if (const std::exception_ptr failure = reply.failure()) std::rethrow_exception(failure);
  WireReader reader(reply.text);
  if (node.state != Node::State::kToBeSplit) {
    node.start = {reader.number() != 0};
    if (!reader.at_end()) node.start->move = read_winning_move(reader);
    return;
  }
  while (!reader.at_end()) {
    Move move = read_winning_move(reader);
    Node& option = nodes_[reader.text()];
    option.sum = reader.text();  // Any of its mirror images will do.
    node.options.emplace_back(std::move(move), &option);
  }
  node.state = node.options.empty() ? Node::State::kWhole : Node::State::kSplit;
}

Start Frontier::decide(std::span<const Summand> sum, Player first) {
  Node root{encode_sum(sum, first)};
  for (;;) {
    ++pass_;
    settle(root);
    assign(root);
    if (root.start) return *root.start;
    for (const Reply& reply : ranks_.collect()) accept(reply);
  }
}

}  // namespace sente::internal
