#pragma once

// Geometry for drawing, in cells: the cell (x, y) covers x to x + 1 and y to y + 1.

#include "tilewright/base/options.hpp"
#include "tilewright/formats/cell_set.hpp"

namespace tilewright {

struct OutlinesOptions {
  CellSet of = CellSet::Walkable;
  bool rounded = false;

  void declare(OptionVisitor& option);
};

/// Closed loops, clockwise round an area and anticlockwise round a hole. Square loops are corners
/// to join with lines. Rounded ones are the control points of quadratic curves, each of which runs
/// between the middles of its two sides.
struct Outlines {
  Floats points{}; ///< x and y by turns.
  Ints ends{};     ///< For each loop, the index in `points` just past its last number.

  static void fields(auto& self, auto& field) {
    field("points", self.points);
    field("ends", self.ends);
  }
};

/// Cells that touch only at a corner are kept apart, as they are for a walker. Linear time.
Outlines outlines(const Grid& grid, const OutlinesOptions& options = {});

/// x1, y1, x2, y2 between cell centres for each whole run of two or more wall cells, across and
/// down, and with no length for a wall cell that has no wall beside it. Linear time.
Floats mazeWalls(const Grid& grid);

} // namespace tilewright
