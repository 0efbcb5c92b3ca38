#pragma once

// Lengths in whole numbers. The ratio of the two below is a convergent of √2, so no fraction with a
// smaller denominator lies between it and √2. Every way has fewer steps than that denominator;
// hence sums of these compare exactly as the true lengths do, and a double holds them exactly.

#include "tilewright/base/grid.hpp"

#include <algorithm>
#include <cstdlib>

namespace tilewright::search {

inline constexpr int sideLength = 38'613'965;
inline constexpr int diagonalLength = 54'608'393;
static_assert(sideLength > 2 * maxCells);

/// The length of a way across an empty grid, in eight directions.
inline std::int64_t octileLength(Point offset) {
  const int across = std::abs(offset.x);
  const int down = std::abs(offset.y);
  return std::int64_t{std::max(across, down)} * sideLength +
         std::int64_t{std::min(across, down)} * (diagonalLength - sideLength);
}

} // namespace tilewright::search
