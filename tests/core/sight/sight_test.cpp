#include "tilewright/sight/sight.hpp"

#include "support/catch.hpp"
#include "support/oracles.hpp"
#include "tilewright/base/rng.hpp"

#include <algorithm>
#include <cmath>

using namespace tilewright;
using namespace tilewright::test;

namespace {

Grid randomGrid(Rng& rng, int longestSide) {
  const int width = rng.between(1, longestSide);
  Grid grid = filledGrid(width, rng.between(1, longestSide), Floor);
  const double wallShare = rng.fraction() * 0.4;
  for (std::uint8_t& cell : grid.cells) {
    cell = rng.chance(wallShare) ? Wall : std::array{Floor, Masked, Door, Ground}[rng.below(4)];
  }
  return grid;
}

/// Whether a ray, `slope` columns a row, gets to row `depth` with no wall in an earlier row.
bool rayArrives(const Grid& grid, Point from, Point forward, double slope, int depth) {
  for (int row = 1; row < depth; ++row) {
    const auto column = static_cast<int>(std::lround(slope * row));
    const Point at = from + Point{forward.x * row + (forward.x == 0 ? column : 0),
                                  forward.y * row + (forward.y == 0 ? column : 0)};
    if (!grid.contains(at) || grid[at] == Wall) return false;
  }
  return true;
}

/// Casts rays: just either side of an open cell's centre, or all across a wall.
bool seenByRays(const Grid& grid, Point from, Point to) {
  const Point offset = to - from;
  for (const Point forward : sideSteps) {
    const int depth = offset.x * forward.x + offset.y * forward.y;
    const int column = forward.x == 0 ? offset.x : offset.y;
    if (depth <= 0 || depth < std::abs(column)) continue;
    const int rays = grid[to] == Wall ? 64 : 1;
    for (int ray = -rays; ray < rays; ++ray) {
      const double slope = (column + (ray + 0.5) / 128.0001) / depth;
      if (std::abs(slope) < 1 && rayArrives(grid, from, forward, slope, depth)) return true;
    }
  }
  return from == to;
}

std::string pictureOfView(const Grid& grid, Point from, const SightOptions& options) {
  const FieldOfView view = fieldOfView(grid, from, options);
  std::string picture;
  for (int index = 0; index < grid.cellCount(); ++index) {
    picture += view.sees(grid.pointAt(index)) ? ".#"[grid.cells[index]] : ' ';
  }
  return picture;
}

int countOneWayPairs(const Grid& grid) {
  std::array<FieldOfView, 16> views;
  int pairs = 0;
  for (int a = 0; a < grid.cellCount(); ++a) {
    if (grid.cells[a] == Wall) continue;
    views[a] = fieldOfView(grid, grid.pointAt(a));
    for (int b = 0; b < a; ++b) {
      if (grid.cells[b] != Wall && views[a].sees(grid.pointAt(b)) != views[b].sees(grid.pointAt(a)))
        ++pairs;
    }
  }
  return pairs;
}

} // namespace

TEST_CASE("Sight is mutual on every wall pattern up to 4 x 4", "[sight]") {
  for (int size = 0; size < 16; ++size) {
    Grid grid = filledGrid(size % 4 + 1, size / 4 + 1, Floor);
    for (int pattern = 0; pattern < 1 << grid.cellCount(); ++pattern) {
      for (int index = 0; index < grid.cellCount(); ++index) {
        grid.cells[index] = pattern >> index & 1;
      }
      if (countOneWayPairs(grid) > 0) FAIL("Sight is one-way in\n" << pictureOf(grid));
    }
  }
}

TEST_CASE("fieldOfView and canSee agree with cast rays on random grids", "[sight]") {
  Rng rng(1);
  for (int round = 0; round < 1500; ++round) {
    Grid grid = randomGrid(rng, 16);
    const Point from = grid.pointAt(rng.below(grid.cellCount()));
    grid[from] = Floor;
    const int radius = rng.below(24);
    const FieldOfView view = fieldOfView(grid, from, {radius});
    for (int index = 0; index < grid.cellCount(); ++index) {
      const Point to = grid.pointAt(index);
      const Point offset = to - from;
      const bool expected = offset.x * offset.x + offset.y * offset.y <= radius * radius &&
                            seenByRays(grid, from, to);
      const bool isMutual = grid[to] == Wall || canSee(grid, to, from, {radius}) == expected;
      if (view.sees(to) != expected || canSee(grid, from, to, {radius}) != expected || !isMutual) {
        FAIL(say(from, " to ", to, " within ", radius, " in\n", pictureOf(grid)));
      }
    }
  }
}

TEST_CASE("Far sight is mutual, and the same from both queries", "[sight]") {
  Rng rng(2);
  Grid grid = filledGrid(150, 130, Floor);
  for (std::uint8_t& cell : grid.cells) cell = rng.chance(0.01) ? Wall : Floor;
  const Point from{20, 110};
  grid[from] = Floor;
  const FieldOfView view = fieldOfView(grid, from);
  int disagreements = 0;
  for (int index = 0; index < grid.cellCount(); index += 3) {
    const Point to = grid.pointAt(index);
    disagreements += int{canSee(grid, from, to) != view.sees(to)};
    disagreements += int{grid[to] != Wall && canSee(grid, to, from) != view.sees(to)};
  }
  CHECK((view.width == 150 && view.height == 130 && disagreements == 0));
}

TEST_CASE("The window goes by what is seen, not by the radius", "[sight]") {
  Grid grid = filledGrid(500, 500, Wall);
  grid[{200, 300}] = Floor;
  const FieldOfView view = fieldOfView(grid, {200, 300}, {200});
  CHECK((view.width < 30 && view.height < 30 && std::ranges::count(view.visible, 1) == 9));
}

TEST_CASE("A room's walls and corners are lit, and nothing behind them", "[sight]") {
  const Grid grid = gridOf({"#####.", "#...#.", "#...#.", "#####."});
  CHECK(pictureOfView(grid, {1, 1}, {}) == "##### #...# #...# ##### ");
}

TEST_CASE("The radius is round and includes its rim", "[sight]") {
  const Grid grid = filledGrid(5, 5, Floor);
  CHECK(pictureOfView(grid, {2, 2}, {2}) == "  .   ... ..... ...   .  ");
  CHECK(fieldOfView(grid, {2, 2}, {0}).visible == Bytes{1});
}

TEST_CASE("A cell in a niche and one down the corridor agree about each other", "[sight]") {
  const Grid grid = gridOf({"####.####", "####.####", ".........", "#########"});
  for (int x = 0; x < grid.width; ++x) {
    CHECK(canSee(grid, {4, 1}, {x, 2}) == (std::abs(x - 4) <= 2));
    CHECK(canSee(grid, {x, 2}, {4, 1}) == (std::abs(x - 4) <= 2));
  }
}

TEST_CASE("A radius far beyond the map gives the whole map as its window", "[sight]") {
  const FieldOfView view = fieldOfView(filledGrid(3, 2, Floor), {2, 1}, {2'147'483'647});
  CHECK(view.visible == Bytes(6, 1));
  CHECK(canSee(filledGrid(300'000, 2, Floor), {0, 0}, {299'999, 1}));
}

TEST_CASE("Sight says what is wrong with its input", "[sight]") {
  Grid grid = gridOf({".#........", ".........."});
  CHECK(mentions(errorOf([&] { fieldOfView(grid, {1, 0}); }), "from (1,0) is in a wall"));
  CHECK(mentions(errorOf([&] { canSee(grid, {0, 0}, {0, 2}); }), "to (0,2) is outside"));
  CHECK(mentions(errorOf([&] { canSee(grid, {-1, 0}, {0, 1}); }), "from (-1,0) is outside"));
  CHECK(errorOf([&] { fieldOfView(grid, {0, 0}, {-1}); }).option == "radius");
  for (const int cell : {5, 127, 128, 133, 255}) {
    grid[{9, 1}] = cell;
    CHECK(mentions(errorOf([&] { fieldOfView(grid, {0, 0}); }), say(cell, " at (9,1)")));
  }
  grid.cells.pop_back();
  CHECK(mentions(errorOf([&] { fieldOfView(grid, {0, 0}); }), "cells has 19 entries"));
}
