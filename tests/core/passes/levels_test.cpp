// What every pass promises about the level round the cells.

#include "support.hpp"
#include "support/catch.hpp"
#include "tilewright/generators/generate.hpp"
#include "tilewright/generators/registry.hpp"
#include "tilewright/passes/apply.hpp"

#include <algorithm>

namespace tilewright::test {
namespace {

constexpr std::array passNames{"smooth",  "erode",       "expand",
                               "connect", "keepLargest", "removeSpecks"};

bool keepsItsPromises(const Level& before, const Level& after) {
  bool holds = after.start == before.start && after.exit == before.exit &&
               after.markers == before.markers && after.routes == before.routes;
  for (int i = 0; i < after.cellCount(); ++i) {
    holds = holds && (before.cells[i] == Masked) == (after.cells[i] == Masked);
  }
  for (const Marker& marker : after.markers)
    holds = holds && after[marker.at()] == before[marker.at()];
  for (const Route& route : after.routes) {
    for (const Point at : route.points) holds = holds && after[at] == Floor;
  }
  for (const Room& room : after.rooms) {
    for (int i = 0; i < room.width * room.height; ++i) {
      holds = holds && after[{room.x + i % room.width, room.y + i / room.width}] == Floor;
    }
  }
  return holds && (openBorderCells(before) > 0 || openBorderCells(after) == 0);
}

/// Whether the exit can be reached by someone who never picks up the key `missing`.
bool canEscape(Level level, int missing) {
  for (const Marker& marker : level.markers) {
    if (marker.kind == "lock") level[marker.at()] = Wall;
  }
  for (bool opened = true; opened;) {
    opened = false;
    const auto steps = floodFill(level, *level.start);
    if (steps[level.indexOf(*level.exit)] >= 0) return true;
    for (const Marker& key : level.markers) {
      if (key.kind != "key" || key.id == missing || steps[level.indexOf(key.at())] < 0) continue;
      for (const Marker& lock : level.markers) {
        if (lock.kind != "lock" || lock.id != key.id || level[lock.at()] == Door) continue;
        level[lock.at()] = Door;
        opened = true;
      }
    }
  }
  return false;
}

Level levelOf(const std::vector<std::string>& rows, Point start, Point exit) {
  Level level(gridOf(rows));
  level.start = start;
  level.exit = exit;
  return level;
}

} // namespace

TEST_CASE("Chains of passes keep every generator's levels true, playable and replayable",
          "[passes]") {
  Rng rng(4);
  for (const Generator& generator : generators()) {
    for (int seed = 0; seed < 120; ++seed) {
      Level level = generate(generator.name, object({{"seed", seed}}));
      for (int count = 0; count < 3; ++count) {
        const char* const pass = passNames[rng.below(passNames.size())];
        CAPTURE(generator.name, seed, count, pass);
        const Level before = level;
        level = apply(before, pass);
        REQUIRE(keepsItsPromises(before, level));
        REQUIRE(countRegions(level) == 1);
        REQUIRE(level.stats["regions"] == Value(1));
        REQUIRE(level.stats["floor"] == Value(std::ranges::count_if(level.cells, isWalkable)));
        if (level.cells == before.cells) {
          REQUIRE(level.stats == before.stats);
          continue;
        }
        const int shortest = floodFill(level, *level.start)[level.indexOf(*level.exit)];
        REQUIRE(level.stats["solutionLength"] ==
                Value(level.routes.empty() ? shortest : std::ssize(level.routes[0].points) - 1));
        REQUIRE(level.stats.members().size() == 5);
        REQUIRE((!level.art && !level.roomGraph));
      }
      Recorder recorder;
      const Level again =
          generate(fromValue<Recipe>(parseJson(writeJson(level.recipe)), "recipe"), &recorder);
      REQUIRE(toValue(again) == toValue(level));
      REQUIRE(replay(recorder.finish(again)) == level.cells);
    }
  }
}

TEST_CASE("Passes on the caller's own grid are recorded and replayed", "[passes]") {
  Rng rng(5);
  for (int round = 0; round < 600; ++round) {
    const Level level = apply(Level(randomGrid(rng)), passNames[round % passNames.size()]);
    Recorder recorder;
    const Level again = generate(fromValue<Recipe>(level.recipe, "recipe"), &recorder);
    REQUIRE(toValue(again) == toValue(level));
    REQUIRE(replay(recorder.finish(again)) == level.cells);
  }
}

TEST_CASE("After any passes every key is still needed and the exit can still be won", "[passes]") {
  Rng rng(6);
  int refusals = 0;
  int changes = 0;
  for (int seed = 0; seed < 300; ++seed) {
    Level level = generate("dungeon", object({{"seed", seed}, {"locks", 2}}));
    for (int count = 0; count < 4; ++count) {
      const std::string pass = passNames[rng.below(4)];
      Value options;
      if (pass != "connect") options.set("times", rng.between(1, 3));
      if (pass == "erode") options.set("keepConnected", rng.chance(0.7));
      CAPTURE(seed, count, pass, options);
      try {
        const Level after = apply(level, pass, options);
        changes += after.cells != level.cells ? 1 : 0;
        level = after;
      } catch (const Error& error) {
        REQUIRE(error.code == ErrorCode::Impossible);
        REQUIRE(mentions(error, "lock"));
        ++refusals;
      }
      REQUIRE(canEscape(level, -1));
      for (const Marker& marker : level.markers) {
        if (marker.kind == "key") REQUIRE_FALSE(canEscape(level, marker.id));
      }
    }
  }
  CHECK(refusals > 50);
  CHECK(changes > 300);
}

TEST_CASE("A way round a lock is refused by naming the lock", "[passes]") {
  Level level = levelOf({"#######", "#..+..#", "#..#..#", "#..#..#", "#######"}, {1, 1}, {5, 1});
  CHECK(apply(level, "expand")[{3, 3}] == Floor);
  level.markers = {{"lock", 3, 1, 0}, {"key", 1, 3, 0}};
  CHECK(mentions(errorOf([&] { apply(level, "expand"); }), "round the lock at (3,1)"));
}

TEST_CASE("Connect does not join a stranded start to an exit behind a lock", "[passes]") {
  Level level = levelOf({"##########", "#.#..+...#", "##########"}, {1, 1}, {3, 1});
  level.markers = {{"lock", 5, 1, 0}, {"key", 8, 1, 0}};
  CHECK(mentions(errorOf([&] { apply(level, "connect"); }), "passes no lock"));
}

TEST_CASE("Without keepConnected a level may split, and its stats say so", "[passes]") {
  const Level level = levelOf(
      {"###########", "#...###...#", "#.........#", "#...###...#", "###########"}, {2, 2}, {8, 2});
  CHECK(apply(level, "erode").stats["solutionLength"] == Value(6));
  const Level split = apply(level, ErodeOptions{.keepConnected = false});
  CHECK(split.stats["regions"] == Value(2));
  CHECK(split.stats["solutionLength"].isAbsent());
  CHECK(apply(split, "keepLargest").cells == split.cells);
  CHECK(apply(split, "removeSpecks").cells == split.cells);
}

TEST_CASE("A border that is open only at the start and the exit gains no gap", "[passes]") {
  const Level level = levelOf({"#.###", "#...#", "###.#", "###.#"}, {1, 0}, {3, 3});
  CHECK(pictureOf(apply(level, "expand")) ==
        pictureOf(gridOf({"#.###", "#...#", "#...#", "###.#"})));
}

TEST_CASE("Rooms shrink with their floor, and open land stays open land", "[passes]") {
  Level level(gridOf({",,,,,,,", ",.....,", ",.....,", ",.....,", ",,,,,,,"}));
  level.rooms = {{1, 1, 5, 3}, {1, 1, 1, 1}};
  const Level eroded = apply(level, "erode");
  CHECK(eroded.rooms == std::vector<Room>{{2, 2, 3, 1}});
  CHECK(eroded[{1, 1}] == Ground);
}

TEST_CASE("Stats are measured again after the caller edits the cells", "[passes]") {
  Level level = generate("cave");
  level.start = level.exit = std::nullopt;
  level.cells.assign(level.cells.size(), Wall);
  CHECK(apply(level, "connect").stats == object({{"regions", 0}, {"floor", 0}, {"fill", 0}}));
}

TEST_CASE("Bad requests for a pass are refused", "[passes]") {
  Level level = levelOf({"...", "..#"}, {0, 0}, {2, 1});
  CHECK(mentions(errorOf([&] { apply(level, "smooth"); }), "exit (2,1) is on a wall"));
  level.exit = Point{1, 1};
  CHECK(errorOf([&] { apply(level, "smoothe"); }).option == "pass");
  CHECK(errorOf([&] { apply(level, SmoothOptions{.times = 101}); }).code == ErrorCode::Limit);

  Recipe full = currentRecipe(level);
  full.passes.assign(maxRecipePasses, {"connect", object()});
  level = generate(full);
  CHECK(errorOf([&] { apply(level, "connect"); }).code == ErrorCode::Limit);

  const Level tall(filledGrid(1, maxRows + 1, Floor));
  CHECK(errorOf([&] { apply(tall, "erode"); }).code == ErrorCode::Limit);
  Level crowded(filledGrid(1000, 1000, Floor));
  crowded.rooms.assign(100, {0, 0, 1000, 1000});
  CHECK(errorOf([&] { apply(crowded, "erode"); }).code == ErrorCode::Limit);
}

} // namespace tilewright::test
