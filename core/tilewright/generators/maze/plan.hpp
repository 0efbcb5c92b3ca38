#pragma once

#include "tilewright/generators/maze/lattice.hpp"
#include "tilewright/generators/maze/maze.hpp"

namespace tilewright::maze {

/// What is settled before any wall is opened. Points are in maze cells.
struct Plan {
  Grid shape;     ///< Columns x rows: floor, in one piece, or masked.
  Ints toOutside; ///< With mask and openings, not negative for masked cells that reach the edge.
  Point start{};
  std::optional<Point> exit{};

  /// The side of this cell on which the outer wall stands, if there is one.
  std::optional<Side> outerSide(Point cell) const;
};

/// Checks the options against each other, throwing for any that cannot be met, and fills in
/// `start` and `logoAt`.
Plan makePlan(MazeOptions& options);

} // namespace tilewright::maze
