#include "support/catch.hpp"
#include "support/oracles.hpp"
#include "support/requests.hpp"
#include "tilewright/generators/generate.hpp"
#include "tilewright/generators/walk/headings.hpp"
#include "tilewright/generators/walk/walk.hpp"

#include <algorithm>

namespace tilewright::test {
namespace {

Level rawWalk(WalkOptions options) {
  options.smooth = 0;
  options.connect = false;
  return generate(options);
}

int floorOf(const Level& level) { return static_cast<int>(std::ranges::count(level.cells, Floor)); }

} // namespace

TEST_CASE("A walker keeps its heading by forwardBias, and else picks evenly", "[caves]") {
  for (const double bias : {0.0, 0.1, 0.5, 0.9, 1.0}) {
    cavern::Headings draws(bias, "fox");
    unsigned heading = 2;
    std::array<int, 4> turnsBy{};
    int steps = 0;
    for (int turn = 0; turn < 20'000; ++turn) {
      const int count = 1 + turn % 32;
      std::uint64_t headings = draws.draw(heading, count);
      for (int i = 0; i < count; ++i, ++steps, headings /= 4) {
        ++turnsBy[(headings - heading) % 4];
        heading = headings % 4;
      }
    }
    for (int by = 0; by < 4; ++by) {
      CAPTURE(bias, by);
      CHECK(std::abs(1.0 * turnsBy[by] / steps - (1 - bias) / 4 - (by == 0 ? bias : 0)) < 0.005);
    }
  }
}

TEST_CASE("Walkers share the steps, and each step marks one cell at most", "[caves]") {
  for (int seed = 0; seed < 1000; ++seed) {
    const int walkers = 1 + seed % 7;
    const int steps = 100 + seed;
    const Level level = rawWalk({.seed = seed, .walkers = walkers, .steps = steps});
    REQUIRE(faultIn(level, false).empty());
    REQUIRE(level.stats["steps"] == Value(steps));
    REQUIRE(floorOf(level) <= steps);
    REQUIRE(countRegions(level) <= walkers);
  }
}

TEST_CASE("Walkers that never turn go straight, and stop at the bounds", "[caves]") {
  const auto straight = [](int seed, int steps) {
    return rawWalk({.seed = seed,
                    .width = 301,
                    .height = 301,
                    .walkers = 1,
                    .steps = steps,
                    .forwardBias = 1});
  };
  for (int seed = 0; seed < 20; ++seed) {
    const Level level = straight(seed, 1000);
    const Value& bounds = level.stats["bounds"];
    REQUIRE(bounds["width"].integer() * bounds["height"].integer() == floorOf(level));
    REQUIRE(std::max(bounds["width"].integer(), bounds["height"].integer()) == floorOf(level));
    REQUIRE(floorOf(straight(seed, 40)) == std::min(40, floorOf(level)));
  }
}

TEST_CASE("A walk stops on the very cell that meets targetFill", "[caves]") {
  Rng rng(9);
  for (int seed = 0; seed < 1000; ++seed) {
    const int percent = rng.between(20, 100);
    const int walkers = rng.between(1, 6);
    const Level level = rawWalk({.seed = seed,
                                 .width = 20,
                                 .height = 10,
                                 .walkers = walkers,
                                 .targetFill = percent / 100.0});
    CAPTURE(seed, percent);
    REQUIRE(floorOf(level) == 2 * percent);
    REQUIRE(level.stats["fill"] == Value(percent / 100.0));
  }
}

TEST_CASE("The bounds of a walk are the smallest that hold it", "[caves]") {
  for (int seed = 0; seed < 200; ++seed) {
    const Level level = generate(WalkOptions{.seed = seed, .width = 150, .steps = 400});
    Point low{level.width, level.height};
    Point high;
    for (int i = 0; i < level.cellCount(); ++i) {
      if (level.cells[i] != Floor) continue;
      const Point at = level.pointAt(i);
      low = {std::min(low.x, at.x), std::min(low.y, at.y)};
      high = {std::max(high.x, at.x), std::max(high.y, at.y)};
    }
    REQUIRE(level.stats["bounds"] ==
            toValue(Room{low.x, low.y, high.x - low.x + 1, high.y - low.y + 1}));
  }
}

TEST_CASE("A lone walker is never trapped in a nook of the rim", "[caves]") {
  for (int seed = 0; seed < 5000; ++seed) {
    const Level level = generate(WalkOptions{.seed = seed,
                                             .width = 20,
                                             .height = 20,
                                             .walkers = 1,
                                             .targetFill = 0.25,
                                             .smooth = 0,
                                             .border = true});
    REQUIRE(floorOf(level) == 100);
  }
}

TEST_CASE("200 walkers of 4 steps still make one region", "[caves]") {
  for (int seed = 0; seed < 400; ++seed) {
    const int side = seed % 2 == 0 ? 40 : 150;
    const Level level = generate(
        WalkOptions{.seed = seed, .width = side, .height = side, .walkers = 200, .steps = 800});
    REQUIRE(faultIn(level, true).empty());
    REQUIRE(floorOf(level) > 200);
  }
}

TEST_CASE("A walk too short for a start and an exit says so", "[caves]") {
  const Error error = errorOf([] { generate(WalkOptions{.steps = 1}); });
  CHECK(error.option == "steps");
  CHECK(error.fixes.size() == 1);
  CHECK(floorOf(rawWalk({.width = 2, .height = 1})) == 2);
  CHECK(mentions(errorOf([] { rawWalk({.width = 1, .height = 1}); }), "smallest size is 2 x 1"));
}

} // namespace tilewright::test
