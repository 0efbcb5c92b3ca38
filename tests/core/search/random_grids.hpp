#pragma once

#include "tilewright/base/grid.hpp"
#include "tilewright/base/rng.hpp"

namespace tilewright::test {

/// A grid without a border, of all five kinds of cell, from nearly empty to half blocked.
inline Grid scatteredGrid(Rng& rng, int widest, int tallest) {
  const int width = rng.between(1, widest);
  const int height = rng.between(1, tallest);
  const double blockedShare = rng.fraction() / 2;
  Grid grid = filledGrid(width, height, Floor);
  for (std::uint8_t& cell : grid.cells) {
    constexpr std::array<Cell, 5> kinds{Floor, Door, Wall, Masked, Ground};
    cell = kinds[rng.chance(blockedShare) ? rng.between(2, 4) : rng.below(2)];
  }
  return grid;
}

/// Makes a random cell floor.
inline Point openSomewhere(Rng& rng, Grid& grid) {
  const Point at = grid.pointAt(rng.below(grid.cellCount()));
  grid[at] = Floor;
  return at;
}

} // namespace tilewright::test
