// Plays random games, and tests each claim of a ruleset on the positions that it meets.
#pragma once

#include <ctime>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "check/claims.h"
#include "sente/check.h"
#include "sente/random.h"

namespace sente::internal {

class Checker {
 public:
  // With `seconds` it makes a first check. That stops after so much processor time, tests no
  // position twice, and goes on past faults that the solver would report by itself.
  Checker(GameStore& games, const Ruleset& ruleset, const CheckOptions& options,
          std::optional<double> seconds = std::nullopt);

  // May throw, and the report then holds what was found so far.
  void run();
  CheckReport report() const;
  // The first of each kind of fault that a first check went past.
  const std::map<std::string_view, std::string>& lesser_faults() const { return lesser_faults_; }

 private:
  bool is_first_check() const { return deadline_.has_value(); }
  bool has_time() const { return !deadline_ || std::clock() < *deadline_; }

  std::vector<Bytes> next_positions(const Bytes& position) const;
  std::vector<Bytes> play_out(std::vector<Bytes> game);
  std::vector<Bytes> game_from_example(int size);
  std::vector<Bytes> random_game(int size);
  void play_example(int size);

  bool keeps_up(const auto& make_game);
  void test_game(const std::vector<Bytes>& game);
  Finding test(const Claim& claim, const Bytes& position);
  Finding test_afresh(const Claim& claim, const Bytes& position);
  bool holds(const Claim& claim, const Bytes& position);
  void report_failure(const Claim& claim, Bytes position, const std::string& fault);

  GameStore& games_;
  const Ruleset& ruleset_;
  const AnyRules& rules_;
  CheckOptions options_;
  std::optional<std::clock_t> deadline_;
  Random random_;
  std::optional<NaiveEngine> naive_;
  bool generates_ = false;
  int example_overruns_ = 0;
  std::set<Bytes> tested_;  // Only in a first check, and so is the next.
  std::set<Bytes> solved_;
  std::set<std::string_view> applied_;
  std::map<std::string_view, std::string> lesser_faults_;
  CheckReport report_;
};

}  // namespace sente::internal
