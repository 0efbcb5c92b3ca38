#include "maze/survey.hpp"

#include <algorithm>
#include <map>

using namespace tilewright;
using namespace tilewright::test;

namespace {

Point firstFarthest(const Level& level) {
  const std::vector<int> steps = floodFill(level, *level.start);
  return level.pointAt(static_cast<int>(std::ranges::max_element(steps) - steps.begin()));
}

/// Pearson's statistic for how evenly an algorithm gives the 192 mazes of 3x3.
double unevenness(MazeAlgorithm algorithm) {
  constexpr int trees = 192;
  constexpr int each = 60;
  std::map<Bytes, int> counts;
  for (int seed = 0; seed < trees * each; ++seed) {
    MazeOptions options{.seed = seed, .columns = 3, .rows = 3, .algorithm = algorithm};
    ++counts[build(options, {}).cells];
  }
  double sum = (trees - static_cast<double>(counts.size())) * each;
  for (const auto& [cells, count] : counts) sum += (count - each) * (count - each) / double{each};
  return sum;
}

double deadEndShare(MazeAlgorithm algorithm) {
  const Level level = generate(MazeOptions{.columns = 90, .rows = 90, .algorithm = algorithm});
  return surveyMaze(level).deadEnds / 8100.0;
}

} // namespace

TEST_CASE("Every algorithm carves a perfect maze whose exit is the farthest cell", "[maze]") {
  std::vector<Point> sizes{{9, 200}, {200, 9}, {15, 3}, {16, 3}, {17, 3}, {32, 33}};
  for (int i = 1; i < 144; ++i) sizes.push_back({1 + i % 12, 1 + i / 12});
  int seed = 0;
  for (const MazeAlgorithm algorithm : everyMazeAlgorithm) {
    for (const auto [columns, rows] : sizes) {
      const Level level = generate(
          MazeOptions{.seed = ++seed, .columns = columns, .rows = rows, .algorithm = algorithm});
      CAPTURE(seed);
      REQUIRE(brokenPromise(level) == "");
      REQUIRE(surveyMaze(level).cells == columns * rows);
      REQUIRE(surveyMaze(level).loops() == 0);
      REQUIRE(std::ranges::count(level.cells, Masked) == 0);
      REQUIRE(level.exit == firstFarthest(level));
    }
  }
}

TEST_CASE("Wilson is uniform over the 192 mazes of 3x3, and Prim is not", "[maze]") {
  // With 191 degrees of freedom, a uniform source passes 257 once in a thousand tries.
  CHECK(unevenness(MazeAlgorithm::Wilson) < 257);
  CHECK(unevenness(MazeAlgorithm::Prim) > 500);
}

TEST_CASE("The algorithms differ in their share of dead ends", "[maze]") {
  CHECK(deadEndShare(MazeAlgorithm::Dfs) < 0.12);
  CHECK(deadEndShare(MazeAlgorithm::HuntAndKill) < 0.12);
  CHECK(deadEndShare(MazeAlgorithm::GrowingTree) > 0.13);
  CHECK(deadEndShare(MazeAlgorithm::GrowingTree) < 0.18);
  CHECK(deadEndShare(MazeAlgorithm::Wilson) > 0.27);
  CHECK(deadEndShare(MazeAlgorithm::Kruskal) > 0.29);
  CHECK(deadEndShare(MazeAlgorithm::Kruskal) < 0.32);
  CHECK(deadEndShare(MazeAlgorithm::Prim) > 0.34);
}

TEST_CASE("Braid removes its share of the dead ends and opens no 3x3 block", "[maze]") {
  for (int seed = 0; seed < 900; ++seed) {
    MazeOptions options{.seed = seed,
                        .columns = 3 + seed % 7,
                        .rows = 2 + seed % 11,
                        .algorithm = everyMazeAlgorithm[seed % 6]};
    const int before = surveyMaze(generate(options)).deadEnds;
    options.braid = 0.25 * (1 + seed / 6 % 4);
    const Level level = generate(options);
    CAPTURE(seed);
    REQUIRE(brokenPromise(level) == "");
    REQUIRE(level.exit == firstFarthest(level));
    const int removed = before - surveyMaze(level).deadEnds;
    REQUIRE(std::abs(removed - options.braid * before) <= (options.braid == 1 ? 0 : 1.5));
  }
}

TEST_CASE("A full braid of a large branching maze leaves no dead end or open block", "[maze]") {
  const Level level = generate(
      MazeOptions{.columns = 200, .rows = 200, .algorithm = MazeAlgorithm::Prim, .braid = 1});
  CHECK(brokenPromise(level) == "");
  CHECK(surveyMaze(level).deadEnds == 0);
}

TEST_CASE("minLoops is met exactly from a perfect maze, or refused with a count that works",
          "[maze]") {
  for (int loops = 0; loops <= 30; ++loops) {
    const Level level =
        generate(MazeOptions{.seed = loops, .columns = 8, .rows = 8, .minLoops = loops});
    REQUIRE(brokenPromise(level) == "");
    REQUIRE(surveyMaze(level).loops() == loops);
  }
  const Error error = refusalOf({.columns = 3, .rows = 3, .minLoops = 5});
  CHECK(error.code == ErrorCode::Impossible);
  REQUIRE(error.fixes.size() == 1);
  CHECK(error.fixes[0].options == object({{"minLoops", 3}}));
}

TEST_CASE("Wilson refuses a side too long to walk", "[maze]") {
  const Error error = refusalOf({.columns = 3001, .rows = 1, .algorithm = MazeAlgorithm::Wilson});
  CHECK(error.code == ErrorCode::Limit);
  CHECK(error.option == "columns");
}

TEST_CASE("A maze's recording changes nothing, and ends on the maze with no marks left", "[maze]") {
  for (int seed = 0; seed < 60; ++seed) {
    const MazeOptions options{.seed = seed,
                              .columns = 10,
                              .rows = 7,
                              .algorithm = everyMazeAlgorithm[seed % 6],
                              .braid = seed / 6 % 3 / 2.0,
                              .minLoops = seed / 30 * 5,
                              .openings = seed % 5 == 0,
                              .logo = seed % 7 == 0 ? "42" : ""};
    Recorder recorder;
    const Level level = generate(options, &recorder);
    const Trace trace = recorder.finish(level);
    CAPTURE(seed);
    REQUIRE(fingerprint(level) == fingerprint(generate(options)));
    Bytes states = trace.cells;
    const int beforeLastStep = trace.steps[trace.steps.size() - 2].changesEnd;
    REQUIRE(trace.steps.back().changesEnd - beforeLastStep == (options.openings ? 2 : 0));
    for (std::size_t i = 0; i < trace.changed.size(); ++i)
      states[trace.changed[i]] = trace.after[i];
    REQUIRE(states == level.cells);
  }
}

TEST_CASE("Depth-first tells each step forward and back, with its stack", "[maze]") {
  Recorder recorder;
  const Trace trace = recorder.finish(generate(MazeOptions{.columns = 3, .rows = 1}, &recorder));
  REQUIRE(trace.steps.size() == 7);
  CHECK(trace.steps[2].caption == "Carve east from (3,1) to (5,1).");
  CHECK(trace.steps[2].next == std::vector<Point>{{3, 1}, {1, 1}});
  CHECK(trace.steps[3].caption == "Dead end at (5,1). Back to (3,1).");
  CHECK(trace.steps[3].at == Point{3, 1});
}
