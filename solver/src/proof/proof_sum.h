// What the provers of normal and of misère play share: sums as the referee sees them.
#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "proof/proof_text.h"
#include "proof/proved_steps.h"
#include "sente/internal/charge.h"

namespace sente::internal {

// A position for each summand, or kAbsent.
using ProofSum = std::vector<std::string>;
inline constexpr const char* kAbsent = "-";

struct Piece {
  std::size_t summand;
  std::string position;
  std::string key;  // Ends in a byte for its ruleset.
  int sign;
  int complexity = 0;
};

class ProofSums {
 public:
  explicit ProofSums(const ProofRequest& request) : summands_(request.summands) {
    for (const auto& summand : summands_) {
      const auto same = [&](const auto& other) {
        return other->ruleset().name() == summand->ruleset().name();
      };
      kinds_ += static_cast<char>(std::ranges::find_if(summands_, same) - summands_.begin());
    }
  }

  ProofRules& rules(std::size_t summand) const { return *summands_[summand]; }
  std::size_t size() const { return summands_.size(); }

  ProofSum start() const {
    ProofSum sum;
    for (const auto& summand : summands_) sum.push_back(summand->start());
    return sum;
  }

  void add_pieces(std::size_t summand, const std::string& position,
                  std::vector<Piece>& pieces) const {
    if (position == kAbsent) return;
    for (ProofRules::Part& part : rules(summand).parts(position)) {
      part.key += kinds_[summand];
      pieces.push_back({summand, std::move(part.position), std::move(part.key), part.sign});
    }
  }
  std::vector<Piece> pieces(const ProofSum& sum) const {
    std::vector<Piece> all;
    for (std::size_t i = 0; i < sum.size(); ++i) add_pieces(i, sum[i], all);
    return all;
  }

  ProofSum joined(const std::vector<Piece>& pieces) const {
    ProofSum sum(size(), kAbsent);
    for (const Piece& piece : pieces) {
      std::string& position = sum[piece.summand];
      position = position == kAbsent ? piece.position
                                     : rules(piece.summand).joined(position, piece.position);
    }
    return sum;
  }

  // In the referee's order.
  void for_each_option(const ProofSum& sum, Player player,
                       const std::function<void(const ProofSum&)>& visit) const {
    ProofSum after = sum;
    for (std::size_t i = 0; i < sum.size(); ++i) {
      if (sum[i] == kAbsent) continue;
      rules(i).options(sum[i], player, [&](const std::string& option) {
        after[i] = option;
        visit(after);
      });
      after[i] = sum[i];
    }
  }

  // The same for two sums if the referee takes a step about one for a step about the other.
  static std::string key(const std::vector<Piece>& pieces, Player hero) {
    const auto signed_key = [&](const Piece& piece) {
      return piece.key + static_cast<char>(hero == Player::kLeft ? piece.sign : -piece.sign);
    };
    if (pieces.size() == 1) return signed_key(pieces[0]);
    std::vector<std::string> keys;
    keys.reserve(pieces.size());
    for (const Piece& piece : pieces) keys.push_back(signed_key(piece));
    std::ranges::sort(keys);
    std::string all;
    for (const std::string& each : keys) all += std::to_string(each.size()) + ":" + each;
    return all + "+";
  }

 private:
  const std::vector<std::unique_ptr<ProofRules>>& summands_;
  std::string kinds_;
};

// The writer's own tables get a share of the memory that the solver's tables leave.
class ProofMemory {
 public:
  explicit ProofMemory(Budget& budget) : most_(budget.memory_limit() / 8), charge_(budget) {}

  // False if the tables must shrink.
  bool holds(std::size_t bytes) {
    if (bytes > most_) return false;
    if (bytes > charged_) charge_.add(bytes - std::exchange(charged_, bytes));
    return true;
  }

 private:
  std::size_t most_;
  std::size_t charged_ = 0;
  Charge charge_;
};

// Adds an item to a reason.
inline void add_item(std::string& reason, const std::string& item) {
  reason.append(reason.empty() || item.empty() ? "" : ",").append(item);
}
inline std::string reason_word(const std::string& reason) {
  return reason.empty() ? " ." : " " + reason;
}

}  // namespace sente::internal
