#include "tilewright/search/find_path.hpp"

#include "tilewright/search/methods.hpp"

#include <numbers>

namespace tilewright {
namespace {

using namespace search;

void checkCosts(const Grid& grid, const Doubles& costs) {
  const Place place{"costs", ErrorCode::InvalidOption};
  if (costs.size() != grid.cells.size()) {
    place.fail(say("has ", costs.size(), " entries, but a ", grid.width, " x ", grid.height,
                   " grid needs ", grid.cellCount(), '.'));
  }
  for (const double& cost : costs) {
    if (cost >= 0 && cost <= maxTerrainCost) continue;
    place.fail(
        say("holds ", show(cost), " at ", grid.pointAt(static_cast<int>(&cost - costs.data())),
            "; a cost is a finite number from 0 to 1e100. To block a cell, make it a wall."));
  }
}

Task checkedTask(const Grid& grid, Point from, Point to, const FindPathOptions& options) {
  checkGrid(grid);
  checkEndpoint(grid, from, "from");
  checkEndpoint(grid, to, "to");
  checkOptions(options);
  if (options.costs) checkCosts(grid, *options.costs);
  return {Board(grid), from, to, options.diagonals, options.costs ? &*options.costs : nullptr,
          nullptr};
}

bool reachGoal(Task& task, SearchAlgorithm algorithm) {
  if (algorithm == SearchAlgorithm::Bfs) return breadthFirst(task);
  if (algorithm == SearchAlgorithm::Dfs) return depthFirst(task);
  return cheapestFirst(task);
}

/// Side and diagonal steps are summed apart, so that equally long ways get the very same number.
double costOf(const std::vector<Point>& points, const Task& task) {
  if (task.costs == nullptr && task.diagonals == Diagonals::Never) return points.size() - 1;
  const int width = task.board.stride - 1;
  double side = 0;
  double diagonal = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Point at = points[i];
    const double cost = task.costs != nullptr ? (*task.costs)[at.y * width + at.x] : 1;
    (manhattan(points[i - 1], at) == 1 ? side : diagonal) += cost;
  }
  return side + diagonal * std::numbers::sqrt2;
}

std::optional<FoundPath> run(Task& task, SearchAlgorithm algorithm) {
  if (!reachGoal(task, algorithm)) return {};
  FoundPath path{task.board.wayBetween(task.from, task.to)};
  path.cost = costOf(path.points, task);
  return path;
}

} // namespace

void FindPathOptions::declare(OptionVisitor& option) {
  option(diagonals,
         {.name = "diagonals",
          .help = "Allows diagonal steps, which cost √2: noCutting only where both cells "
                  "beside the step are walkable, always even between two walls."});
  option(algorithm, {.name = "algorithm",
                     .help = "astar finds the cheapest way, bfs one with the fewest steps, and dfs "
                             "any way at all."});
  option(costs, {.name = "costs",
                 .help = "One number a cell, from 0. A step costs its length times the cost of the "
                         "cell that it enters.",
                 .unset = "1 for every cell",
                 .advanced = true,
                 .type = "ArrayLike<number>"});
}

std::optional<FoundPath> findPath(const Grid& grid, Point from, Point to,
                                  const FindPathOptions& options) {
  Task task = checkedTask(grid, from, to, options);
  return run(task, options.algorithm);
}

SearchRecording recordSearch(const Grid& grid, Point from, Point to,
                             const FindPathOptions& options) {
  Task task = checkedTask(grid, from, to, options);
  Narrator narrator(grid, task.board);
  task.narrator = &narrator;
  return narrator.finish(run(task, options.algorithm));
}

} // namespace tilewright
