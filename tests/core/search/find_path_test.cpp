#include "tilewright/search/find_path.hpp"

#include "random_grids.hpp"
#include "support/catch.hpp"
#include "support/oracles.hpp"
#include "tilewright/search/lengths.hpp"

#include <cmath>
#include <queue>

using namespace tilewright;
using namespace tilewright::test;

namespace {

constexpr std::array allDiagonals{Diagonals::Never, Diagonals::NoCutting, Diagonals::Always};
constexpr std::array allAlgorithms{SearchAlgorithm::AStar, SearchAlgorithm::Bfs,
                                   SearchAlgorithm::Dfs};

/// What the step costs, or nothing if it is not allowed.
std::optional<double> stepCost(const Grid& grid, Point a, Point b, const FindPathOptions& options) {
  const auto isOpen = [&](Point at) { return grid.contains(at) && isWalkable(grid[at]); };
  if (a == b || !isOpen(b) || std::abs(a.x - b.x) > 1 || std::abs(a.y - b.y) > 1) return {};
  const double cost = options.costs ? (*options.costs)[grid.indexOf(b)] : 1;
  if (a.x == b.x || a.y == b.y) return cost;
  const bool isClear = isOpen({a.x, b.y}) && isOpen({b.x, a.y});
  if (options.diagonals == Diagonals::Never) return {};
  if (options.diagonals == Diagonals::NoCutting && !isClear) return {};
  return cost * std::sqrt(2.0);
}

/// The least cost of each cell, or with `countsSteps` the fewest steps; -1 if there is no way.
Doubles dijkstra(const Grid& grid, Point from, const FindPathOptions& options, bool countsSteps) {
  Doubles least(grid.cells.size(), -1);
  std::priority_queue<std::pair<double, int>> waiting;
  waiting.emplace(0, grid.indexOf(from));
  while (!waiting.empty()) {
    const auto [negated, index] = waiting.top();
    waiting.pop();
    if (least[index] >= 0) continue;
    least[index] = -negated;
    const Point at = grid.pointAt(index);
    for (int i = 0; i < 9; ++i) {
      const Point next = at + Point{i % 3 - 1, i / 3 - 1};
      if (const auto cost = stepCost(grid, at, next, options)) {
        waiting.emplace(negated - (countsSteps ? 1 : *cost), grid.indexOf(next));
      }
    }
  }
  return least;
}

bool isNear(double a, double b) { return std::abs(a - b) <= 1e-9; }

/// `best` is from `dijkstra`, counting steps for a breadth-first search.
bool isRight(const Grid& grid, Point from, Point to, const FindPathOptions& options, double best) {
  const auto path = findPath(grid, from, to, options);
  if (!path) return best < 0;
  double total = 0;
  for (std::size_t i = 1; i < path->points.size(); ++i) {
    const auto cost = stepCost(grid, path->points[i - 1], path->points[i], options);
    if (!cost) return false;
    total += *cost;
  }
  if (path->points.front() != from || path->points.back() != to) return false;
  if (options.algorithm == SearchAlgorithm::AStar && !isNear(total, best)) return false;
  if (options.algorithm == SearchAlgorithm::Bfs && path->points.size() != best + 1) return false;
  return isNear(total, path->cost);
}

void checkRandomQueries(Rng& rng, Grid grid, FindPathOptions options, int goals) {
  const Point from = openSomewhere(rng, grid);
  for (const Diagonals diagonals : allDiagonals) {
    options.diagonals = diagonals;
    const Doubles best = dijkstra(grid, from, options, options.algorithm == SearchAlgorithm::Bfs);
    for (int i = 0; i < goals; ++i) {
      const Point to = grid.pointAt(rng.below(grid.cellCount()));
      if (!isWalkable(grid[to]) || isRight(grid, from, to, options, best[grid.indexOf(to)]))
        continue;
      FAIL(say(nameOf(diagonals), " from ", from, " to ", to, '\n', pictureOf(grid)));
    }
  }
}

} // namespace

TEST_CASE("Every search agrees with a plain Dijkstra on random grids", "[search]") {
  Rng rng(1);
  for (int round = 0; round < 600; ++round) {
    const SearchAlgorithm algorithm = allAlgorithms[round % 4 % 3];
    checkRandomQueries(rng, scatteredGrid(rng, 40, 24), {.algorithm = algorithm}, 12);
  }
  for (int round = 0; round < 6; ++round) {
    checkRandomQueries(rng, scatteredGrid(rng, 300, 120), {}, 20);
  }
}

TEST_CASE("Every search agrees with a plain Dijkstra on costs, zero and fractions included",
          "[search]") {
  Rng rng(2);
  for (int round = 0; round < 300; ++round) {
    const Grid grid = scatteredGrid(rng, 24, 24);
    const int least = rng.below(3);
    Doubles costs(grid.cells.size());
    for (double& cost : costs) cost = least + (round % 2 == 0 ? rng.below(4) : rng.fraction());
    checkRandomQueries(rng, grid, {.algorithm = allAlgorithms[round / 2 % 4 % 3], .costs = costs},
                       6);
  }
}

TEST_CASE("A* is optimal between all cells of every 4 x 3 wall pattern", "[search]") {
  Grid grid = filledGrid(4, 3, Floor);
  for (int walls = 0; walls < 1 << 12; ++walls) {
    for (int i = 0; i < 12; ++i) grid.cells[i] = walls >> i & 1;
    // The other starts are mirror images of these.
    for (const Point from : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
      if (grid[from] == Wall) continue;
      for (const Diagonals diagonals : allDiagonals) {
        const Doubles best = dijkstra(grid, from, {diagonals}, false);
        for (int i = 0; i < 12; ++i) {
          if (grid.cells[i] == Wall || isRight(grid, from, grid.pointAt(i), {diagonals}, best[i])) {
            continue;
          }
          FAIL(say(nameOf(diagonals), " from ", from, " to cell ", i, '\n', pictureOf(grid)));
        }
      }
    }
  }
}

TEST_CASE("The whole-number lengths are a convergent of the root of two", "[search]") {
  const std::int64_t side = search::sideLength;
  const std::int64_t diagonal = search::diagonalLength;
  CHECK(std::abs(diagonal * diagonal - 2 * side * side) == 1);
}

TEST_CASE("A way across an empty grid makes no needless detour", "[search]") {
  const Grid grid = filledGrid(10, 10, Floor);
  for (const Diagonals diagonals : allDiagonals) {
    for (const auto algorithm : {SearchAlgorithm::AStar, SearchAlgorithm::Bfs}) {
      for (const Point step : sideSteps) {
        std::vector<Point> line{step.x + step.y > 0 ? Point{0, 0} : Point{8, 8}};
        while (line.size() < 8) line.push_back(line.back() + step);
        const auto path = findPath(grid, line.front(), line.back(), {diagonals, algorithm});
        CHECK(path->points == line);
        CHECK(path->cost == 7);
      }
    }
  }
}

TEST_CASE("Only 'always' squeezes between two walls", "[search]") {
  const Grid grid = gridOf({"#####", "#####", "##.#.", "###.#"});
  for (const SearchAlgorithm algorithm : allAlgorithms) {
    CHECK(!findPath(grid, {2, 2}, {4, 2}, {Diagonals::Never, algorithm}));
    CHECK(!findPath(grid, {2, 2}, {4, 2}, {Diagonals::NoCutting, algorithm}));
    CHECK(findPath(grid, {2, 2}, {4, 2}, {Diagonals::Always, algorithm})->points ==
          std::vector<Point>{{2, 2}, {3, 3}, {4, 2}});
  }
}

TEST_CASE("A step costs its length times the cost of the cell that it enters", "[search]") {
  const Grid grid = filledGrid(2, 2, Floor);
  const Doubles costs{100, 3, 5, 7};
  CHECK(findPath(grid, {0, 0}, {1, 1}, {.costs = costs})->cost == 10);
  CHECK(findPath(grid, {1, 1}, {0, 0}, {.costs = costs})->cost == 103);
  CHECK(findPath(grid, {0, 0}, {0, 0}, {.costs = costs})->cost == 0);
  CHECK(findPath(grid, {0, 0}, {1, 1}, {.diagonals = Diagonals::Always, .costs = costs})->cost ==
        7 * std::sqrt(2.0));
}

TEST_CASE("Very long and thin grids are searched from end to end", "[search]") {
  for (const Point size : {Point{100'000, 1}, Point{1, 100'000}, Point{2, 50'000}}) {
    const Grid grid = filledGrid(size.x, size.y, Floor);
    const Point corner = size - Point{1, 1};
    CHECK(findPath(grid, corner, {0, 0})->cost == corner.x + corner.y);
    for (const SearchAlgorithm algorithm : allAlgorithms) {
      CHECK(findPath(grid, {0, 0}, corner, {Diagonals::NoCutting, algorithm}));
    }
  }
}

TEST_CASE("A bad end or grid is refused with what is wrong", "[search]") {
  const Grid grid = gridOf({".#", "~."});
  const auto refusal = [](const Grid& on, Point from, Point to) {
    Error error = errorOf([&] { findPath(on, from, to); });
    CHECK(error.code == ErrorCode::InvalidInput);
    return error;
  };
  CHECK(mentions(refusal(grid, {-1, 0}, {0, 0}), "from (-1,0) is outside"));
  CHECK(mentions(refusal(grid, {0, 0}, {0, 2}), "to (0,2) is outside"));
  CHECK(mentions(refusal(grid, {1, 0}, {0, 0}), "from (1,0) is in a wall"));
  CHECK(mentions(refusal(grid, {0, 0}, {0, 1}), "to (0,1) is in a masked"));
  CHECK(mentions(refusal({2, 2, {0, 0, 0}}, {0, 0}, {1, 1}), "cells has 3 entries"));
  CHECK(mentions(refusal({2, 1, {0, 9}}, {0, 0}, {1, 0}), "cells holds 9"));
}

TEST_CASE("Bad costs are refused with the cell at fault", "[search]") {
  const auto refusal = [](const Doubles& costs) {
    Error error = errorOf([&] { findPath(gridOf({".."}), {0, 0}, {1, 0}, {.costs = costs}); });
    CHECK(error.code == ErrorCode::InvalidOption);
    CHECK(error.option == "costs");
    return error;
  };
  CHECK(mentions(refusal({1}), "has 1 entries"));
  CHECK(mentions(refusal({}), "has 0 entries"));
  CHECK(mentions(refusal({1, -0.5}), "-0.5 at (1,0)"));
  CHECK(mentions(refusal({std::nan(""), 1}), "NaN at (0,0)"));
  CHECK(mentions(refusal({1, HUGE_VAL}), "Infinity at (1,0)"));
  CHECK(mentions(refusal({1, 1e300}), "at (1,0)"));
}
