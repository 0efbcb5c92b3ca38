#pragma once

// Everything here is in maze cells. A shape is a grid of columns x rows, floor or masked.

#include "tilewright/base/grid.hpp"

#include <optional>

namespace tilewright::maze {

/// Whether the shape is large enough for the logo with a corridor all round it.
inline bool hasRoomFor(const Grid& shape, const Grid& logo) {
  return shape.width >= logo.width + 2 && shape.height >= logo.height + 2;
}

/// The top left cell nearest the middle at which the logo lies on floor, covers none of `keepOpen`
/// and leaves the floor round it joined. It touches the border only if it must. The search has a
/// budget, which only a large mask can use up.
std::optional<Point> findLogoPlace(const Grid& shape, const Grid& logo,
                                   std::span<const Point> keepOpen);

/// Masks the logo's cells, all of which must be inside the shape.
void stamp(Grid& shape, const Grid& logo, Point at);

} // namespace tilewright::maze
