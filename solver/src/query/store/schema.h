// The tables of a store, and how those of each earlier schema become today's.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "query/store/store_file.h"

namespace sente::internal {

// Gives the store with today's schema and every row checked. It creates a missing file, migrates an
// old one, and leaves untouched one that it refuses.
std::unique_ptr<StoreFile> open_store(const std::string& path, std::function<void()> check);

}  // namespace sente::internal
