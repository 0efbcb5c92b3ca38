#include "tilewright/generators/dungeon/dungeon.hpp"

#include "support/catch.hpp"
#include "support/oracles.hpp"
#include "tilewright/base/rng.hpp"
#include "tilewright/generators/generate.hpp"

#include <algorithm>
#include <set>

namespace tilewright::test {
namespace {

std::vector<Marker> markersOf(const Level& level, std::string_view kind) {
  std::vector<Marker> found;
  std::ranges::copy_if(level.markers, std::back_inserter(found),
                       [&](const Marker& marker) { return marker.kind == kind; });
  return found;
}

/// How far outside the room a cell is, counting a diagonal as one; 0 inside.
int distanceFrom(const Room& room, Point at) {
  return std::max({0, room.x - at.x, at.x - (room.x + room.width - 1), room.y - at.y,
                   at.y - (room.y + room.height - 1)});
}

int roomAt(const Level& level, Point at) {
  const auto found = std::ranges::find_if(
      level.rooms, [&](const Room& room) { return distanceFrom(room, at) == 0; });
  return found == level.rooms.end() ? -1 : static_cast<int>(found - level.rooms.begin());
}

bool liesInFloorSquare(const Level& level, Point at, int side) {
  for (int corner = 0; corner < side * side; ++corner) {
    bool allFloor = true;
    for (int cell = 0; cell < side * side; ++cell) {
      const Point other =
          at - Point{corner % side, corner / side} + Point{cell % side, cell / side};
      allFloor = allFloor && level.contains(other) && level[other] == Floor;
    }
    if (allFloor) return true;
  }
  return false;
}

std::string faultInCells(const Level& level, int corridorWidth) {
  std::set<int> doors;
  for (const Marker& door : markersOf(level, "door")) doors.insert(level.indexOf(door.at()));
  std::vector<int> nearest(level.cells.size(), 3);
  for (const Room& room : level.rooms) {
    for (int y = room.y - 2; y < room.y + room.height + 2; ++y) {
      for (int x = room.x - 2; x < room.x + room.width + 2; ++x) {
        if (!level.contains({x, y})) continue;
        int& distance = nearest[level.indexOf({x, y})];
        distance = std::min(distance, distanceFrom(room, {x, y}));
      }
    }
  }
  for (int index = 0; index < level.cellCount(); ++index) {
    const Point at = level.pointAt(index);
    const bool open = isWalkable(level[at]);
    if (open && (at.x % (level.width - 1) == 0 || at.y % (level.height - 1) == 0))
      return "open border";
    if (nearest[index] == 0 && level[at] != Floor) return "a room is not floor";
    const bool isOpening = open && nearest[index] == 1;
    if (isOpening != doors.contains(index) || isOpening != (level[at] == Door))
      return say("door at ", at);
    if (isOpening) {
      const auto walls =
          std::ranges::count_if(sideSteps, [&](Point step) { return level[at + step] == Wall; });
      if (walls != 2) return say("wide door at ", at);
    }
    if (open && nearest[index] > 1) {
      if (!liesInFloorSquare(level, at, corridorWidth)) return say("narrow corridor at ", at);
      if (liesInFloorSquare(level, at, corridorWidth + 1)) return say("doubled corridor at ", at);
    }
    // Beside a room's wall, a corridor is only ever the mouth of a door.
    if (open && nearest[index] == 2 && std::ranges::none_of(doors, [&](int door) {
          return manhattan(level.pointAt(door), at) <= corridorWidth;
        })) {
      return say("corridor along a wall at ", at);
    }
  }
  return "";
}

/// Plays the level, picking up every key within reach but `withheld`.
bool canFinish(const Level& level, int withheld) {
  Grid grid = level;
  for (const Marker& lock : markersOf(level, "lock")) grid[lock.at()] = Wall;
  for (bool opened = true; opened;) {
    opened = false;
    const auto steps = floodFill(grid, *level.start);
    if (steps[grid.indexOf(*level.exit)] >= 0) return true;
    for (const Marker& key : markersOf(level, "key")) {
      if (key.id == withheld || steps[grid.indexOf(key.at())] < 0) continue;
      for (const Marker& lock : markersOf(level, "lock")) {
        if (lock.id == key.id) opened |= std::exchange(grid[lock.at()], Door) == Wall;
      }
    }
  }
  return false;
}

void checkLocks(const Level& level, int count) {
  REQUIRE(std::ssize(markersOf(level, "lock")) == count);
  REQUIRE(canFinish(level, -1));
  std::set<int> taken{level.indexOf(*level.start), level.indexOf(*level.exit)};
  for (const Marker& key : markersOf(level, "key")) {
    REQUIRE(level[key.at()] == Floor);
    taken.insert(level.indexOf(key.at()));
    REQUIRE_FALSE(canFinish(level, key.id));
  }
  REQUIRE(std::ssize(taken) == count + 2);
  for (const Marker& lock : markersOf(level, "lock")) {
    Grid shut = level;
    REQUIRE(std::exchange(shut[lock.at()], Wall) == Door);
    REQUIRE(countRegions(shut) == 2);
  }
}

void checkGraph(const Level& level, int loops) {
  const RoomGraph& graph = *level.roomGraph;
  std::set<std::pair<int, int>> distinct;
  Ints depths(level.rooms.size(), 1 << 20);
  depths.at(roomAt(level, *level.start)) = 0;
  for (std::size_t round = 0; round < level.rooms.size(); ++round) {
    for (const RoomLink& link : graph.links) {
      distinct.insert(std::minmax(link.from, link.to));
      depths[link.to] = std::min(depths[link.to], depths[link.from] + 1);
      depths[link.from] = std::min(depths[link.from], depths[link.to] + 1);
    }
  }
  REQUIRE(graph.depths == depths);
  REQUIRE(graph.links.size() == level.rooms.size() - 1 + loops);
  REQUIRE(distinct.size() == graph.links.size());
  // With its doors shut, each room and each corridor is a region of its own.
  Grid shut = level;
  std::ranges::replace(shut.cells, Door, Wall);
  REQUIRE(countRegions(shut) == std::ssize(level.rooms) + std::ssize(graph.links));
}

void checkDungeon(const DungeonOptions& options) {
  CAPTURE(writeOptions(options));
  const Level level = generate(options);
  CAPTURE(pictureOf(level));
  const std::string fault = faultInCells(level, options.corridorWidth);
  CAPTURE(fault);
  REQUIRE(fault.empty());
  REQUIRE(countRegions(level) == 1);
  REQUIRE(level.stats["floor"].integer() == std::ranges::count_if(level.cells, isWalkable));
  REQUIRE(level.stats["solutionLength"].integer() ==
          floodFill(level, *level.start)[level.indexOf(*level.exit)]);
  if (options.rooms) REQUIRE(std::ssize(level.rooms) == *options.rooms);
  for (const Room& room : level.rooms) {
    REQUIRE(std::min(room.width, room.height) >= options.minRoomSize.value_or(2));
    REQUIRE(std::max(room.width, room.height) <= options.maxRoomSize.value_or(32));
  }
  checkGraph(level, options.loops);
  checkLocks(level, options.locks);
}

} // namespace

TEST_CASE("A default dungeon keeps every promise at wide, tall and ordinary sizes", "[dungeon]") {
  for (int seed = 1; seed <= 200; ++seed) checkDungeon({.seed = seed, .width = 42, .height = 16});
  for (int seed = 0; seed < 20; ++seed) {
    checkDungeon({.seed = seed, .width = 9, .height = 200});
    checkDungeon({.seed = seed, .width = 200, .height = 9, .locks = 2});
    checkDungeon({.seed = seed, .width = 100, .height = 100, .difficulty = 10, .loops = 9});
    checkDungeon({.seed = seed, .width = 90, .height = 56, .minRoomSize = 5, .rooms = 20});
  }
}

TEST_CASE("Any dungeon request is met exactly or refused by name", "[dungeon]") {
  Rng rng(1);
  int met = 0;
  for (int seed = 0; seed < 600; ++seed) {
    DungeonOptions options{.seed = seed};
    options.width = rng.between(5, 60);
    options.height = rng.between(5, 44);
    options.difficulty = rng.between(1, 10);
    if (rng.chance(0.4)) options.minRoomSize = rng.between(2, 6);
    if (rng.chance(0.3)) options.maxRoomSize = rng.between(3, 12);
    if (rng.chance(0.4)) options.rooms = rng.between(1, 16);
    if (rng.chance(0.3)) options.corridorWidth = rng.between(2, 3);
    if (rng.chance(0.5)) options.loops = rng.between(1, 4);
    if (rng.chance(0.5)) options.locks = rng.between(1, 7);
    try {
      checkDungeon(options);
      ++met;
    } catch (const Error& error) {
      REQUIRE_FALSE(error.option.empty());
      REQUIRE((mentions(error, error.option) || mentions(error, "smallest size")));
    }
  }
  CHECK(met > 300);
}

TEST_CASE("As many rooms as the refusal says do fit, and each of their doors can be locked",
          "[dungeon]") {
  for (int seed = 0; seed < 30; ++seed) {
    DungeonOptions options{.seed = seed,
                           .width = 20 + seed,
                           .height = 23,
                           .rooms = 500,
                           .corridorWidth = 1 + seed % 3};
    const Error error = errorOf([&] { generate(options); });
    REQUIRE(error.code == ErrorCode::Impossible);
    const int most = error.fixes.at(0).options["rooms"].integer();
    CHECK(mentions(error, say("at most ", most, " rooms")));
    options.rooms = most;
    options.locks = most - 1;
    checkDungeon(options);
    options.rooms = most + 1;
    CHECK(errorOf([&] { generate(options); }).option == "rooms");
  }
}

TEST_CASE("The mean room count rises with difficulty, and maxDepth caps it", "[dungeon]") {
  std::size_t previous = 0;
  for (int difficulty = 1; difficulty <= 10; ++difficulty) {
    std::size_t total = 0;
    for (int seed = 0; seed < 100; ++seed) {
      const std::size_t count =
          generate(DungeonOptions{.seed = seed, .difficulty = difficulty}).rooms.size();
      REQUIRE(count >= 4);
      total += count;
    }
    CHECK(total > std::exchange(previous, total));
    CHECK(generate(DungeonOptions{.difficulty = difficulty, .maxDepth = 2}).rooms.size() == 4);
  }
}

TEST_CASE("Adding locks moves no room, and keys lie off the way to a far exit", "[dungeon]") {
  int onTheWay = 0;
  for (int seed = 0; seed < 100; ++seed) {
    const Level plain = generate(DungeonOptions{.seed = seed, .rooms = 16});
    const Level locked = generate(DungeonOptions{.seed = seed, .rooms = 16, .locks = 2});
    REQUIRE(locked.cells == plain.cells);
    const auto fromStart = floodFill(locked, *locked.start);
    const auto fromExit = floodFill(locked, *locked.exit);
    const int length = fromStart[locked.indexOf(*locked.exit)];
    CHECK(length * 4 >= std::ranges::max(fromStart) * 3);
    std::set<int> roomsOnWay;
    for (int index = 0; index < locked.cellCount(); ++index) {
      if (fromStart[index] + fromExit[index] == length)
        roomsOnWay.insert(roomAt(locked, locked.pointAt(index)));
    }
    for (const Marker& key : markersOf(locked, "key"))
      onTheWay += roomsOnWay.contains(roomAt(locked, key.at())) ? 1 : 0;
  }
  CHECK(onTheWay <= 2);
}

TEST_CASE("Dungeon options that cannot both be met are named, and a default gives way",
          "[dungeon]") {
  const auto refusal = [](const DungeonOptions& options) {
    return errorOf([&] { generate(options); });
  };
  CHECK(mentions(refusal({.rooms = 3, .locks = 3}),
                 "locks is 3, which needs 4 rooms, but rooms is 3"));
  CHECK(mentions(refusal({.maxDepth = 1, .locks = 2}), "maxDepth 1"));
  CHECK(mentions(refusal({.rooms = 2, .loops = 1}), "rooms is 2"));
  CHECK(mentions(refusal({.minRoomSize = 9, .maxRoomSize = 5}), "maxRoomSize"));
  CHECK(refusal({.width = 200, .height = 7, .loops = 1}).code == ErrorCode::GaveUp);
  checkDungeon({.minRoomSize = 15});
  checkDungeon({.maxRoomSize = 2});
  checkDungeon({.difficulty = 1, .loops = 6, .locks = 12});
}

} // namespace tilewright::test
