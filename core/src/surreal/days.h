#pragma once

namespace sente::internal {

// Throws unless the numbers born on that day can be listed.
void check_listed_day(int day);

}  // namespace sente::internal
