#include "random_grids.hpp"
#include "support/catch.hpp"
#include "support/oracles.hpp"
#include "tilewright/search/find_path.hpp"

#include <algorithm>

using namespace tilewright;
using namespace tilewright::test;

namespace {

std::vector<std::string> captionsOf(const Trace& trace) {
  std::vector<std::string> captions;
  captions.reserve(trace.steps.size());
  for (const TraceStep& step : trace.steps) captions.push_back(step.caption);
  return captions;
}

/// Plays the trace, and says whether each step agrees with the marks that it leaves.
bool isCoherent(const SearchRecording& recording, bool hasFrontier) {
  const Trace& trace = recording.trace;
  Bytes states = trace.cells;
  const auto markAt = [&](Point at) { return Mark(states[trace.indexOf(at)] / markScale); };
  std::vector<Point> visited;
  int change = 0;
  for (const TraceStep& step : trace.steps) {
    if (hasFrontier && !visited.empty() && visited.size() < recording.explored.size() &&
        markAt(*step.at) != Mark::Frontier) {
      return false;
    }
    for (; change < step.changesEnd; ++change) {
      states[trace.changed[change]] = trace.after[change];
      const Point at = trace.pointAt(trace.changed[change]);
      if (!isWalkable(trace[at])) return false;
      if (markAt(at) == Mark::Visited) visited.push_back(at);
    }
    if (!step.next) continue;
    for (const Point waiting : *step.next) {
      if (markAt(waiting) != (hasFrontier ? Mark::Frontier : Mark::Visited)) return false;
    }
    if (hasFrontier && visited.size() < recording.explored.size() &&
        step.next->at(0) != recording.explored[visited.size()]) {
      return false;
    }
  }
  return visited == recording.explored;
}

} // namespace

TEST_CASE("A recording has findPath's answer and tells how it was found", "[search]") {
  Rng rng(3);
  for (int round = 0; round < 540; ++round) {
    Grid grid = scatteredGrid(rng, 16, 12);
    const Point from = openSomewhere(rng, grid);
    const Point to = openSomewhere(rng, grid);
    FindPathOptions options{Diagonals(round % 3), SearchAlgorithm(round / 3 % 3)};
    if (round % 2 == 0) {
      for (double& cost : options.costs.emplace(grid.cells.size())) cost = rng.below(5);
    }
    CAPTURE(round);
    const SearchRecording recording = recordSearch(grid, from, to, options);
    const auto path = findPath(grid, from, to, options);
    REQUIRE(toValue(recording.path) == toValue(path));
    REQUIRE(recording.explored.front() == from);
    REQUIRE(isCoherent(recording, options.algorithm != SearchAlgorithm::Dfs));
    REQUIRE(replay(recording.trace) == grid.cells);
    if (path) {
      REQUIRE(recording.explored.back() == to);
      REQUIRE(std::ranges::all_of(
          path->points, [&](Point at) { return std::ranges::count(recording.explored, at) == 1; }));
    } else if (options.diagonals != Diagonals::Always) {
      REQUIRE(std::ssize(recording.explored) ==
              std::ranges::count_if(floodFill(grid, from), [](int steps) { return steps >= 0; }));
    }
  }
}

TEST_CASE("A depth-first recording backs out of dead ends", "[search]") {
  const Trace trace =
      recordSearch(gridOf({"...", ".##"}), {0, 0}, {0, 1}, {.algorithm = SearchAlgorithm::Dfs})
          .trace;
  CHECK(captionsOf(trace) ==
        std::vector<std::string>{"Start at (0,0).", "Step to (1,0).", "Step to (2,0).",
                                 "Dead end at (2,0). Back to (1,0).",
                                 "Nothing new at (1,0). Back to (0,0).", "Step to (0,1).",
                                 "Found a way of 1 step that costs 1. Explored 4 cells."});
  CHECK(trace.steps[2].next == std::vector<Point>{{2, 0}, {1, 0}, {0, 0}});
  CHECK(trace.after[3] == markScale * static_cast<int>(Mark::Abandoned));
}

TEST_CASE("An A* recording states its costs", "[search]") {
  const Trace trace = recordSearch(gridOf({"..#."}), {0, 0}, {3, 0}).trace;
  CHECK(
      captionsOf(trace) ==
      std::vector<std::string>{"Start at (0,0). Cost so far 0, at least 3 to go. Found 1 new cell.",
                               "Explore (1,0). Cost so far 1, at least 2 to go. Nothing new.",
                               "No way leads to (3,0). Explored 2 cells."});
}

TEST_CASE("A long trace is capped, but not the list of cells explored", "[search]") {
  Grid grid = filledGrid(230, 230, Floor);
  grid[{228, 229}] = grid[{229, 228}] = Wall;
  for (const auto algorithm : {SearchAlgorithm::Bfs, SearchAlgorithm::Dfs}) {
    const SearchRecording recording =
        recordSearch(grid, {0, 0}, {229, 229}, {.algorithm = algorithm});
    CHECK(recording.explored.size() == 230 * 230 - 3);
    CHECK(recording.trace.truncated);
    CHECK(recording.trace.steps.size() == maxTraceSteps + 1);
  }
}
