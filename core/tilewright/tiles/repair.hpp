#pragma once

#include "tilewright/base/point.hpp"

#include <vector>

namespace tilewright {

/// A stroke that makes a tile. Of the ways tried (filling gaps, cutting loops out, stopping at a
/// collision, and shortening or extending either end) it adds and removes the fewest cells.
std::vector<Point> repairStroke(const std::vector<Point>& points);

} // namespace tilewright
