#pragma once

#include "tilewright/tiles/tile.hpp"

namespace tilewright {

/// Horizontal swaps left and right; vertical swaps top and bottom.
enum class Flip { Horizontal, Vertical };

inline constexpr std::array<std::string_view, 2> flipNames{"horizontal", "vertical"};
constexpr std::span<const std::string_view> namesOf(Flip /*tag*/) { return flipNames; }

/// The tile's mirror image, art included, still running from left to right. Flipping twice gives
/// the tile back.
Tile flipTile(Tile tile, Flip flip);

} // namespace tilewright
