// Where requests are worked on. A desk keeps its tables, so the next edit of a board is quick.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "query/session.h"

namespace sente::app::explore {

// Values, a solver and rulesets of its own, for one request at a time.
class Desk {
 public:
  // `loaded` has the plugins, and must outlive it.
  Desk(const Options& options, const Catalogue& loaded);

  Session& session() { return session_; }
  // A ruleset with parameters is held outside the budget for as long as the desk lives. So this
  // throws LimitError, as at the memory limit, once there are more than a few.
  Ruleset find(std::string_view name);

 private:
  Session session_;
  std::set<std::string, std::less<>> with_parameters_;
};

// A few desks, and the queue for them. Safe from any thread.
class Lane {
 public:
  // `options` are those of each desk.
  Lane(std::size_t desks, Options options, const Catalogue& loaded);

  // The use of one desk.
  class Seat {
   public:
    // Waits for a desk, and takes the preferred one if that is free. Those that have had fewer
    // turns go first. It calls `check` as it waits, which may throw.
    Seat(Lane& lane, int turns_had, std::size_t preferred, const std::function<void()>& check);
    Seat(const Seat&) = delete;
    Seat& operator=(const Seat&) = delete;
    ~Seat();

    std::size_t index() const { return index_; }
    // Makes the desk if there is none.
    Desk& desk();
    bool has_desk() const { return lane_.places_[index_].desk != nullptr; }
    void discard_desk();

   private:
    Lane& lane_;
    std::size_t index_ = 0;
  };

 private:
  struct Place {
    bool is_taken = false;
    std::unique_ptr<Desk> desk;
  };

  Options options_;
  const Catalogue& loaded_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Place> places_;
  std::set<std::pair<int, std::uint64_t>> waiting_;  // By turns had, and then by arrival.
  std::uint64_t arrivals_ = 0;
};

}  // namespace sente::app::explore
