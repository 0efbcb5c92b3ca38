#include "path/oracle.hpp"
#include "support/catch.hpp"
#include "support/oracles.hpp"
#include "tilewright/generators/generate.hpp"

#include <algorithm>

namespace tilewright::test {
namespace {

int timesUsed(const Level& level, std::string_view title) {
  return static_cast<int>(std::ranges::count(level.routes[0].tiles, title, &PlacedTile::name));
}

std::vector<Point> lakeLane(int seed) {
  return generate("path", object({{"preset", "lake"}, {"seed", seed}})).routes[0].points;
}

double shareInCommon(const std::vector<Point>& a, const std::vector<Point>& b) {
  const auto shared = std::ranges::count_if(a, [&](Point at) { return std::ranges::count(b, at); });
  return static_cast<double>(shared) / static_cast<double>(a.size());
}

/// The stretches that are left when a recording ends, joined up.
std::vector<Point> replayRoute(const Trace& trace) {
  std::vector<std::vector<Point>> stretches;
  for (const TraceStep& step : trace.steps) {
    stretches.resize(stretches.size() - step.takeBack.value_or(0));
    if (step.place) stretches.push_back(*step.place);
  }
  std::vector<Point> points{stretches.at(0).front()};
  for (const auto& stretch : stretches)
    points.insert(points.end(), ++stretch.begin(), stretch.end());
  return points;
}

} // namespace

TEST_CASE("The built-in tiles solve every width from 3, in every direction", "[path]") {
  for (int along = 3; along <= 40; ++along) {
    for (const int across : {3, 4, 10}) {
      for (const Direction way : {Direction::Ltr, Direction::Rtl, Direction::Ttb, Direction::Btt}) {
        CAPTURE(along, across, nameOf(way));
        PathOptions options{.seed = along, .width = along, .height = across, .direction = way};
        if (path::isVertical(way)) std::swap(options.width, options.height);
        REQUIRE(faultOf(generate(options), options) == noFault);
      }
    }
  }
}

TEST_CASE("The built-in tiles reach every row that a tile fits on", "[path]") {
  CHECK(builtInTiles().size() >= 18);
  for (int startY = 1; startY <= 8; ++startY) {
    const auto goals = reachable(PathOptions{.startY = startY}).goals;
    for (int y = 1; y <= 8; ++y) CHECK(std::ranges::count(goals, Point{19, y}) == 1);
  }
}

TEST_CASE("Each built-in tile can be required, and not just at the end", "[path]") {
  int early = 0;
  for (const Tile& tile : builtInTiles()) {
    const PathOptions options{.seed = tile.title, .width = 60, .requiredTile = tile.title};
    const Level level = generate(options);
    REQUIRE(faultOf(level, options) == noFault);
    early += std::ranges::find(level.routes[0].tiles, tile.title, &PlacedTile::name)->x < 30;
  }
  CHECK(early > std::ssize(builtInTiles()) / 3);
}

TEST_CASE("Lanes round the lake differ, spread their bends and use the height", "[path]") {
  constexpr int lanes = 20;
  std::vector<std::vector<Point>> earlier;
  double shared = 0;
  std::set<int> rows;
  for (int seed = 0; seed < lanes; ++seed) {
    CAPTURE(seed);
    const std::vector<Point> lane = lakeLane(seed);
    REQUIRE(lane.size() == 61);
    REQUIRE(lane.front() == Point{0, 9});
    REQUIRE(lane.back() == Point{31, 8});
    std::array<int, 3> bends{};
    for (int i = 1; i < 60; ++i) {
      bends[i / 20] += lane[i - 1].x != lane[i + 1].x && lane[i - 1].y != lane[i + 1].y;
      rows.insert(lane[i].y);
    }
    CHECK(5 * std::ranges::min(bends) >= bends[0] + bends[1] + bends[2]);
    for (const auto& other : earlier) {
      CHECK(lane != other);
      shared += shareInCommon(lane, other);
    }
    earlier.push_back(lane);
  }
  CHECK(shared / (lanes * (lanes - 1) / 2.0) < 0.35);
  CHECK(rows.size() >= 15);
}

TEST_CASE("A plain route uses most of the height", "[path]") {
  int rows = 0;
  for (int seed = 0; seed < 50; ++seed) {
    const Level level = generate(PathOptions{.seed = seed, .width = 60, .height = 30});
    const auto [top, bottom] = std::ranges::minmax(level.routes[0].points, {}, &Point::y);
    rows += bottom.y - top.y + 1;
  }
  CHECK(rows / 50 > 15);
}

TEST_CASE("Weights from the call or the tile change how often it appears", "[path]") {
  PathOptions options{.width = 3000, .height = 14};
  SECTION("with any length") {}
  SECTION("with a bound") { options.minLength = 6000; }
  const int usual = timesUsed(generate(options), "aztec");
  options.weights = {{"aztec", 10}};
  CHECK(timesUsed(generate(options), "aztec") > 4 * usual);
  options.weights = {{"aztec", 0}};
  CHECK(timesUsed(generate(options), "aztec") == 0);

  Tile often = tileOfSteps("often", 0, 1, "RR");
  often.weight = 9;
  const Level level = generate(PathOptions{.width = 2001, .tiles = {{often, "small-line"}}});
  CHECK(std::abs(timesUsed(level, "often") - 900) < 40);
}

TEST_CASE("A weight too small to add up still lets its tile be used", "[path]") {
  const PathOptions options{
      .width = 9, .tiles = {{"small-jag"}}, .weights = {{{"small-jag", 5e-324}}}};
  CHECK(timesUsed(generate(options), "small-jag") == 4);
}

TEST_CASE("Art is stamped as drawn, but decorations hide neither road nor mask", "[path]") {
  Tile hill = tileOfSteps("hill", 1, 2, "RURDR");
  hill.art = {"♣┌┐^", "●┘└●"};
  PathOptions options{.width = 7, .height = 2, .tiles = {{hill}}};
  options.mask = parseMask("......#\n.......");
  CHECK(*generate(options).art == std::vector<std::string>{"♣┌┐♣┌┐~", "●┘└●┘└●"});

  options = {.width = 2, .height = 4, .direction = Direction::Btt, .tiles = {{hill}}};
  CHECK(*generate(options).art == std::vector<std::string>{"♣●", "┌┘", "└┐", "^●"});
}

TEST_CASE("A plain recording takes tiles back, and any ends on the route", "[path]") {
  int takenBack = 0;
  for (int seed = 0; seed < 40; ++seed) {
    Value options = object({{"seed", seed}});
    if (seed % 2 == 1) options.set("preset", "lake");
    Recorder recorder;
    const Level level = generate("path", options, &recorder);
    const Trace trace = recorder.finish(level);
    REQUIRE(fingerprint(level) == fingerprint(generate("path", options)));
    REQUIRE(replay(trace) == level.cells);
    REQUIRE(replayRoute(trace) == level.routes[0].points);
    for (const TraceStep& step : trace.steps) takenBack += step.caption.starts_with("Dead end at");
  }
  CHECK(takenBack >= 3);
}

TEST_CASE("A recipe names built-in tiles and holds the caller's whole", "[path]") {
  const Tile own = tileOfSteps("own", 1, 2, "RUR");
  const Level level = generate(PathOptions{.tiles = {{"medium-line", own, "small-line"}}});
  CHECK(level.recipe["options"]["tiles"] == Value(List{"medium-line", toValue(own), "small-line"}));
  const auto recipe = fromValue<Recipe>(parseJson(writeJson(level.recipe)), "recipe");
  CHECK(generate(recipe).routes == level.routes);
  CHECK(generate(PathOptions{}).recipe["options"]["tiles"].list().size() == builtInTiles().size());
}

TEST_CASE("A path may be 100,000 wide, or use 1,000 tiles", "[path]") {
  CHECK(generate(PathOptions{.width = 100'000}).exit->x == 99'999);

  Rng rng(1);
  PathOptions options{.width = 24, .height = 8, .minLength = 50, .maxLength = 50};
  options.tiles.emplace();
  for (int i = 0; i < 1000; ++i) options.tiles->emplace_back(randomTile(rng, say(i)));
  CHECK(faultOf(generate(options), options) == noFault);
  options.tiles->emplace_back("loop");
  CHECK(errorOf([&] { generate(options); }).code == ErrorCode::Limit);
}

} // namespace tilewright::test
