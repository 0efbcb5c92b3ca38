#pragma once

#include "tilewright/base/grid.hpp"
#include "tilewright/tiles/tile.hpp"

#include <algorithm>

namespace tilewright {

/// The least box round some cells, which at first are none. Both corners are inside it.
struct Bounds {
  Point low{maxCells, maxCells};
  Point high{-maxCells, -maxCells};

  int width() const { return high.x - low.x + 1; }
  int height() const { return high.y - low.y + 1; }
  bool fitsTile() const { return width() <= maxTileSide && height() <= maxTileSide; }

  bool holds(Point cell) const {
    return cell.x >= low.x && cell.x <= high.x && cell.y >= low.y && cell.y <= high.y;
  }
  bool overlaps(const Bounds& other, Point otherAt) const {
    return other.low.x + otherAt.x <= high.x && other.high.x + otherAt.x >= low.x &&
           other.low.y + otherAt.y <= high.y && other.high.y + otherAt.y >= low.y;
  }

  void include(Point cell) {
    low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
    high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
  }
  Bounds with(Point cell) const {
    Bounds grown = *this;
    grown.include(cell);
    return grown;
  }
};

/// There must be at least one cell.
inline Bounds boundsOf(std::span<const Point> cells) {
  Bounds bounds{cells.front(), cells.front()};
  for (const Point cell : cells) bounds.include(cell);
  return bounds;
}

} // namespace tilewright
