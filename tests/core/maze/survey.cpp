#include "maze/survey.hpp"

#include <algorithm>

namespace tilewright::test {
namespace {

bool isOpen(const Grid& grid, Point at) { return grid.contains(at) && isWalkable(grid[at]); }

bool beginsOpenBlock(const Grid& grid, Point corner) {
  for (int y = 0; y < 5; ++y) {
    for (int x = 1 - y % 2; x < 5; x += 2) {
      if (!isOpen(grid, corner + Point{x, y})) return false;
    }
  }
  return true;
}

void surveyCell(const Grid& grid, Point at, MazeSurvey& survey) {
  int ways = 0;
  bool couldOpen = false;
  for (const Point step : sideSteps) {
    const bool hasNeighbour = isOpen(grid, at + step + step);
    if (!isOpen(grid, at + step)) {
      couldOpen = couldOpen || hasNeighbour;
      continue;
    }
    ++ways;
    if (!hasNeighbour) ++survey.gapsInBorder;
    if (hasNeighbour && step.x + step.y > 0) ++survey.passages;
  }
  ++survey.cells;
  if (ways == 1) ++survey.deadEnds;
  if (ways == 1 && couldOpen) ++survey.avoidableDeadEnds;
  if (ways >= 3) ++survey.junctions;
  if (beginsOpenBlock(grid, at)) ++survey.openBlocks;
}

} // namespace

MazeSurvey surveyMaze(const Grid& grid) {
  MazeSurvey survey;
  for (int index = 0; index < grid.cellCount(); ++index) {
    const Point at = grid.pointAt(index);
    if (!isOpen(grid, at) || at.x % 2 != at.y % 2) continue;
    if (at.x % 2 == 0) {
      ++survey.openPosts;
    } else {
      surveyCell(grid, at, survey);
    }
  }
  return survey;
}

std::string brokenPromise(const Level& level) {
  const MazeSurvey survey = surveyMaze(level);
  const bool hasOpenings = level.recipe["options"]["openings"] == Value(true);
  const int steps = floodFill(level, *level.start)[level.indexOf(*level.exit)];
  if (countRegions(level) != 1) return "one region";
  if (steps <= 0) return "a different, reachable exit";
  if (level.exit->x % 2 == 0 || level.exit->y % 2 == 0) return "an exit on a maze cell";
  if (survey.openPosts + survey.openBlocks > 0) return "no open post or block";
  if (survey.gapsInBorder != (hasOpenings ? 2 : 0)) return "gaps only for openings";
  const Value stats = object({{"regions", 1},
                              {"floor", std::ranges::count(level.cells, Floor)},
                              {"solutionLength", steps},
                              {"deadEnds", survey.deadEnds},
                              {"junctions", survey.junctions},
                              {"loops", survey.loops()}});
  return level.stats == stats ? "" : "true stats";
}

Error refusalOf(const MazeOptions& options) {
  return errorOf([&] { generate(options); });
}

} // namespace tilewright::test
