// The work that one request asks for. docs/explorer-api.md has the requests and their events.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "explore/desk.h"
#include "io/json.h"

namespace sente::app::explore {

// Takes an event's name and its other fields. Throws LimitError if the answer grows too long.
using Send = std::function<void(std::string_view event, const Json& fields)>;

class Job {
 public:
  virtual ~Job() = default;

  // Works until it is done, or until the desk's budget throws. After a limit it may be called
  // again, perhaps at another desk. So it keeps no value, and remembers what it has sent.
  virtual void resume(Desk& desk, const Send& send) = 0;
};

// These do no work yet. They throw InputError for a request that lacks a field.
std::unique_ptr<Job> make_analysis(const Json& request);
std::unique_ptr<Job> make_calculation(const Json& request);
std::unique_ptr<Job> make_table(const Json& request);
std::unique_ptr<Job> make_picture(const Json& request);

}  // namespace sente::app::explore
