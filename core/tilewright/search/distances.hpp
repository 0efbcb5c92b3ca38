#pragma once

// Steps in four directions over floor and door. Time is linear in the cells. Each function throws
// `invalid-input` for a malformed grid, and for a source outside it or on a cell that blocks.

#include "tilewright/base/grid.hpp"

namespace tilewright {

/// For each cell, the steps from the nearest source; -1 where none can be reached.
Ints distances(const Grid& grid, std::span<const Point> from);
inline Ints distances(const Grid& grid, Point from) { return distances(grid, {&from, 1}); }

struct Farthest {
  Point at{};      ///< Of the cells that are equally far, the one with the lowest index.
  int steps = 0;   ///< From the nearest source.
  int reached = 0; ///< How many cells can be reached, the sources included.

  static void fields(auto& self, auto& field) {
    field("x", self.at.x);
    field("y", self.at.y);
    field("steps", self.steps);
    field("reached", self.reached);
  }
};

/// The reachable cell that is the most steps from the sources, of which there must be at least one.
Farthest farthest(const Grid& grid, std::span<const Point> from);
inline Farthest farthest(const Grid& grid, Point from) { return farthest(grid, {&from, 1}); }

} // namespace tilewright
