#include "tilewright/agents/planner.hpp"

#include "tilewright/search/find_path.hpp"

#include <algorithm>

namespace tilewright {

Planner::Way Planner::wayWithin(int margin, Point from, Point to) {
  const Window window = windowRound(from, to, margin, grid.width, grid.height);
  const Point corner{window.x, window.y};
  Grid part{window.width, window.height};
  part.cells.resize(part.cellCount());
  for (int y = 0; y < window.height; ++y) {
    const auto row = grid.cells.begin() + grid.indexOf(corner + Point{0, y});
    std::copy_n(row, window.width, &part[{0, y}]);
  }
  cellsSearched += part.cellCount();
  auto found = findPath(part, from - corner, to - corner);
  if (!found) return {};
  found->points.erase(found->points.begin());
  for (Point& cell : found->points) cell = cell + corner;
  return std::move(found->points);
}

Planner::Way Planner::wayNearby(Point from, Point to) {
  constexpr int margin = 16;
  return wayWithin(margin, from, to);
}

Planner::Way Planner::wayAnywhere(Point from, Point to) {
  Way way = wayNearby(from, to);
  return way ? way : wayWithin(maxCells, from, to);
}

} // namespace tilewright
