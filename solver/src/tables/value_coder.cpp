#include "tables/value_coder.h"

#include "sente/internal/arithmetic.h"
#include "sente/internal/game_access.h"
#include "sente/notation.h"

namespace sente::internal {
namespace {

enum Item : std::uint8_t { kReference, kUpStar, kOptions };
constexpr std::uint64_t kWide = 1;  // No fixed-point offset is odd.

}  // namespace

ValueEncoder::ValueEncoder(GameStore& games, WireWriter& writer)
    : arithmetic_(GameAccess::arithmetic(games)), writer_(writer) {}

void ValueEncoder::write(Value value) {
  for (pending_.push_back(value); !pending_.empty();) {
    const Value next = pending_.back();
    const std::size_t depth = pending_.size();
    const bool is_new = !numbers_.contains(next.node);
    if (is_new && !arithmetic_.node(next).is_up_star) {
      for (const Player player : kPlayers) {
        for (const Value option : arithmetic_.node(next).listed(player)) {
          if (!numbers_.contains(option.node)) pending_.push_back(option);
        }
      }
    }
    if (pending_.size() > depth) continue;
    if (is_new) write_node(next);
    pending_.pop_back();
  }
  writer_.number(kReference);
  write_reference(value);
}

void ValueEncoder::write_node(Value value) {
  const Node& node = arithmetic_.node(value);
  if (node.is_up_star) {
    const UpStar& parts = up_star_of(node);
    writer_.number(kUpStar).number(static_cast<std::uint64_t>(parts.ups)).number(parts.nimber);
  } else {
    writer_.number(kOptions);
    for (const Player player : kPlayers) {
      writer_.number(node.listed(player).size());
      for (const Value option : node.listed(player)) write_reference(option);
    }
  }
  numbers_.emplace(value.node, numbers_.size());
}

void ValueEncoder::write_reference(Value value) {
  writer_.number(numbers_.at(value.node));
  if (is_wide(value.offset)) {
    writer_.number(kWide).text(arithmetic_.to_dyadic(value.offset).to_string());
  } else {
    writer_.number(static_cast<std::uint32_t>(value.offset));
  }
}

Value ValueDecoder::read() {
  Arithmetic& arithmetic = GameAccess::arithmetic(games_);
  for (std::uint64_t item = 0; (item = reader_.number()) != kReference;) {
    if (item == kUpStar) {
      const auto ups = static_cast<std::int64_t>(reader_.number());
      nodes_.push_back(arithmetic.up_star(ups, reader_.number()));
      continue;
    }
    PerPlayer<Options> options;
    for (const Player player : kPlayers) {
      for (std::uint64_t count = reader_.number(); count > 0; --count) {
        options[player].push_back(read_reference());
      }
    }
    nodes_.push_back(arithmetic.assemble(options.left, options.right));
  }
  return read_reference();
}

Value ValueDecoder::read_reference() {
  const Value node = nodes_.at(reader_.number());
  const std::uint64_t offset = reader_.number();
  return GameAccess::arithmetic(games_).translate(
      node, offset == kWide ? GameAccess::value(parse_game(games_, reader_.view())).offset
                            : static_cast<Offset>(offset));
}

}  // namespace sente::internal
