#include "query/sequence_report.h"

#include <algorithm>
#include <optional>

#include "query/answer.h"

namespace sente::app {

std::string sequence_for_person(const Sequence& sequence, std::uint64_t last) {
  constexpr std::uint64_t kShown = 34;
  std::string first;
  for (std::uint64_t heap = 0; heap <= std::min(last, kShown); ++heap) {
    first += std::to_string(sequence.nimber64(heap)) + " ";
  }
  const std::optional<Period> period = sequence.period();
  const std::string saltus =
      period && period->saltus > 0 ? " and saltus " + std::to_string(period->saltus) : "";
  return line("nimbers", first + (last > kShown ? "... " : " ") + "(heaps 0 to " +
                             std::to_string(last) + ")") +
         line("largest", std::to_string(sequence.max_nimber64(last))) +
         line("period", !period ? "none is proved by these heaps"
                                : std::to_string(period->length) + saltus + " from heap " +
                                      std::to_string(period->preperiod) +
                                      ", proved by the heaps up to " +
                                      std::to_string(period->proved_at));
}

Json sequence_for_program(const Ruleset& ruleset, const Sequence& sequence, std::uint64_t last,
                          double seconds) {
  const std::optional<Period> period = sequence.period();
  return {{"ruleset", ruleset.name()},
          {"computed", last},
          {"period", period ? Json(period->length) : Json()},
          {"preperiod", period ? Json(period->preperiod) : Json()},
          {"proved_at", period ? Json(period->proved_at) : Json()},
          {"saltus", period ? Json(period->saltus) : Json()},
          {"max_nimber", sequence.max_nimber64(last)},
          {"stats", Json{{"nodes", sequence.size()}, {"seconds", seconds}}}};
}

}  // namespace sente::app
