#include "tilewright/formats/drawing/style.hpp"

#include <algorithm>

namespace tilewright {
namespace {

/// Whether walls stand only on even rows and columns, and on most of the crossings of those.
bool isLattice(const Grid& grid) {
  if (grid.width < 3 || grid.height < 3 || grid.width % 2 == 0 || grid.height % 2 == 0) {
    return false;
  }
  for (int y = 1; y < grid.height; y += 2) {
    for (int x = 1; x < grid.width; x += 2) {
      if (grid[{x, y}] == Wall) return false;
    }
  }
  int openPosts = 0;
  for (int y = 0; y < grid.height; y += 2) {
    for (int x = 0; x < grid.width; x += 2) openPosts += isWalkable(grid[{x, y}]) ? 1 : 0;
  }
  return openPosts * 16 < grid.cellCount();
}

} // namespace

bool isAllRoad(const Level& level) {
  if (level.routes.empty()) return false;
  Bytes offRoad = level.cells;
  for (const Route& route : level.routes) {
    for (const Point at : route.points) {
      if (!isWalkable(level[at])) return false;
      offRoad[level.indexOf(at)] = Ground;
    }
  }
  return std::ranges::all_of(offRoad, [](auto cell) { return cell == Ground || cell == Masked; });
}

DrawingStyle drawingStyle(const Level& level) {
  checkLevel(level);
  if (isAllRoad(level)) return DrawingStyle::Road;
  if (!level.rooms.empty()) return DrawingStyle::Rooms;
  const Value& generator = level.recipe["generator"];
  if (generator == "cave" || generator == "walk") return DrawingStyle::Cave;
  return isLattice(level) ? DrawingStyle::Maze : DrawingStyle::Rooms;
}

} // namespace tilewright
