// What each pass does to the cells of a bare grid, against plain loops.

#include "support.hpp"
#include "support/catch.hpp"
#include "tilewright/passes/apply.hpp"
#include "tilewright/passes/cells_of.hpp"

#include <algorithm>

namespace tilewright::test {
namespace {

/// Applies `isFloor(count)`, of the floor in a cell's neighbourhood, itself included.
template <class Rule> Grid byRule(const Grid& first, int times, bool diagonals, Rule isFloor) {
  const bool isClosed = openBorderCells(first) == 0;
  Grid grid = first;
  for (int time = 0; time < times; ++time) {
    const Grid old = grid;
    for (int i = 0; i < grid.cellCount(); ++i) {
      const Point at = grid.pointAt(i);
      if (old[at] == Masked || (isClosed && isOnBorder(old, at))) continue;
      int count = 0;
      for (int near = 0; near < 9; ++near) {
        const Point other = at + Point{near % 3 - 1, near / 3 - 1};
        const bool counts = diagonals || manhattan(at, other) < 2;
        count += counts && old.contains(other) && old[other] == Floor ? 1 : 0;
      }
      grid[at] = isFloor(count) ? Floor : Wall;
    }
  }
  return grid;
}

int floorIn(const Grid& grid) { return static_cast<int>(std::ranges::count(grid.cells, Floor)); }

/// Whether all the floor could be joined by digging out every wall that may be dug.
bool canBeJoined(Grid grid) {
  const Grid old = grid;
  const bool isClosed = openBorderCells(old) == 0;
  for (int i = 0; i < grid.cellCount(); ++i) {
    if (old.cells[i] == Wall && !(isClosed && isOnBorder(old, old.pointAt(i))))
      grid.cells[i] = Floor;
  }
  const auto first = static_cast<int>(std::ranges::find(old.cells, Floor) - old.cells.begin());
  if (first == old.cellCount()) return true;
  const auto steps = floodFill(grid, old.pointAt(first));
  for (int i = 0; i < grid.cellCount(); ++i) {
    if (old.cells[i] == Floor && steps[i] < 0) return false;
  }
  return true;
}

} // namespace

TEST_CASE("Smooth, erode and expand follow their rules on any grid", "[passes]") {
  Rng rng(1);
  for (int round = 0; round < 1000; ++round) {
    const Level grid(randomGrid(rng, round % 2 * 0.1));
    const int times = rng.between(1, 3);
    const bool diagonals = rng.chance(0.5);
    CAPTURE(round, times, diagonals);
    const Level smoothed = apply(grid, SmoothOptions{.times = times});
    REQUIRE(smoothed.cells == byRule(grid, times, true, [](int n) { return n >= 5; }).cells);
    REQUIRE(smoothed.stats["regions"] == Value(countRegions(smoothed)));
    REQUIRE(apply(grid, ExpandOptions{times, diagonals}).cells ==
            byRule(grid, times, diagonals, [](int n) { return n > 0; }).cells);
    REQUIRE(apply(grid, ErodeOptions{times, diagonals}).cells ==
            byRule(grid, times, diagonals, [&](int n) { return n == (diagonals ? 9 : 5); }).cells);
  }
}

TEST_CASE("Connect makes one region exactly when that can be done, and only digs", "[passes]") {
  Rng rng(2);
  int refusals = 0;
  for (int round = 0; round < 3000; ++round) {
    const Level grid(randomGrid(rng, round % 4 * 0.08));
    const ConnectOptions options{.tunnelWidth = rng.between(1, 4), .seed = round};
    CAPTURE(round, pictureOf(grid));
    if (!canBeJoined(grid)) {
      const Error error = errorOf([&] { apply(grid, options); });
      REQUIRE(error.code == ErrorCode::Impossible);
      REQUIRE(mentions(error, "masked"));
      ++refusals;
      continue;
    }
    const Level joined = apply(grid, options);
    REQUIRE(countRegions(joined) == std::min(1, floorIn(grid)));
    REQUIRE(joined.stats["regions"] == Value(countRegions(joined)));
    REQUIRE(std::ranges::equal(grid.cells, joined.cells, [](int before, int after) {
      return before == after || (before == Wall && after == Floor);
    }));
    if (openBorderCells(grid) == 0) REQUIRE(openBorderCells(joined) == 0);
    if (countRegions(grid) == 1) REQUIRE(joined.cells == grid.cells);
  }
  CHECK(refusals > 100);
}

TEST_CASE("Smoothing and eroding with keepConnected split no region", "[passes]") {
  Rng rng(10);
  for (int round = 0; round < 3000; ++round) {
    const Level grid = apply(Level(randomGrid(rng)), ConnectOptions{.seed = round});
    CAPTURE(round, pictureOf(grid));
    REQUIRE(countRegions(apply(grid, SmoothOptions{rng.between(1, 6), true})) <= 1);
    REQUIRE(countRegions(apply(grid, ErodeOptions{.keepConnected = true})) <= 1);
  }
}

TEST_CASE("Connect breaks through where the wall is thinnest", "[passes]") {
  const Level grid(gridOf({"##########", "#..####..#", "#...##...#", "#..####..#", "##########"}));
  CHECK(pictureOf(apply(grid, "connect")) ==
        pictureOf(gridOf({"##########", "#..####..#", "#........#", "#..####..#", "##########"})));
  CHECK(floorIn(apply(Level(gridOf({"..##", "..##", "##..", "##.."})), "connect")) == 9);
}

TEST_CASE("A long tunnel winds, but is not much longer than a straight one", "[passes]") {
  Level grid(filledGrid(70, 21, Wall));
  grid[{4, 10}] = grid[{65, 10}] = Floor;
  for (int seed = 0; seed < 200; ++seed) {
    const Level joined = apply(grid, ConnectOptions{.seed = seed});
    CAPTURE(pictureOf(joined));
    REQUIRE(floorIn(joined) < 62 * 7 / 4);
    REQUIRE(longestStraightWall(joined) <= 15);
  }
}

TEST_CASE("keepLargest and removeSpecks remove just what they should", "[passes]") {
  Rng rng(3);
  for (int round = 0; round < 1500; ++round) {
    const Level grid(randomGrid(rng));
    CAPTURE(round, pictureOf(grid));
    const Ints sizes = areaSizes(grid);
    int largest = 0;
    for (int i = 0; i < grid.cellCount(); ++i) {
      if (grid.cells[i] == Floor) largest = std::max(largest, sizes[i]);
    }
    const Level kept = apply(grid, "keepLargest");
    REQUIRE(floorIn(kept) == largest);
    REQUIRE(countRegions(kept) == std::min(1, largest));

    const int minSize = rng.between(1, 9);
    if (largest < minSize || openBorderCells(grid) == 0) continue;
    Grid expected = grid;
    for (int i = 0; i < grid.cellCount(); ++i) {
      if (sizes[i] < minSize) expected.cells[i] = Wall;
    }
    const Ints wallSizes = areaSizes(expected);
    for (int i = 0; i < grid.cellCount(); ++i) {
      if (wallSizes[i] < minSize) expected.cells[i] = Floor;
    }
    REQUIRE(apply(grid, RemoveSpecksOptions{minSize}).cells == expected.cells);
  }
}

TEST_CASE("cellsOf lists cells in reading order", "[passes]") {
  const Grid grid = gridOf({"#.~", "+,."});
  CHECK(cellsOf(grid) == std::vector<Point>{{1, 0}, {0, 1}, {2, 1}});
  CHECK(cellsOf(grid, Floor) == std::vector<Point>{{1, 0}, {2, 1}});
  CHECK(cellsOf(grid, Ground) == std::vector<Point>{{1, 1}});
  CHECK(errorOf([&] { cellsOf(grid, 5); }).option == "kind");
}

} // namespace tilewright::test
