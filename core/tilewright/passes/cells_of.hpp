#pragma once

#include "tilewright/base/grid.hpp"

#include <optional>

namespace tilewright {

/// The cells of one kind, a `Cell`, in reading order; without a kind, those that can be walked on.
/// Throws for a malformed grid or an unknown kind.
std::vector<Point> cellsOf(const Grid& grid, std::optional<int> kind = {});

} // namespace tilewright
