#include "tilewright/search/distances.hpp"

#include "random_grids.hpp"
#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <algorithm>

using namespace tilewright;
using namespace tilewright::test;

TEST_CASE("Distances and the farthest cell agree with a plain flood from each source", "[search]") {
  Rng rng(4);
  for (int round = 0; round < 600; ++round) {
    Grid grid = scatteredGrid(rng, 40, 20);
    std::vector<Point> sources(1 + round % 3);
    for (Point& source : sources) source = openSomewhere(rng, grid);
    Ints expected(grid.cells.size(), -1);
    for (const Point source : sources) {
      const Ints steps = floodFill(grid, source);
      for (std::size_t i = 0; i < steps.size(); ++i) {
        if (steps[i] >= 0 && (expected[i] < 0 || steps[i] < expected[i])) expected[i] = steps[i];
      }
    }
    CAPTURE(round);
    REQUIRE(distances(grid, sources) == expected);
    const Farthest found = farthest(grid, sources);
    const auto firstLargest = std::ranges::max_element(expected);
    REQUIRE(grid.indexOf(found.at) == firstLargest - expected.begin());
    REQUIRE(found.steps == *firstLargest);
    REQUIRE(found.reached == grid.cellCount() - std::ranges::count(expected, -1));
  }
}

TEST_CASE("A source may be given more often than there are cells", "[search]") {
  CHECK(distances(gridOf({".."}), std::vector<Point>(50, {1, 0})) == Ints{1, 0});
}

TEST_CASE("Without sources nothing is reached and nothing is farthest", "[search]") {
  const std::vector<Point> none;
  CHECK(distances(gridOf({".."}), none) == Ints{-1, -1});
  CHECK(mentions(errorOf([&] { farthest(gridOf({".."}), none); }), "at least one"));
}

TEST_CASE("A source outside the grid or in a wall is refused", "[search]") {
  const Grid grid = gridOf({".#"});
  CHECK(mentions(errorOf([&] { distances(grid, Point{2, 0}); }), "(2,0) is outside"));
  CHECK(mentions(errorOf([&] { farthest(grid, Point{1, 0}); }), "(1,0) is in a wall"));
}
