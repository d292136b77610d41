#include "explore/desk.h"

#include <absl/cleanup/cleanup.h>

#include <algorithm>
#include <chrono>

namespace sente::app::explore {
namespace {

// A catalogue remembers every ruleset that it makes, so each desk has its own, which ends with it.
Catalogue own_catalogue(const Catalogue& loaded) {
  Catalogue catalogue = Catalogue::built_in();
  for (const RulesetInfo& info : loaded.list()) {
    if (catalogue.contains(info.name)) continue;
    catalogue.add(info, [&loaded, name = info.name](std::string_view parameters) {
      return loaded.find(name + ":" + std::string(parameters));
    });
  }
  return catalogue;
}

}  // namespace

Desk::Desk(const Options& options, const Catalogue& loaded)
    : session_(options, own_catalogue(loaded)) {}

Ruleset Desk::find(std::string_view name) {
  constexpr std::size_t kMostWithParameters = 8;
  if (name.find(':') == std::string_view::npos || with_parameters_.contains(name)) {
    return session_.catalogue().find(name);
  }
  if (with_parameters_.size() == kMostWithParameters) {
    throw LimitError(LimitError::Kind::kMemory, "a request may use at most " +
                                                    std::to_string(kMostWithParameters) +
                                                    " rulesets with parameters");
  }
  Ruleset ruleset = session_.catalogue().find(name);
  with_parameters_.emplace(name);
  return ruleset;
}

Lane::Lane(std::size_t desks, Options options, const Catalogue& loaded)
    : options_(std::move(options)), loaded_(loaded), places_(desks) {}

Lane::Seat::Seat(Lane& lane, int turns_had, std::size_t preferred,
                 const std::function<void()>& check)
    : lane_(lane) {
  std::unique_lock lock(lane.mutex_);
  const auto ticket = lane.waiting_.emplace(turns_had, lane.arrivals_++).first;
  const auto leave_queue = absl::MakeCleanup([&] {
    lane.waiting_.erase(ticket);
    lane.changed_.notify_all();
  });
  std::vector<Place>& places = lane.places_;
  for (;;) {
    check();
    const auto free = std::ranges::find(places, false, &Place::is_taken);
    if (ticket == lane.waiting_.begin() && free != places.end()) {
      index_ = places[preferred].is_taken ? free - places.begin() : preferred;
      places[index_].is_taken = true;
      return;
    }
    lane.changed_.wait_for(lock, std::chrono::milliseconds(50));
  }
}

Lane::Seat::~Seat() {
  // Tables stop growing at two thirds of the limit. What is beyond that is values, which stay.
  if (has_desk()) {
    const Budget& budget = desk().session().store().budget();
    if (budget.memory_used() > budget.memory_limit() / 4 * 3) discard_desk();
  }
  const std::lock_guard lock(lane_.mutex_);
  lane_.places_[index_].is_taken = false;
  lane_.changed_.notify_all();
}

Desk& Lane::Seat::desk() {
  std::unique_ptr<Desk>& desk = lane_.places_[index_].desk;
  if (!desk) desk = std::make_unique<Desk>(lane_.options_, lane_.loaded_);
  return *desk;
}

void Lane::Seat::discard_desk() { lane_.places_[index_].desk.reset(); }

}  // namespace sente::app::explore
