#pragma once

#include "tilewright/sight/sight.hpp"

namespace tilewright::sight {

/// What `from` sees within `radius`. With a `target`, only that cell's entry is sure to be right,
/// as light is sent towards it alone. Both points must be inside the grid. Throws `invalid-input`
/// if `from` is in a wall.
FieldOfView shadowcast(CellSource& grid, Point from, int radius, std::optional<Point> target);

} // namespace tilewright::sight
