#pragma once

#include "tilewright/base/grid.hpp"
#include "tilewright/base/mask.hpp"
#include "tilewright/tiles/bounds.hpp"

namespace tilewright::path {

/// How a route passes through a cell. Each is one bit, so a cell can forbid any set of them.
enum Shape : std::uint8_t {
  Horizontal = 1,
  Vertical = 2,
  NorthEast = 4,
  SouthEast = 8,
  SouthWest = 16,
  NorthWest = 32,
  Unsettled = 64, ///< A joint that may turn, depending on the tile beside it.
  RouteEnd = 128,
};

/// The shape at `at`, between two of its neighbours.
Shape shapeBetween(Point before, Point at, Point after);

/// What a route may do in each cell, given the mask and the routes laid so far.
class Terrain {
public:
  Terrain(int width, int height, const std::optional<Mask>& mask = {});

  bool isOpen() const { return forbidden.empty(); }
  bool allows(Point at, Shape shape) const {
    return isOpen() || (forbidden[at.y * width + at.x] & shape) == 0;
  }

  /// Every cell outside these is open.
  const Bounds& obstacles() const { return bounds; }

  void block(Point at);

  /// Later routes may pass only straight across this one's straight cells, and only if `crossable`.
  void addRoute(std::span<const Point> points, bool crossable);

  /// Later routes may come beside this one, which has been added, only to cross it.
  void keepClearOf(std::span<const Point> points);

private:
  std::uint8_t& cell(Point at);

  int width;
  int height;
  Bounds bounds;
  Bytes forbidden; ///< A set of shapes for each cell. RouteEnd is in it exactly if it is taken.
};

} // namespace tilewright::path
