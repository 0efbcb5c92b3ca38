#pragma once

#include "tilewright/tiles/tile.hpp"

namespace tilewright {

/// A line of neighbouring cells that knows where it has been. Its user keeps it within a tile's
/// size, which lets coordinates wrap round a table of that size.
class Line {
public:
  const std::vector<Point>& cells() const { return drawn; }
  Point head() const { return drawn.back(); }
  bool covers(Point cell) const { return firstVisits[slotOf(cell)] != 0; }

  /// Whether the line runs straight through `cell`, once, at a right angle to `step`.
  bool canCross(Point cell, Point step) const;
  /// Whether the head stands on an earlier cell, which it has yet to leave on the far side.
  bool isMidCrossing() const;
  /// Whether a neighbour of the head can come next.
  bool allows(Point next) const;

  void push(Point cell);
  void pop();

  static std::size_t slotOf(Point cell);
  static constexpr std::size_t slots = std::size_t{maxTileSide} * maxTileSide;

private:
  std::vector<Point> drawn;
  std::vector<std::size_t> firstVisits = std::vector<std::size_t>(slots); ///< From 1; 0 for none.
};

} // namespace tilewright
