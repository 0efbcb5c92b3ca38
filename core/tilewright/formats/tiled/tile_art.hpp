#pragma once

#include <cstdint>

namespace tilewright::atlas {

/// A tile is designed on a square of this side, whatever its size in pixels.
inline constexpr float tileUnits = 32;

/// A pixel's middle within its tile, and its width.
struct Spot {
  float x;
  float y;
  float pixel;
};

/// As 0xRRGGBB.
std::uint32_t colourAt(int tile, Spot spot);

} // namespace tilewright::atlas
