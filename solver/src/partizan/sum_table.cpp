#include "partizan/sum_table.h"

#include <algorithm>
#include <array>

namespace sente::internal {
namespace {

// Nodes have 31 bits, so the top bit tells a name from a node.
constexpr std::uint32_t id_of_name(std::uint32_t name, bool negated) {
  return 1U << 31 | name << 1 | (negated ? 1 : 0);
}

}  // namespace

SumTable::SumTable(Arithmetic& arithmetic)
    : arithmetic_(arithmetic),
      lists_(arithmetic.budget(), kNameTablePolicy),
      only_values_(arithmetic.budget()) {}

std::uint32_t SumTable::new_name() {
  const std::uint64_t name = names_.fetch_add(1, std::memory_order_relaxed) + 1;
  return name < 1 << 30 ? name : 0;
}

std::uint32_t SumTable::name_of(Part& part, bool may_name) {
  if (part.name == 0) part.name = part.type->name_of(part.normal);
  if (part.name == 0 && may_name) part.type->set_name(part.normal, part.name = new_name());
  return part.name;
}

// An entry holds five ids. A longer list goes on in another, which starts with the name so far.
std::uint32_t SumTable::name_of(const Ids& ids, bool may_name) {
  std::uint32_t name = 0;
  for (std::size_t next = 0; next < ids.size();) {
    std::array<std::uint64_t, 5> five{};
    std::size_t used = 0;
    if (next > 0) five[used++] = id_of_name(name, false);
    while (used < five.size() && next < ids.size()) five[used++] = ids[next++];
    const decltype(lists_)::Key key(
        {five[0] << 32 | five[1], five[2] << 32 | five[3], five[4] << 32});
    name = lists_.find(key).value_or(0);
    if (name == 0 && may_name) lists_.insert(key, name = new_name());
    if (name == 0) break;
  }
  return name;
}

// If the hardest part is the negative of its normal form, the key is that of the negated sum.
std::optional<Slot> SumTable::slot_of(const Terms& terms, Player mover, bool may_name) {
  const Part* hardest = terms.parts.empty() ? nullptr : terms.parts[0];
  const bool negated = hardest != nullptr && hardest->negated;
  const auto as_keyed = [&](Value value) { return negated ? arithmetic_.negate(value) : value; };
  SumKey key{hardest != nullptr ? hardest->normal : nullptr, kZero,
             negated ? opponent(mover) : mover, false};
  if (terms.parts.size() == 1 && terms.nodes.size() <= 1) {
    key.rest = as_keyed({terms.nodes.empty() ? 0 : terms.nodes[0], terms.offset});
  } else {
    Ids ids;
    Offset offset = as_keyed({0, terms.offset}).offset;
    for (const std::uint32_t node : terms.nodes) {
      const Value value = as_keyed({node, 0});
      offset = arithmetic_.plus(offset, value.offset);
      ids.push_back(value.node);
    }
    if (negated) std::sort(ids.begin(), ids.end());
    for (std::size_t i = 1; i < terms.parts.size(); ++i) {
      const std::uint32_t name = name_of(*terms.parts[i], may_name);
      if (name == 0) return std::nullopt;
      ids.push_back(id_of_name(name, terms.parts[i]->negated != negated));
    }
    key.rest = {name_of(ids, may_name), offset};
    key.rest_is_named = true;
    if (key.rest.node == 0) return std::nullopt;
  }
  if (hardest != nullptr) return Slot{hardest->type, key, hardest->type->prefetch(key)};
  return Slot{nullptr, key, mix(key.rest.word() + static_cast<int>(mover))};
}

std::optional<bool> SumTable::find(const Slot& slot) const {
  if (slot.type != nullptr) return slot.type->find(slot.key);
  return only_values_.find({0, slot.key.rest, slot.key.mover});
}

void SumTable::insert(const Slot& slot, bool wins, std::uint64_t effort) {
  if (slot.type != nullptr) return slot.type->insert(slot.key, wins, effort);
  only_values_.insert({0, slot.key.rest, slot.key.mover}, wins, effort);
}

}  // namespace sente::internal
