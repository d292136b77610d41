// A whole census, from the question to its figures: of a board, a family or any given positions.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sente/internal/census/family.h"
#include "sente/internal/query/context.h"
#include "sente/internal/query/job.h"

namespace sente::internal {

struct CensusQuestion {
  Ruleset ruleset;
  // A board such as "4x5", or what `read_family` takes. Empty if `take` is given the positions.
  std::string over{};
  std::vector<std::string> where{};  // Formulas, which must all hold.
  std::uint64_t most_listed = UINT64_MAX;
  // Whether to list only the first position that matches, and count none after it. A board is
  // counted whole, and its first position is one with the fewest cells in use.
  bool stops_at_first = false;
  // From a position's text to its sum. The default is Ruleset::read.
  std::function<std::vector<Summand>(const std::string& position)> read{};
};

// Its games are valid until the context is next asked for a batch.
struct CensusResult {
  struct Row {
    Game value;
    Dyadic temperature;
    std::uint64_t count;   // Of the positions that match, up to symmetry.
    std::string position;  // The first of them.
  };

  std::string over;  // As it is usually written.
  bool is_of_board = false;
  std::optional<int> symmetries{};  // Nothing for graphs, and for given positions.
  std::uint64_t positions = 0;      // Up to symmetry, as all the counts but the next are.
  std::uint64_t all_positions = 0;
  std::map<Outcome, std::uint64_t> outcomes{};
  std::uint64_t distinct_values = 0;
  std::optional<Row> hottest{};  // Of all, whether they match or not. It is always set.
  std::uint64_t matching_positions = 0;
  std::uint64_t matching_values = 0;
  std::vector<Row> rows{};   // The matching values, hottest first.
  bool has_stopped = false;  // At the first match, perhaps with positions left.
};

class CensusTaker {
 public:
  // Is told how much is done, how much of that came from the store, and the whole if it is known.
  using Progress =
      std::function<void(std::uint64_t done, std::uint64_t resumed, std::optional<double> total)>;

  // Throws InputError for a bad question, and LimitError for too large a one, before any search. A
  // formula finds rulesets through the context's settings.
  CensusTaker(Context& context, CensusQuestion question);
  CensusTaker(const CensusTaker&) = delete;
  CensusTaker& operator=(const CensusTaker&) = delete;
  ~CensusTaker();

  bool is_of_board() const;
  // What the helpers of a cluster do. It is valid while this lives.
  Work work();
  // Once only. A position that fails fails the census. Where the calculator refuses a test, the
  // position does not match, with a warning; if it refuses all, that is an InputError.
  CensusResult take(const Progress& show_progress = nullptr, Family* given = nullptr);

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace sente::internal
