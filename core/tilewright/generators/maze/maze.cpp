// Settle the shape and the ends, carve a tree on a lattice of one byte a cell, open loops in it,
// and only then expand it into the level's walls and floor.

#include "tilewright/generators/maze/maze.hpp"

#include "tilewright/generators/maze/algorithms.hpp"
#include "tilewright/generators/maze/loops.hpp"
#include "tilewright/generators/maze/plan.hpp"
#include "tilewright/passes/measure.hpp"
#include "tilewright/search/distances.hpp"

#include <algorithm>

namespace tilewright {
namespace maze {
namespace {

void beginRecording(Recorder& recorder, const Lattice& lattice) {
  Grid solid = expand(lattice);
  std::ranges::replace(solid.cells, Floor, Wall);
  recorder.begin(solid);
}

/// Gives the cell farthest from the start, if the algorithm happens to know it.
std::optional<FarCell> carveTree(Carver& carver, MazeAlgorithm algorithm, int start) {
  if (algorithm != MazeAlgorithm::Kruskal && algorithm != MazeAlgorithm::Wilson) {
    carver.lattice.cells[start] = 0;
    if (carver.isRecording()) {
      carver.tell("Start at @.", start);
      carver.showCarved(start, Mark::Visited);
    }
  }
  switch (algorithm) {
  case MazeAlgorithm::Dfs: return carveDepthFirst(carver, start);
  case MazeAlgorithm::Prim: carvePrim(carver, start); break;
  case MazeAlgorithm::Kruskal: carveKruskal(carver); break;
  case MazeAlgorithm::Wilson: carveWilson(carver); break;
  case MazeAlgorithm::GrowingTree: carveGrowingTree(carver, start); break;
  case MazeAlgorithm::HuntAndKill: carveHuntAndKill(carver, start); break;
  }
  return {};
}

[[noreturn]] void refuseLoops(ErrorCode code, int wanted, std::string_view reason, int fewer) {
  throw Error(code, say("minLoops is ", wanted, ", but ", reason), "minLoops",
              {setting("minLoops", fewer)});
}

void openLoops(Carver& carver, const MazeOptions& options) {
  if (options.braid > 0) {
    carver.rng = Rng(options.seed, "braid");
    braid(carver, options.braid);
  }
  if (options.minLoops == 0) return;
  carver.rng = Rng(options.seed, "loops");
  const int loops = addLoops(carver, options.minLoops);
  if (loops >= options.minLoops) return;
  const bool isPastAnyMaze = options.minLoops > (options.columns - 1) * (options.rows - 1);
  refuseLoops(isPastAnyMaze ? ErrorCode::Impossible : ErrorCode::GaveUp, options.minLoops,
              say("this maze has room for ", loops, " without a 3x3 block wholly open."), loops);
}

struct Solution {
  Point exit; ///< In the level.
  int steps;
};

Solution farthestOnBorder(const Level& level, const Plan& plan) {
  const Ints steps = distances(level, *level.start);
  Solution best{*level.start, 0};
  for (Point cell; cell.y < plan.shape.height; ++cell.y) {
    for (cell.x = 0; cell.x < plan.shape.width; ++cell.x) {
      const int away = steps[level.indexOf(toLevel(cell))];
      if (away > best.steps && plan.outerSide(cell)) best = {toLevel(cell), away};
    }
  }
  if (best.steps > 0) return best;
  throw Error(ErrorCode::Impossible, "Only the start is on the border, so no exit can be opened.",
              "openings", {changing("Make no openings", "openings", false)});
}

Solution searchForExit(const Level& level, const Plan& plan, bool hasOpenings) {
  if (plan.exit) {
    const Point exit = toLevel(*plan.exit);
    return {exit, distances(level, *level.start)[level.indexOf(exit)]};
  }
  if (hasOpenings) return farthestOnBorder(level, plan);
  // Each cycle has a length that four divides, so no passage is farther than both its cells.
  const Farthest far = farthest(level, *level.start);
  return {far.at, far.steps};
}

/// The gap counts as a way out of its cell, so the lattice gets it too.
void cutOpening(Level& level, Lattice& lattice, const Plan& plan, Point at) {
  const Side side = *plan.outerSide(toMaze(at));
  lattice.cells[lattice.indexOf(toMaze(at))] |= only(side);
  level[at + sideSteps[side]] = Floor;
}

} // namespace
} // namespace maze

Level build(MazeOptions& options, const BuildContext& context) {
  using namespace maze;
  const Plan plan = makePlan(options);
  Lattice lattice(plan.shape);
  Carver carver{lattice, Rng(options.seed, "carve"), context.recorder};
  if (carver.isRecording()) beginRecording(*context.recorder, lattice);
  const auto deepest = carveTree(carver, options.algorithm, lattice.indexOf(plan.start));
  if (carver.isRecording()) {
    context.recorder->step({.caption = "Every cell is joined, by exactly one way."});
    context.recorder->clearMarks();
  }
  openLoops(carver, options);

  Level level(expand(lattice));
  level.start = options.start;
  Census census = takeCensus(lattice);
  const int loops = census.loops();
  int floor = census.cells + census.openSides / 2;
  const Solution solution = deepest && loops == 0 && !plan.exit && !options.openings
                                ? Solution{carver.placeOf(deepest->index), 2 * deepest->passages}
                                : searchForExit(level, plan, options.openings);
  level.exit = options.exit = solution.exit;
  if (options.openings) {
    for (const Point at : {*level.start, solution.exit}) cutOpening(level, lattice, plan, at);
    census = takeCensus(lattice);
    floor += 2;
  }
  if (carver.isRecording()) {
    context.recorder->step({.caption = say("The exit is at ", solution.exit, ", ", solution.steps,
                                           " steps from the start."),
                            .at = solution.exit});
    context.recorder->match(level);
  }
  level.stats = passes::countsOf({{"regions", 1},
                                  {"floor", floor},
                                  {"solutionLength", solution.steps},
                                  {"deadEnds", census.deadEnds},
                                  {"junctions", census.junctions},
                                  {"loops", loops}});
  return level;
}

} // namespace tilewright
