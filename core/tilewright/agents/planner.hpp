#pragma once

#include "tilewright/sight/window.hpp"

#include <optional>

namespace tilewright {

/// The searches of one tick. Each looks first in a window round its two ends, so that its cost
/// does not grow with the level. A way leaves out its first cell. Both ends must be walkable.
class Planner {
public:
  using Way = std::optional<std::vector<Point>>;

  explicit Planner(const Grid& grid) : grid(grid) {}

  Way wayNearby(Point from, Point to);
  /// Nothing only if there is no way at all.
  Way wayAnywhere(Point from, Point to);

  /// Whether this tick has searched so many cells that further searches should wait for the next.
  bool isSpent() const { return cellsSearched > 1 << 22; }

private:
  Way wayWithin(int margin, Point from, Point to);

  const Grid& grid;
  int cellsSearched = 0;
};

} // namespace tilewright
