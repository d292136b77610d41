#include "sente/internal/partizan/part_search.h"

#include <cstring>

#include "partizan/searcher.h"

namespace sente::internal {
namespace {

Searcher& searcher_of(PartSearch::Shared& shared, const Worker& worker) {
  std::unique_ptr<Searcher>& searcher = shared.searchers[worker.index()];
  if (!searcher) searcher = std::make_unique<Searcher>(shared, worker.index());
  return *searcher;
}

}  // namespace

PackedSum::PackedSum(AnyParts& type, const SearchedSum& sum)
    : type_(type),
      words_(sum.positions.size() * type.traits().words),
      count_(sum.positions.size()),
      rest_(sum.rest),
      promise_(sum.promise) {
  for (std::size_t i = 0; i < count_; ++i) {
    std::memcpy(&words_[i * type.traits().words], sum.positions[i].data(), sum.positions[i].size());
  }
}

PartSearch::PartSearch(Arithmetic& arithmetic, const EngineSettings& settings)
    : shared_(std::make_unique<Shared>(arithmetic, settings)) {}

PartSearch::~PartSearch() = default;

std::optional<bool> PartSearch::wins(Worker& worker, const Sum& sum, Player mover, When when) {
  return searcher_of(*shared_, worker).wins(worker, sum, mover, when);
}

std::optional<bool> PartSearch::known(Worker& worker, const Sum& sum, Player mover) {
  return searcher_of(*shared_, worker).known(worker, sum, mover);
}

std::optional<std::size_t> PartSearch::find_winning(Worker& worker, AnyParts& type,
                                                    const SearchedSum& sum, Player mover,
                                                    std::span<const SearchedSum> options) {
  std::vector<PackedSum> packed;
  for (const SearchedSum& option : options) packed.emplace_back(type, option);
  return searcher_of(*shared_, worker)
      .find_winning(worker, PackedSum(type, sum).get(), mover, packed);
}

Lore& PartSearch::lore() { return shared_->lore; }

}  // namespace sente::internal
