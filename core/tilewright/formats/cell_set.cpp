#include "tilewright/formats/cell_set.hpp"

namespace tilewright {

Membership::Membership(const Grid& grid, CellSet set, bool rimIsMember)
    : stride(grid.width + 2),
      flags(static_cast<std::size_t>(stride) * (grid.height + 2), rimIsMember ? 1 : 0) {
  // Every set but the first has its cell's own number.
  const auto first = static_cast<std::uint8_t>(set);
  const std::uint8_t second = set == CellSet::Walkable ? std::uint8_t{Door} : first;
  const int width = grid.width;
  for (int y = 0; y < grid.height; ++y) {
    const std::uint8_t* from = &grid.cells[grid.indexOf({0, y})];
    std::uint8_t* to = &flags[indexOf({0, y})];
    for (int x = 0; x < width; ++x) to[x] = from[x] == first || from[x] == second ? 1 : 0;
  }
}

} // namespace tilewright
