#include "tilewright/base/bit_rows.hpp"

#include "support/catch.hpp"
#include "tilewright/base/rng.hpp"

#include <algorithm>

using namespace tilewright;

TEST_CASE("Bit rows pack and unpack grids of every width", "[bitRows]") {
  Rng rng(6);
  for (int width = 1; width <= 200; ++width) {
    Grid grid = filledGrid(width, 1 + width % 3, Floor);
    for (std::uint8_t& cell : grid.cells) cell = rng.below(5);
    const auto kind = static_cast<Cell>(width % 5);

    BitRows walkable(grid.width, grid.height);
    BitRows ofKind = walkable;
    Grid twoKinds = grid;
    Grid painted = grid;
    for (int index = 0; index < grid.cellCount(); ++index) {
      const Point at = grid.pointAt(index);
      if (isWalkable(grid[at])) walkable.set(at);
      if (grid[at] == kind) ofKind.set(at);
      twoKinds[at] = walkable.test(at) ? Floor : Wall;
      if (walkable.test(at)) painted[at] = Masked;
    }

    CAPTURE(width);
    REQUIRE(packWalkable(grid) == walkable);
    REQUIRE(packKind(grid, kind) == ofKind);
    REQUIRE(countSet(ofKind) == std::ranges::count(grid.cells, kind));
    REQUIRE(unpack(walkable, Floor, Wall) == twoKinds);
    paint(grid, walkable, Masked);
    REQUIRE(grid == painted);
  }
}
