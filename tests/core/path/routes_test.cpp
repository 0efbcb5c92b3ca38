#include "path/oracle.hpp"
#include "support/catch.hpp"
#include "support/oracles.hpp"
#include "tilewright/generators/generate.hpp"

#include <algorithm>

namespace tilewright::test {
namespace {

using Requests = std::vector<RouteRequest>;

bool alternates(const Level& level, const Route& route) {
  std::optional<bool> wasOver;
  for (std::size_t i = 1; i < route.points.size(); ++i) {
    for (const Crossing& crossing : *level.crossings) {
      if (Point{crossing.x, crossing.y} != route.points[i]) continue;
      const bool isLevel = route.points[i].y == route.points[i - 1].y;
      const bool isOver = isLevel == (crossing.over == Strand::Horizontal);
      if (wasOver == isOver) return false;
      wasOver = isOver;
    }
  }
  return true;
}

RouteRequest randomRoute(Rng& rng, int side) {
  RouteRequest route{.direction = static_cast<Direction>(rng.below(4))};
  if (rng.chance(0.4)) {
    (path::isVertical(*route.direction) ? route.startX : route.startY) = rng.below(side);
  }
  if (rng.chance(0.2)) {
    const int x = rng.below(side);
    route.goal = {x, rng.below(side)};
  }
  if (rng.chance(0.2)) route.minLength = rng.between(side, 2 * side);
  return route;
}

} // namespace

TEST_CASE("Several routes succeed for 1,000 of 1,000 seeds, and weave", "[path]") {
  PathOptions options{.width = 60, .height = 30};
  SECTION("three side by side") { options.routes = 3; }
  SECTION("one across and one down") { options.routes = Requests{{}, {Direction::Ttb}}; }
  int crossed = 0;
  for (int seed = 0; seed < 1000; ++seed) {
    CAPTURE(seed);
    options.seed = seed;
    const Level level = generate(options);
    REQUIRE(faultOf(level, options) == noFault);
    for (const Route& route : level.routes) REQUIRE(alternates(level, route));
    crossed += std::ranges::any_of(*level.crossings, [](const Crossing& crossing) {
      return crossing.overRoute != crossing.underRoute;
    });
  }
  CHECK(crossed > 750);
}

TEST_CASE("Random routes from random tiles are sound, or refused with fixes that work", "[path]") {
  int solved = 0;
  for (int seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Rng rng(seed, "routes");
    const int side = rng.between(6, 12);
    PathOptions options{.seed = seed, .width = side, .height = side, .crossings = rng.chance(0.8)};
    options.tiles = {tileOfSteps("line", 0, 1, "RR")};
    for (int i = 0; i < 5; ++i) options.tiles->emplace_back(randomTile(rng, say(i)));
    if (rng.chance(0.2)) options.requiredTile = "0";
    Requests routes;
    for (int count = rng.between(2, 3); count > 0; --count)
      routes.push_back(randomRoute(rng, side));
    options.routes = routes;
    try {
      const std::string fault = faultOf(generate(options), options);
      REQUIRE(fault == noFault);
      ++solved;
    } catch (const Error& error) {
      REQUIRE((error.code == ErrorCode::Impossible || error.code == ErrorCode::GaveUp));
      for (const Fix& fix : error.fixes) {
        const auto fixed = readOptions<PathOptions>(overlay(writeOptions(options), fix.options));
        REQUIRE(faultOf(generate(fixed), fixed) == noFault);
      }
    }
  }
  CHECK(solved > 120);
}

TEST_CASE("Crossings can be forbidden, and crowded routes straighten to fit", "[path]") {
  for (int seed = 0; seed < 10; ++seed) {
    const PathOptions apart{
        .seed = seed, .width = 60, .height = 30, .routes = 4, .crossings = false};
    CHECK(faultOf(generate(apart), apart) == noFault);
    const PathOptions crowded{.seed = seed, .routes = 7};
    CHECK(faultOf(generate(crowded), crowded) == noFault);
  }
}

TEST_CASE("A recording of routes that start over ends on the level", "[path]") {
  Recorder recorder;
  const Level level = generate(PathOptions{.routes = 7}, &recorder);
  const Trace trace = recorder.finish(level);
  CHECK(std::ranges::any_of(trace.steps, [](const TraceStep& step) { return step.takeBack > 1; }));
  CHECK(replay(trace) == level.cells);
}

TEST_CASE("Several routes are called impossible only with a proof", "[path]") {
  const auto refusal = [](const PathOptions& options) {
    return errorOf([&] { generate(options); });
  };
  const Error mustCross = refusal({.routes = Requests{{}, {Direction::Ttb}}, .crossings = false});
  CHECK(mustCross.code == ErrorCode::Impossible);
  CHECK(mustCross.fixes.back().label == "Allow crossings");
  CHECK(mentions(refusal({.routes = Requests{{.startY = 3}, {.startY = 3}}}), "both start or end"));
  CHECK(refusal({.routes = 11}).code == ErrorCode::Impossible);

  const Error tooShort = refusal({.routes = Requests{{}, {.maxLength = 5}}});
  CHECK(mentions(tooShort, "Route 2: It is at least 19 steps"));
  CHECK(tooShort.fixes.at(0).options == parseJson(R"({"routes": [{}, {"maxLength": 19}]})"));

  const Requests swapped{{.startY = 2, .goal = {{19, 7}}}, {.startY = 7, .goal = {{19, 2}}}};
  const Error spent = refusal({.routes = swapped, .crossings = false});
  CHECK(spent.code == ErrorCode::GaveUp);
  CHECK(mentions(spent, "96 layouts"));
}

} // namespace tilewright::test
