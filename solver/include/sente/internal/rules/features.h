// How a position is shown to the learned move order: as bytes, of which a move changes few.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "sente/rules.h"

namespace sente::internal {

// What is the same for all the positions of one type.
struct FeatureLayout {
  std::uint32_t bytes;  // A multiple of 8.
  // Otherwise a byte means the same wherever it stands, as for the vertices of a graph.
  bool places_matter;
  // Differs between a ruleset's types of position, whose places do not match.
  std::uint32_t type;
};

template <class R>
concept HasFeatures = requires(const R rules, typename R::Position position) {
  rules.kit_features(position);
};

// A larger position with no features is folded into this many bytes.
inline constexpr std::size_t kMostRawFeatures = 256;

template <Moves R>
constexpr FeatureLayout feature_layout() {
  using Position = typename R::Position;
  std::size_t bytes = std::min(sizeof(Position), kMostRawFeatures);
  if constexpr (HasFeatures<R>) {
    bytes = sizeof(std::declval<const R&>().kit_features(Position()));
  }
  return {static_cast<std::uint32_t>((bytes + 7) / 8 * 8),
          !requires {requires R::kKitFeaturesHaveNoPlaces;
}
, static_cast<std::uint32_t>(sizeof(Position))
};  // namespace sente::internal
}

// A ruleset that gives no features has the bytes of its position.
template <Moves R>
void write_features(const R& rules, const typename R::Position& position, std::uint8_t* out) {
  constexpr std::size_t kBytes = feature_layout<R>().bytes;
  std::memset(out + kBytes - 8, 0, 8);
  if constexpr (HasFeatures<R>) {
    const auto features = rules.kit_features(position);
    std::memcpy(out, &features, sizeof features);
  } else {
    std::memcpy(out, &position, std::min(sizeof position, kBytes));
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(&position);
    for (std::size_t i = kBytes; i < sizeof position; ++i) out[i % kBytes] ^= bytes[i];
  }
}

}  // namespace sente::internal
