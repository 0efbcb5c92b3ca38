#include "tilewright/search/solve.hpp"

#include "random_grids.hpp"
#include "support/catch.hpp"
#include "support/oracles.hpp"

using namespace tilewright;
using namespace tilewright::test;

namespace {

Level levelOf(Grid grid, Point start, Point exit) {
  Level level(std::move(grid));
  level.start = start;
  level.exit = exit;
  return level;
}

/// One route that crosses itself at (1,1), and whose strands touch.
Level loopLevel() {
  Level level = levelOf(gridOf({",..", "...", ",.,"}), {0, 1}, {1, 2});
  level.routes = {{.points = {{0, 1}, {1, 1}, {2, 1}, {2, 0}, {1, 0}, {1, 1}, {1, 2}}}};
  return level;
}

} // namespace

TEST_CASE("A solution is a shortest way, and heat is the steps from the start", "[search]") {
  Rng rng(5);
  for (int round = 0; round < 600; ++round) {
    Grid grid = scatteredGrid(rng, 30, 20);
    const Point start = openSomewhere(rng, grid);
    const Point exit = openSomewhere(rng, grid);
    const Level level = levelOf(grid, start, exit);
    const Ints steps = floodFill(grid, start);
    const auto way = solve(level);
    CAPTURE(round);
    REQUIRE(heat(level) == steps);
    REQUIRE((way ? way->cost : -1) == steps[grid.indexOf(exit)]);
    if (!way) continue;
    REQUIRE(way->points.back() == exit);
    for (int i = 0; i < std::ssize(way->points); ++i) {
      REQUIRE(steps[grid.indexOf(way->points[i])] == i);
      REQUIRE((i == 0 || manhattan(way->points[i - 1], way->points[i]) == 1));
    }
  }
}

TEST_CASE("A solution crosses a room through its middle, with few turns", "[search]") {
  const std::vector<Point> way =
      solve(levelOf(filledGrid(21, 15, Floor), {0, 0}, {20, 14}))->points;
  int besideEdge = 0;
  int turns = 0;
  for (std::size_t i = 1; i + 1 < way.size(); ++i) {
    besideEdge += static_cast<int>(way[i].x % 20 == 0 || way[i].y % 14 == 0);
    turns += static_cast<int>(way[i] - way[i - 1] != way[i + 1] - way[i]);
  }
  CHECK(besideEdge <= 4);
  CHECK(turns <= 7);
}

TEST_CASE("On a path level the solution and the heat follow the route", "[search]") {
  Level level = loopLevel();
  CHECK(solve(level)->points == level.routes[0].points);
  CHECK(solve(level)->cost == 6);
  CHECK(heat(level) == Ints{-1, 4, 3, 0, 1, 2, -1, 6, -1});

  SECTION("also between ends that were moved along it") {
    level.start = Point{1, 0};
    level.exit = Point{0, 1};
    CHECK(solve(level)->points == std::vector<Point>{{1, 0}, {2, 0}, {2, 1}, {1, 1}, {0, 1}});
  }
  SECTION("and stop at a wall that was put on it") {
    level[{2, 0}] = Wall;
    CHECK(!solve(level));
    CHECK(heat(level) == Ints{-1, -1, -1, 0, 1, 2, -1, -1, -1});
  }
}

TEST_CASE("Each of several routes counts from its own start", "[search]") {
  Level level = levelOf(gridOf({",,.,", "....", ",,.,"}), {0, 1}, {3, 1});
  level.routes = {{.points = {{2, 0}, {2, 1}, {2, 2}}},
                  {.points = {{0, 1}, {1, 1}, {2, 1}, {3, 1}}}};
  CHECK(solve(level)->points == level.routes[1].points);
  CHECK(heat(level) == Ints{-1, -1, 0, -1, 0, 1, 1, 3, -1, -1, 2, -1});
  level.exit = Point{2, 2};
  CHECK(!solve(level));
}

TEST_CASE("A level without a usable start or exit is refused", "[search]") {
  Level level(gridOf({".#"}));
  CHECK(mentions(errorOf([&] { heat(level); }), "no start"));
  level.start = Point{0, 0};
  CHECK(mentions(errorOf([&] { solve(level); }), "no exit"));
  level.exit = Point{1, 0};
  CHECK(mentions(errorOf([&] { solve(level); }), "exit (1,0) is in a wall"));
}
