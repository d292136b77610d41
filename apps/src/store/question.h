#pragma once

#include <exception>
#include <functional>
#include <optional>
#include <vector>

#include "store/checkpoints.h"
#include "store/inquiry.h"
#include "work/cluster.h"

namespace sente::app {

// The one sum of `solve` or `outcome`. With --store, it is looked up first, resumed from its
// checkpoints, and kept.
class Question {
 public:
  Question(Session& session, const Arguments& arguments, const Sum& sum);

  Solution solve();
  PerPlayer<Start> starts(const std::vector<Player>& starters, Cluster* cluster = nullptr);

  // Throws if an answer could not be kept. Call it once the answer has been printed.
  void check_kept() const;

 private:
  void begin(const char* task);
  void with_checkpoints(const std::function<void()>& work);
  void keep(bool is_last);

  Session& session_;
  bool misere_;
  std::vector<Ruleset> rulesets_;
  std::string position_;
  std::optional<ResultStore> store_;
  std::optional<Inquiry> inquiry_;
  std::optional<Checkpoints> checkpoints_;
  Record cost_kept_;
  std::exception_ptr not_kept_;
};

}  // namespace sente::app
