// The steps that have been written, by the positions that they are about. Forgetting one only
// makes the certificate longer, so the cheapest are dropped when memory runs short.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "sente/internal/value.h"

namespace sente::internal {

class ProvedSteps {
 public:
  struct Step {
    Value rest;  // As the hero sees it.
    std::uint64_t number : 40;
    std::uint64_t effort : 24;  // How many steps were written to reach it.
  };

  // The first about this key that `serves` accepts.
  std::optional<std::uint64_t> find(std::string key, auto serves) const {
    for (key += '\0';; ++key.back()) {
      const auto found = steps_.find(key);
      if (found == steps_.end()) return std::nullopt;
      if (serves(found->second.rest)) return std::uint64_t{found->second.number};
    }
  }

  void add(std::string key, Value rest, std::uint64_t number, std::uint64_t effort) {
    constexpr char kMostPerKey = 100;
    key += '\0';
    while (key.back() < kMostPerKey && steps_.contains(key)) ++key.back();
    bytes_ += bytes_of(key);
    steps_[std::move(key)] = {rest, number & ((std::uint64_t{1} << 40) - 1),
                              std::min<std::uint64_t>(effort, 0xffffff) & 0xffffff};
  }

  std::size_t bytes() const { return bytes_; }

  void halve() {
    const std::size_t wanted = bytes_ / 2;
    for (std::uint64_t least = 2; bytes_ > wanted; least *= 2) {
      bytes_ = 0;
      absl::erase_if(steps_, [&](const auto& entry) {
        if (entry.second.effort < least) return true;
        bytes_ += bytes_of(entry.first);
        return false;
      });
    }
  }

 private:
  static std::size_t bytes_of(const std::string& key) { return 80 + key.size(); }

  // Each key ends in a byte that counts the steps about one position.
  absl::flat_hash_map<std::string, Step> steps_;
  std::size_t bytes_ = 0;
};

}  // namespace sente::internal
