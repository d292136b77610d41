#include "notation/shared_parts.h"

#include <algorithm>
#include <string_view>

#include "notation/shapes.h"
#include "sente/internal/recursion.h"

namespace sente::internal {
namespace {

// A part that is used once is still named at this depth, so that any value reads back.
constexpr std::size_t kMaxInlineDepth = 100;

std::string name_at(std::size_t index) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuwxyz";  // v is down.
  const std::size_t round = index / kLetters.size();
  return kLetters[index % kLetters.size()] + (round > 0 ? std::to_string(round) : "");
}

}  // namespace

SharedParts::SharedParts(Game game, PrintOrder& order)
    : order_(order), charge_(game.store().budget()) {
  visit(game);
  for (const std::uint32_t node : innermost_first_) {
    Part& part = parts_.at(node);
    for (const std::uint32_t inner : part.inner) {
      part.depth = std::max(part.depth, parts_.at(inner).depth);
    }
    ++part.depth;
    // {3|1} and {0|-2} are clearer as they are than as a and a-3.
    const bool clearer_unnamed = part.translated && part.inner.empty();
    if ((part.repeated && !clearer_unnamed) || part.depth > kMaxInlineDepth) {
      part.depth = 0;
      part.definition = definitions_.size();
      definitions_.push_back({name_at(definitions_.size()), part.first});
    }
  }
}

const SharedParts::Definition* SharedParts::find(Game game) const {
  const auto found = parts_.find(node_of(game));
  if (found == parts_.end()) return nullptr;
  const std::optional<std::size_t> index = found->second.definition;
  return index ? &definitions_[*index] : nullptr;
}

// Returns whether the game is a part at all, rather than a word like 1/2^*.
bool SharedParts::visit(Game game) {
  if (const auto found = parts_.find(node_of(game)); found != parts_.end()) {
    found->second.repeated = true;
    found->second.translated |= found->second.first != game;
    return true;
  }
  const Shape shape = shape_of(game, Notation::kShared, order_);
  if (shape.kind == Shape::Kind::kUptimal) return false;
  std::vector<std::uint32_t> inner;
  recurse(game.store().budget(), [&] {
    for (const Player player : kPlayers) {
      for (const Game part : shape.parts[player]) {
        if (visit(part)) inner.push_back(node_of(part));
      }
    }
  });
  charge_.add(3 * sizeof(Part) + sizeof(Definition) + inner.capacity() * sizeof(std::uint32_t));
  parts_.emplace(node_of(game), Part{game, std::move(inner), false, false, 0, std::nullopt});
  innermost_first_.push_back(node_of(game));
  return true;
}

}  // namespace sente::internal
