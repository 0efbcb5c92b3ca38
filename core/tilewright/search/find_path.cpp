#include "tilewright/search/find_path.hpp"

#include "tilewright/search/jump_points.hpp"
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

void checkQuery(const Grid& grid, Point from, Point to, const FindPathOptions& options) {
  checkGrid(grid);
  checkEndpoint(grid, from, "from");
  checkEndpoint(grid, to, "to");
  // The general check would take a tenth of a small search's time, so it only words the error.
  const auto isNamed = [](auto choice) {
    return static_cast<std::size_t>(choice) < namesOf(choice).size();
  };
  if (!isNamed(options.diagonals) || !isNamed(options.algorithm)) checkOptions(options);
}

Task taskOf(const Grid& grid, Point from, Point to, const FindPathOptions& options) {
  Task task{Board(grid), from, to, options.diagonals};
  if (options.costs) {
    task.leastCost = checkCosts(grid, *options.costs);
    task.costs = options.costs->data();
  }
  return task;
}

bool takesJumps(const FindPathOptions& options) {
  return options.algorithm == SearchAlgorithm::AStar && options.diagonals != Diagonals::Never &&
         !options.costs;
}

bool reachGoal(const Task& task, SearchAlgorithm algorithm) {
  if (algorithm == SearchAlgorithm::Bfs) return breadthFirst(task);
  if (algorithm == SearchAlgorithm::Dfs) return depthFirst(task);
  const bool isPlain = task.costs == nullptr && task.diagonals == Diagonals::Never;
  return isPlain ? astarFourWays(task) : astarWithCosts(task);
}

/// Empty if there is none.
std::vector<Point> wayOf(const Task& task, SearchAlgorithm algorithm) {
  if (!reachGoal(task, algorithm)) return {};
  return task.board.wayBetween(task.from, task.to);
}

/// Side and diagonal steps are summed apart, so that equally long ways get the very same number.
std::optional<FoundPath> withCost(std::vector<Point> way, const Grid& grid,
                                  const FindPathOptions& options) {
  if (way.empty()) return {};
  const auto steps = static_cast<int>(way.size() - 1);
  if (!options.costs && options.diagonals == Diagonals::Never) {
    return FoundPath{std::move(way), static_cast<double>(steps)};
  }
  double side = 0;
  double diagonal = 0;
  for (int i = 1; i <= steps; ++i) {
    const double cost = options.costs ? (*options.costs)[grid.indexOf(way[i])] : 1;
    const double ifDiagonal = cost * ((way[i].x ^ way[i - 1].x) & (way[i].y ^ way[i - 1].y) & 1);
    diagonal += ifDiagonal;
    side += cost - ifDiagonal;
  }
  return FoundPath{std::move(way), side + diagonal * std::numbers::sqrt2};
}

/// Jumps pass over cells without exploring them, so their recording shows A* cell by cell, which
/// may have reached the goal by another way as short. Any cell of `way` that it left out ties with
/// the goal, and could as well have been explored just before it.
void exploreAlong(const std::vector<Point>& way, const Task& task) {
  Bytes isExplored(task.board.size);
  task.explored->pop_back();
  for (const int spot : *task.explored) isExplored[spot] = 1;
  for (std::size_t i = 0; i < way.size(); ++i) {
    const int spot = task.board.spotOf(way[i]);
    if (isExplored[spot] != 0) continue;
    task.report(spot);
    if (i == 0) continue;
    const auto move = std::ranges::find(moveSteps, way[i] - way[i - 1]) - moveSteps.begin();
    task.board.states[spot] = reachedBy(static_cast<int>(move));
  }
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
  checkQuery(grid, from, to, options);
  return withCost(takesJumps(options)
                      ? jumpPointWay(grid, from, to, options.diagonals == Diagonals::Always)
                      : wayOf(taskOf(grid, from, to, options), options.algorithm),
                  grid, options);
}

SearchRecording recordSearch(const Grid& grid, Point from, Point to,
                             const FindPathOptions& options) {
  checkQuery(grid, from, to, options);
  Ints explored;
  Task task = taskOf(grid, from, to, options);
  task.explored = &explored;
  SearchRecording recording{withCost(wayOf(task, options.algorithm), grid, options)};
  if (recording.path && takesJumps(options)) {
    recording.path = findPath(grid, from, to, options);
    exploreAlong(recording.path->points, task);
  }
  recording.explored.reserve(explored.size());
  for (const int spot : explored) recording.explored.push_back(task.board.pointAt(spot));
  recording.trace = narrate(grid, task, options.algorithm, recording.path);
  return recording;
}

} // namespace tilewright
