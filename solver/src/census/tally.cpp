#include "census/tally.h"

namespace sente::internal {

bool Tally::has(std::uint64_t part) const {
  const std::lock_guard lock(mutex_);
  return has_[part] == '1';
}

void Tally::add(std::uint64_t part, std::span<const ValueCount> counts) {
  add(std::string(part, '0') + '1', counts);
}

void Tally::add(std::string_view parts, std::span<const ValueCount> counts) {
  // This allows for the map's room to grow, and for the list that a report makes of it.
  constexpr std::size_t kBytesPerValue = 160;
  const std::lock_guard lock(mutex_);
  for (std::size_t part = 0; part < parts.size(); ++part) {
    if (parts[part] == '1' && has_.at(part) == '1') return;
  }
  const std::size_t before = counts_.size();
  for (const ValueCount& count : counts) counts_[count.value.word()].add(count);
  for (std::size_t part = 0; part < parts.size(); ++part) {
    if (parts[part] == '1') has_.at(part) = '1';
  }
  // The charge comes last, so that the tally is whole even if it throws.
  charge_.add((counts_.size() - before) * kBytesPerValue);
}

void Tally::absorb(Tally& other) { add(other.has_, other.take()); }

void Tally::write(WireWriter& writer, ValueEncoder& values) const {
  const std::lock_guard lock(mutex_);
  writer.text(has_).number(counts_.size());
  for (const auto& [word, count] : counts_) {
    values.write(count.value);
    writer.number(count.classes).number(count.positions).number(count.example);
  }
}

void Tally::read(WireReader& reader, ValueDecoder& values) {
  const std::string_view parts = reader.view();
  std::vector<ValueCount> counts;
  for (std::uint64_t left = reader.number(); left > 0; --left) {
    counts.push_back({values.read(), reader.number(), reader.number(), reader.number()});
  }
  add(parts, counts);
}

std::string Tally::encode() const {
  WireWriter writer;
  ValueEncoder values(games_, writer);
  write(writer, values);
  return writer.take();
}

void Tally::add_encoded(std::string_view bytes) {
  WireReader reader(bytes);
  ValueDecoder values(games_, reader);
  read(reader, values);
}

std::vector<ValueCount> Tally::take() {
  const std::lock_guard lock(mutex_);
  std::vector<ValueCount> list;
  list.reserve(counts_.size());
  for (const auto& [word, count] : counts_) list.push_back(count);
  counts_ = {};
  return list;
}

}  // namespace sente::internal
