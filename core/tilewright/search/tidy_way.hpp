#pragma once

#include "tilewright/base/grid.hpp"

namespace tilewright::search {

/// Of all the shortest ways in four directions, the one that best keeps clear of walls and avoids
/// turns. Empty if there is no way. Both ends must be walkable. Time is linear in the cells.
std::vector<Point> tidyWay(const Grid& grid, Point from, Point to);

} // namespace tilewright::search
