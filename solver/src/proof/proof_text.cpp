#include "proof/proof_text.h"

#include "sente/internal/arithmetic.h"
#include "sente/internal/game_access.h"
#include "sente/internal/recursion.h"

namespace sente::internal {

void ProofText::write(std::string_view line) {
  if (line.size() >= bytes_left_) {
    throw LimitError(LimitError::Kind::kSize, "the certificate is too long");
  }
  poll(games_.budget());
  bytes_left_ -= line.size() + 1;
  sink_(line);
}

std::optional<std::uint64_t> ProofText::nimber_in(Value value) const {
  if (value.is_number()) return 0;
  if (!GameAccess::arithmetic(games_).node(value).is_up_star) return std::nullopt;
  const auto parts = GameAccess::game(games_, value).as_number_up_star();
  return parts && parts->ups == 0 ? std::optional(parts->nimber) : std::nullopt;
}

std::string ProofText::number_text(Offset number) const {
  constexpr std::int64_t kLargest = 1 << 24;
  const Dyadic x = GameAccess::arithmetic(games_).to_dyadic(number);
  if (x.exponent() > 32 || x > kLargest || x < -kLargest) {
    throw LimitError(LimitError::Kind::kSize,
                     "a certificate holds numbers up to 2^24, with denominators up to 2^32");
  }
  return x.to_string();
}

std::vector<Value> ProofText::options(Value value, Player player) const {
  Arithmetic& arithmetic = GameAccess::arithmetic(games_);
  std::vector<Value> list;
  if (value.is_number()) {
    for (const Game option : GameAccess::game(games_, value).options(player)) {
      list.push_back(GameAccess::value(option));
    }
    return list;
  }
  if (const auto nimber = nimber_in(value)) {
    if (*nimber > 2000) {
      throw LimitError(LimitError::Kind::kSize, "a certificate's steps hold nimbers up to *2000");
    }
    for (std::uint64_t n = 0; n < *nimber; ++n) list.push_back(arithmetic.up_star(0, n));
  } else {
    const auto listed = arithmetic.node_options(value, player);
    list.assign(listed.begin(), listed.end());
  }
  for (Value& option : list) option = arithmetic.translate(option, value.offset);
  return list;
}

std::string ProofText::name_of(Value value) {
  if (const auto known = names_.find(value.word()); known != names_.end()) {
    return std::to_string(known->second);
  }
  std::string form;
  if (value.is_number()) {
    form = number_text(value.offset);
  } else if (value.offset != 0) {
    form = name_of({value.node, 0}) + " + " + number_text(value.offset);
  } else if (const auto nimber = nimber_in(value)) {
    form = "*" + std::to_string(*nimber);
  } else {
    for (const Player player : kPlayers) {
      form += player == Player::kLeft ? "{" : " |";
      for (const Value option : options(value, player)) {
        form += " " + recurse(games_.budget(), [&] { return name_of(option); });
      }
    }
    form += " }";
  }
  names_[value.word()] = values_;
  std::string name = std::to_string(values_++);
  write("value " + name + " " + form);
  return name;
}

std::uint64_t ProofText::write_step(Player hero, Value rest, const std::vector<std::string>& sum,
                                    const std::string& reasons) {
  std::string line = "step " + std::to_string(steps_) + " " + player_word(hero) + " ";
  line += name_of(rest);
  for (const std::string& position : sum) line.append(" ").append(position);
  write(line.append(" :").append(reasons));
  return steps_++;
}

bool write_nimbers(std::size_t summand, const Sequence& sequence, std::uint64_t last,
                   const LineSink& sink) {
  constexpr std::uint64_t kPerLine = 40;
  const std::optional<Period> period = sequence.period();
  const bool repeats = period && period->proved_at <= last;
  const std::uint64_t end = (repeats ? period->proved_at : last) + 1;
  for (std::uint64_t heap = 0; heap < end;) {
    std::string line = "nimbers " + std::to_string(summand);
    for (const std::uint64_t stop = std::min(end, heap + kPerLine); heap < stop; ++heap) {
      line += " " + std::to_string(sequence.nimber(heap));
    }
    sink(line);
  }
  return repeats;
}

std::string period_words(const Period& period) {
  return std::to_string(period.length) + " from " + std::to_string(period.preperiod);
}

}  // namespace sente::internal
