#pragma once

#include "support/oracles.hpp"
#include "tilewright/base/level.hpp"
#include "tilewright/base/rng.hpp"

namespace tilewright::test {

/// Noise of any shape, with widths on both sides of a word's 64 cells.
inline Grid randomGrid(Rng& rng, double maskedShare = 0) {
  constexpr std::array widths{1, 2, 3, 7, 12, 20, 63, 64, 65, 128, 130};
  const int width = widths[rng.below(widths.size())];
  Grid grid = filledGrid(width, rng.between(1, 14), Wall);
  const double fill = rng.fraction();
  for (std::uint8_t& cell : grid.cells) {
    cell = rng.chance(fill * fill) ? Floor : Wall;
    if (rng.chance(maskedShare)) cell = Masked;
  }
  return grid;
}

inline bool isOnBorder(const Grid& grid, Point at) {
  return at.x == 0 || at.y == 0 || at.x == grid.width - 1 || at.y == grid.height - 1;
}

inline int openBorderCells(const Grid& grid) {
  int count = 0;
  for (int i = 0; i < grid.cellCount(); ++i) {
    count += isWalkable(grid.cells[i]) && isOnBorder(grid, grid.pointAt(i)) ? 1 : 0;
  }
  return count;
}

/// For each cell, the size of its area of cells that are all walkable or all not.
inline Ints areaSizes(const Grid& grid) {
  Ints sizes(grid.cells.size());
  for (int first = 0; first < grid.cellCount(); ++first) {
    if (sizes[first] != 0) continue;
    std::vector<Point> area{grid.pointAt(first)};
    sizes[first] = 1;
    for (std::size_t i = 0; i < area.size(); ++i) {
      for (const Point step : sideSteps) {
        const Point next = area[i] + step;
        if (!grid.contains(next) || sizes[grid.indexOf(next)] != 0) continue;
        if (isWalkable(grid[next]) != isWalkable(grid.cells[first])) continue;
        sizes[grid.indexOf(next)] = 1;
        area.push_back(next);
      }
    }
    for (const Point at : area) sizes[grid.indexOf(at)] = static_cast<int>(area.size());
  }
  return sizes;
}

/// The longest straight stretch of wall face.
inline int longestStraightWall(const Grid& grid) {
  int longest = 0;
  for (const Point facing : sideSteps) {
    const Point back{-std::abs(facing.y), -std::abs(facing.x)};
    Ints lengths(grid.cells.size());
    for (int i = 0; i < grid.cellCount(); ++i) {
      const Point at = grid.pointAt(i);
      if (grid[at] != Floor || (grid.contains(at + facing) && grid[at + facing] != Wall)) continue;
      lengths[i] = 1 + (grid.contains(at + back) ? lengths[grid.indexOf(at + back)] : 0);
      longest = std::max(longest, lengths[i]);
    }
  }
  return longest;
}

} // namespace tilewright::test
