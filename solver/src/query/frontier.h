// One hard outcome on many ranks.
//
// The root keeps the top of the game tree, and each rank searches one of its leaves. Whenever a
// rank has nothing to do, the leaf that has run longest is replaced by its options. A player wins
// exactly if some option loses for the opponent, so the shape of the tree changes no answer.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "query/jobs/cluster_jobs.h"

namespace sente::internal {

class Frontier {
 public:
  Frontier(Context& context, std::span<const Ruleset> rulesets, Convention convention,
           Checkpoints* checkpoints);

  Start decide(std::span<const Summand> sum, Player first);

 private:
  struct Node {
    enum class State { kLeaf, kToBeSplit, kSplit, kWhole };  // kWhole is a leaf for good.

    std::string sum;  // With the player to move, as a job reads it.
    State state = State::kLeaf;
    std::optional<Start> start{};
    std::vector<std::pair<Move, Node*>> options{};
    std::optional<std::uint64_t> job{};
    Stopwatch running{};
    std::uint64_t last_settled = 0;  // The last passes that visited it.
    std::uint64_t last_chosen = 0;
  };

  bool settle(Node& node);
  void choose(Node& node, bool expect_win, std::vector<Node*>& leaves);
  void call_off(Node& node);
  void assign(Node& root);
  void accept(const Reply& reply);

  Context& context_;
  Convention convention_;
  ClusterJobs ranks_;
  std::map<std::string, Node> nodes_;  // By mover and identity.
  std::map<std::uint64_t, Node*> jobs_;
  std::uint64_t next_job_ = 0;
  std::uint64_t pass_ = 0;
};

}  // namespace sente::internal
