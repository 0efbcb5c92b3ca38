#include "tilewright/search/find_path.hpp"

#include "tilewright/search/methods.hpp"
#include "tilewright/search/narrate.hpp"

#include <numbers>

namespace tilewright {
namespace {

using namespace search;

/// Returns the least of them.
double checkCosts(const Grid& grid, const Doubles& costs) {
  const Place place{"costs", ErrorCode::InvalidOption};
  if (costs.size() != grid.cells.size()) {
    place.fail(say("has ", costs.size(), " entries, but a ", grid.width, " x ", grid.height,
                   " grid needs ", grid.cellCount(), '.'));
  }
  double least = maxTerrainCost;
  for (const double& cost : costs) {
    if (cost < least) least = cost;
    if (cost >= 0 && cost <= maxTerrainCost) continue;
    place.fail(
        say("holds ", show(cost), " at ", grid.pointAt(static_cast<int>(&cost - costs.data())),
            "; a cost is a finite number from 0 to 1e100. To block a cell, make it a wall."));
  }
  return least;
}

Task checkedTask(const Grid& grid, Point from, Point to, const FindPathOptions& options) {
  checkGrid(grid);
  checkEndpoint(grid, from, "from");
  checkEndpoint(grid, to, "to");
  checkOptions(options);
  Task task{Board(grid), from, to, options.diagonals};
  if (options.costs) {
    task.leastCost = checkCosts(grid, *options.costs);
    task.costs = options.costs->data();
  }
  return task;
}

bool reachGoal(const Task& task, SearchAlgorithm algorithm) {
  if (algorithm == SearchAlgorithm::Bfs) return breadthFirst(task);
  if (algorithm == SearchAlgorithm::Dfs) return depthFirst(task);
  if (task.costs != nullptr) return astarWithCosts(task);
  return task.diagonals == Diagonals::Never ? astarFourWays(task) : astarEightWays(task);
}

/// Side and diagonal steps are summed apart, so that equally long ways get the very same number.
double costOf(const std::vector<Point>& points, const Task& task) {
  if (task.costs == nullptr && task.diagonals == Diagonals::Never) return points.size() - 1;
  double side = 0;
  double diagonal = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    (manhattan(points[i - 1], points[i]) == 1 ? side : diagonal) += task.costAt(points[i]);
  }
  return side + diagonal * std::numbers::sqrt2;
}

std::optional<FoundPath> run(const Task& task, SearchAlgorithm algorithm) {
  if (!reachGoal(task, algorithm)) return {};
  FoundPath path{task.board.wayBetween(task.from, task.to)};
  path.cost = costOf(path.points, task);
  return path;
}

} // namespace

void Task::append(int spot) const { explored->push_back(spot); }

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
  return run(checkedTask(grid, from, to, options), options.algorithm);
}

SearchRecording recordSearch(const Grid& grid, Point from, Point to,
                             const FindPathOptions& options) {
  Task task = checkedTask(grid, from, to, options);
  Ints explored;
  task.explored = &explored;
  SearchRecording recording{run(task, options.algorithm)};
  recording.explored.reserve(explored.size());
  for (const int spot : explored) recording.explored.push_back(task.board.pointAt(spot));
  recording.trace = narrate(grid, task, options.algorithm, recording.path);
  return recording;
}

} // namespace tilewright
