#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <string>
#include <vector>

#include "sente/internal/proof/certificate.h"
#include "sente/internal/value.h"

namespace sente::internal {

inline constexpr const char* kCertificateHeading = "sente-certificate 1";

// The lines of a certificate, and the numbers that they give to values and steps.
class ProofText {
 public:
  ProofText(GameStore& games, const LineSink& sink, std::uint64_t most_bytes)
      : games_(games), sink_(sink), bytes_left_(most_bytes) {}

  void write(std::string_view line);
  // Writes the value first, if it is new.
  std::string name_of(Value value);
  // In the order in which the referee expects them to be answered.
  std::vector<Value> options(Value value, Player player) const;
  // Gives the step's number. `reasons` has a space before each.
  std::uint64_t write_step(Player hero, Value rest, const std::vector<std::string>& sum,
                           const std::string& reasons);

  std::uint64_t steps() const { return steps_; }
  void forget_values() { names_ = {}; }

 private:
  // If the value is a number plus a nimber.
  std::optional<std::uint64_t> nimber_in(Value value) const;
  std::string number_text(Offset number) const;

  GameStore& games_;
  const LineSink& sink_;
  std::uint64_t bytes_left_;
  absl::flat_hash_map<std::uint64_t, std::uint64_t> names_;
  std::uint64_t values_ = 0;
  std::uint64_t steps_ = 0;
};

inline std::string player_word(Player player) { return player == Player::kLeft ? "left" : "right"; }

// The nimbers of the heaps up to `last`, or as far as proves their period. True in that case.
bool write_nimbers(std::size_t summand, const Sequence& sequence, std::uint64_t last,
                   const LineSink& sink);
std::string period_words(const Period& period);

}  // namespace sente::internal
