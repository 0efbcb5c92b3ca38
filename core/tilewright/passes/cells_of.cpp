#include "tilewright/passes/cells_of.hpp"

#include "tilewright/base/planes.hpp"
#include "tilewright/base/read.hpp"

namespace tilewright {

std::vector<Point> cellsOf(const Grid& grid, std::optional<int> kind) {
  checkGrid(grid);
  if (kind && (*kind < Floor || *kind > Ground)) {
    Place{"kind", ErrorCode::InvalidOption}.refuse(*kind, "a kind of cell from 0 to 4");
  }
  const BitRows chosen = kind ? packKind(grid, static_cast<Cell>(*kind)) : packWalkable(grid);
  std::vector<Point> points;
  points.reserve(countSet(chosen));
  forEachCell(chosen, [&](Point at) { points.push_back(at); });
  return points;
}

} // namespace tilewright
