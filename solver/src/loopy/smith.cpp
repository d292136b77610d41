// A position is worth n if it has options worth 0 to n - 1, and each other option can be answered
// by a move to a position that was found earlier to be worth n (C. A. B. Smith, 1966). One that has
// no option worth n, and is not worth n or less itself, is infinite.
#include "loopy/smith.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "sente/internal/recursion.h"

namespace sente {

GeneralisedNimber operator+(const GeneralisedNimber& a, const GeneralisedNimber& b) {
  if (!b.finite) return a.finite ? b + a : GeneralisedNimber();
  if (a.finite) return {*a.finite ^ *b.finite};
  GeneralisedNimber sum = a;
  for (std::uint64_t& exit : sum.exits) exit ^= *b.finite;
  std::ranges::sort(sum.exits);
  return sum;
}

std::string to_string(const GeneralisedNimber& nimber) {
  if (nimber.finite) return std::to_string(*nimber.finite);
  std::string text;
  for (const std::uint64_t exit : nimber.exits)
    text += (text.empty() ? "(" : ",") + std::to_string(exit);
  return "∞" + text + (text.empty() ? "" : ")");
}

namespace internal {
namespace {

constexpr std::uint32_t kOpen = UINT32_MAX;
constexpr std::uint32_t kInfinite = UINT32_MAX - 1;

bool is_impartial(const MoveLists& graph, const Budget& budget) {
  for (std::uint32_t node = 0; node < graph.size(); ++node) {
    poll(budget);
    PerPlayer<std::vector<std::uint32_t>> sets;
    for (const Player player : kPlayers) {
      std::vector<std::uint32_t>& set = sets[player];
      set.assign(graph.moves(node, player).begin(), graph.moves(node, player).end());
      std::ranges::sort(set);
      set.erase(std::unique(set.begin(), set.end()), set.end());
    }
    if (sets.left != sets.right) return false;
  }
  return true;
}

class SmithValues {
 public:
  SmithValues(const MoveLists& graph, Budget& budget)
      : graph_(graph), budget_(budget), charge_(budget) {
    charge_.add((5 * std::size_t{graph.size()} + graph.targets.size()) * sizeof(std::uint32_t));
    starts_.resize(graph.size() + 1);
    for (std::uint32_t node = 0; node < graph.size(); ++node) {
      for (const std::uint32_t to : moves(node)) ++starts_[to];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sources_.resize(starts_.back());
    for (std::uint32_t node = 0; node < graph.size(); ++node) {
      for (const std::uint32_t to : moves(node)) sources_[--starts_[to]] = node;
    }
    values_.assign(graph.size(), kOpen);
    for (std::uint32_t n = 0; std::ranges::count(values_, kOpen) != 0; ++n) find_those_worth(n);
  }

  GeneralisedNimber operator[](std::uint32_t node) const {
    if (values_[node] != kInfinite) return {values_[node]};
    GeneralisedNimber nimber;
    for (const std::uint32_t to : moves(node)) {
      if (values_[to] != kInfinite) nimber.exits.push_back(values_[to]);
    }
    std::ranges::sort(nimber.exits);
    nimber.exits.erase(std::unique(nimber.exits.begin(), nimber.exits.end()), nimber.exits.end());
    return nimber;
  }

 private:
  std::span<const std::uint32_t> moves(std::uint32_t node) const {
    return graph_.moves(node, Player::kLeft);
  }
  std::span<const std::uint32_t> sources(std::uint32_t node) const {
    return std::span(sources_).subspan(starts_[node], starts_[node + 1] - starts_[node]);
  }

  void find_those_worth(std::uint32_t n) {
    std::vector<std::uint32_t> unanswered(graph_.size());
    std::vector<bool> has_answer(graph_.size());
    std::vector<std::uint32_t> found;
    for (std::uint32_t node = 0; node < graph_.size(); ++node) {
      poll(budget_);
      if (values_[node] != kOpen) continue;
      for (const std::uint32_t to : moves(node)) unanswered[node] += values_[to] >= n ? 1 : 0;
      if (unanswered[node] == 0) found.push_back(node);
    }
    for (std::size_t i = 0; i < found.size(); ++i) {
      poll(budget_);
      values_[found[i]] = n;
      for (const std::uint32_t option : sources(found[i])) {
        if (values_[option] < n || has_answer[option]) continue;
        has_answer[option] = true;
        for (const std::uint32_t from : sources(option)) {
          if (values_[from] == kOpen && --unanswered[from] == 0) found.push_back(from);
        }
      }
    }
    for (std::uint32_t node = 0; node < graph_.size(); ++node) {
      if (values_[node] == kOpen && !has_answer[node]) values_[node] = kInfinite;
    }
  }

  MoveLists graph_;
  Budget& budget_;
  Charge charge_;
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> sources_;
  std::vector<std::uint32_t> values_;
};

}  // namespace

std::optional<GeneralisedNimber> generalised_nimber(const MoveLists& graph,
                                                    std::span<const std::uint32_t> nodes,
                                                    Budget& budget) {
  if (!is_impartial(graph, budget)) return std::nullopt;
  const SmithValues values(graph, budget);
  GeneralisedNimber sum{0};
  for (const std::uint32_t node : nodes) sum = sum + values[node];
  return sum;
}

}  // namespace internal
}  // namespace sente
