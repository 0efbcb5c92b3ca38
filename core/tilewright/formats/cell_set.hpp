#pragma once

#include "tilewright/base/grid.hpp"

namespace tilewright {

/// The cells that an outline goes round, or that autotiling joins up.
enum class CellSet { Walkable, Wall, Masked, Door, Ground };

inline constexpr std::array<std::string_view, 5> cellSetNames{"walkable", "wall", "masked", "door",
                                                              "ground"};
constexpr std::span<const std::string_view> namesOf(CellSet /*tag*/) { return cellSetNames; }

/// A byte a cell, 1 for members, inside a rim of one cell so that neighbours need no bounds check.
struct Membership {
  Membership(const Grid& grid, CellSet set, bool rimIsMember);

  int indexOf(Point at) const { return (at.y + 1) * stride + at.x + 1; }

  int stride;
  Bytes flags;
};

} // namespace tilewright
