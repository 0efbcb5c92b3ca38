#pragma once

#include "tilewright/base/grid.hpp"

namespace tilewright::search {

/// A shortest way in eight directions between two walkable cells; empty if there is none. With
/// `mayCut` a diagonal step may pass blocked cells on either side.
std::vector<Point> jumpPointWay(const Grid& grid, Point from, Point to, bool mayCut);

} // namespace tilewright::search
