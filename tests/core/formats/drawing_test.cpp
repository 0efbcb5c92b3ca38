#include "formats/samples.hpp"
#include "support/catch.hpp"
#include "support/oracles.hpp"
#include "tilewright/formats/autotile.hpp"
#include "tilewright/formats/drawing/outlines.hpp"
#include "tilewright/formats/drawing/style.hpp"

#include <algorithm>

using namespace tilewright;
using namespace tilewright::test;

namespace {

/// How many times the loops go clockwise round a spot, by the crossings of a ray to its right.
int windingAt(const Outlines& loops, float x, float y) {
  int winding = 0;
  int begin = 0;
  for (const int end : loops.ends) {
    for (int from = end - 2, to = begin; to < end; from = to, to += 2) {
      const float* a = &loops.points[from];
      const float* b = &loops.points[to];
      if ((a[1] < y) == (b[1] < y)) continue;
      if (a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1]) > x) winding += b[1] > a[1] ? 1 : -1;
    }
    begin = end;
  }
  return winding;
}

int maskByHand(const Grid& grid, Point at, bool joinEdges) {
  const auto wall = [&](int dx, int dy) {
    const Point next = at + Point{dx, dy};
    return grid.contains(next) ? grid[next] == Wall : joinEdges;
  };
  const std::array<Point, 8> round{
      {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
  int mask = 0;
  for (int bit = 0; bit < 8; ++bit) {
    const auto [dx, dy] = round[bit];
    if (wall(dx, dy) && wall(dx, 0) && wall(0, dy)) mask += 1 << bit;
  }
  return mask;
}

} // namespace

TEST_CASE("Outlines enclose exactly the cells that they are of", "[formats]") {
  Rng rng(Seed("outlines"), "test");
  for (int round = 0; round < 400; ++round) {
    const Grid grid = speckledGrid(rng, 4);
    const OutlinesOptions options{round % 2 == 0 ? CellSet::Walkable : CellSet::Masked,
                                  round % 4 > 1};
    const Outlines loops = outlines(grid, options);
    CAPTURE(pictureOf(grid), round);
    for (int index = 0; index < grid.cellCount(); ++index) {
      const Point at = grid.pointAt(index);
      const bool inside = round % 2 == 0 ? isWalkable(grid[at]) : grid[at] == Masked;
      REQUIRE(windingAt(loops, static_cast<float>(at.x) + 0.5F, static_cast<float>(at.y) + 0.51F) ==
              (inside ? 1 : 0));
    }
  }
}

TEST_CASE("A square outline has only corners, and parts cells that touch at one", "[formats]") {
  CHECK(outlines(gridOf({"...", "..."})).points == Floats{3, 0, 3, 2, 0, 2, 0, 0});
  CHECK(outlines(gridOf({".#", "#."})).ends == Ints{8, 16});
}

TEST_CASE("Maze walls are whole runs and lone posts", "[formats]") {
  CHECK(mazeWalls(gridOf({"###.", "#...", "#.#."})) ==
        Floats{0.5, 0.5, 2.5, 0.5, 0.5, 0.5, 0.5, 2.5, 2.5, 2.5, 2.5, 2.5});
}

TEST_CASE("Each generator gets its style, until its cells no longer suit it", "[formats]") {
  const Value styles = object({{"path", "road"},
                               {"maze", "maze"},
                               {"dungeon", "rooms"},
                               {"walk", "cave"},
                               {"cave", "cave"}});
  for (Level& level : sampleLevels(3)) {
    const DrawingStyle style = drawingStyle(level);
    const Value& expected = styles[level.recipe["generator"].text()];
    if (!expected.isAbsent()) CHECK(expected == nameOf(style));
    if (style != DrawingStyle::Road && style != DrawingStyle::Maze) continue;
    level[{1, 1}] = Wall;
    CHECK(drawingStyle(level) == DrawingStyle::Rooms);
  }
}

TEST_CASE("Autotiling agrees with the rule worked out by hand", "[formats]") {
  CHECK(blobMasks.back() == 255);
  Rng rng(Seed("blobs"), "test");
  for (int round = 0; round < 400; ++round) {
    const Grid grid = speckledGrid(rng, 2);
    const bool joinEdges = round % 2 == 0;
    const Autotiles tiles = autotile(grid, {.joinEdges = joinEdges});
    for (int index = 0; index < grid.cellCount(); ++index) {
      if (grid.cells[index] != Wall) {
        REQUIRE(tiles.indices[index] == -1);
        continue;
      }
      REQUIRE(tiles.masks[index] == maskByHand(grid, grid.pointAt(index), joinEdges));
      REQUIRE(blobMasks[tiles.indices[index]] == tiles.masks[index]);
    }
  }
}
