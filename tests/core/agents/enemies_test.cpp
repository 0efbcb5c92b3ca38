#include "tilewright/agents/enemies.hpp"

#include "support/catch.hpp"
#include "support/oracles.hpp"
#include "tilewright/base/rng.hpp"

#include <algorithm>

using namespace tilewright;
using namespace tilewright::test;

namespace {

constexpr Point hidden{0, 2};

/// One enemy in a corridor, and a sealed cell in which the player can hide.
struct Corridor {
  Grid grid = gridOf({"............", "############", ".###########"});
  Enemy enemy{.x = 0, .y = 0, .waypoints = {{2, 0}, {0, 0}}};

  EnemyState tick(Point player, int times = 1, int freeze = 0) {
    for (int i = 0; i < times; ++i) {
      enemy = stepEnemies(grid, {enemy}, player,
                          {.sightRadius = 20, .patience = 3, .freeze = i == 0 ? freeze : 0})[0];
    }
    return enemy.state;
  }
};

} // namespace

TEST_CASE("A patrol walks its waypoints in a loop", "[enemies]") {
  Corridor scene;
  for (const int x : {1, 2, 1, 0, 1, 2}) {
    CHECK(scene.tick(hidden) == EnemyState::Patrol);
    CHECK(scene.enemy.x == x);
  }
}

TEST_CASE("Seeing the player starts a chase, which ends beside the player", "[enemies]") {
  Corridor scene;
  CHECK(scene.tick({5, 0}) == EnemyState::Chase);
  scene.tick({5, 0}, 3);
  CHECK((scene.enemy.x == 4 && !scene.enemy.attacking));
  scene.tick({5, 0});
  CHECK((scene.enemy.x == 4 && scene.enemy.attacking));
  CHECK(stepEnemies(scene.grid, {Enemy{}}, {7, 0})[0].state == EnemyState::Patrol);
  CHECK(stepEnemies(scene.grid, {Enemy{}}, {6, 0})[0].state == EnemyState::Chase);
}

TEST_CASE("A chaser that loses sight returns, and patrols again from its waypoint", "[enemies]") {
  Corridor scene;
  scene.tick({11, 0}, 4);
  CHECK(scene.tick(hidden, 2) == EnemyState::Chase);
  CHECK(scene.enemy.x == 6);
  SECTION("A glimpse starts the count again") {
    scene.tick({11, 0});
    CHECK(scene.tick(hidden, 2) == EnemyState::Chase);
  }
  CHECK(scene.tick(hidden) == EnemyState::Returning);
  SECTION("Seeing the player on the way starts a new chase") {
    CHECK(scene.tick({11, 0}) == EnemyState::Chase);
    CHECK(scene.tick(hidden, 3) == EnemyState::Returning);
  }
  CHECK(scene.tick(hidden, scene.enemy.x - 3) == EnemyState::Returning);
  CHECK(scene.tick(hidden) == EnemyState::Patrol);
  CHECK(scene.enemy.x == 2);
}

TEST_CASE("Freezing holds an enemy in any state, and it resumes sensibly", "[enemies]") {
  Corridor scene;
  Point playerAtThaw = hidden;
  EnemyState expected = EnemyState::Returning;
  SECTION("On patrol") {
    scene.tick(hidden);
    expected = EnemyState::Patrol;
  }
  SECTION("On patrol, and the player comes into sight") {
    playerAtThaw = {11, 0};
    expected = EnemyState::Chase;
  }
  SECTION("In mid-chase, and the player stays") {
    scene.tick(playerAtThaw = {11, 0}, 6);
    expected = EnemyState::Chase;
  }
  SECTION("In mid-chase, and the player escapes") { scene.tick({11, 0}, 6); }
  SECTION("While returning") {
    scene.tick({11, 0}, 6);
    REQUIRE(scene.tick(hidden, 3) == EnemyState::Returning);
  }
  SECTION("While frozen") {
    scene.tick({11, 0}, 6);
    scene.tick(hidden, 1, 3);
  }
  const int x = scene.enemy.x;
  CHECK(scene.tick({x + 1, 0}, 5, 5) == EnemyState::Frozen);
  CHECK((scene.enemy.x == x && !scene.enemy.attacking));
  CHECK(scene.tick(playerAtThaw) == expected);
  CHECK(std::abs(scene.enemy.x - x) == 1);
}

TEST_CASE("An enemy keeps to its stored path until that is blocked", "[enemies]") {
  Corridor scene{gridOf({"##......", "##.###.#", ".##....#"}),
                 {.x = 2, .y = 1, .waypoints = {{3, 2}}}};
  scene.tick(hidden);
  scene.grid[{3, 1}] = Floor;
  scene.tick(hidden, 2);
  CHECK(scene.enemy.at() == Point{4, 0});
  scene.grid[{6, 1}] = Wall;
  scene.tick(hidden, 3);
  CHECK(scene.enemy.at() == Point{3, 2});
}

TEST_CASE("A chaser follows a fleeing player after a single search", "[enemies]") {
  Corridor scene;
  scene.tick({4, 0});
  const int firstWait = scene.enemy.searchIn;
  for (int step = 1; step <= 7; ++step) {
    scene.tick({4 + step, 0});
    CHECK(scene.enemy.x == 1 + step);
    CHECK(scene.enemy.searchIn == std::max(firstWait - step, 0));
  }
}

TEST_CASE("A waypoint is reached by a long way round, or passed over if cut off", "[enemies]") {
  Corridor scene{
      gridOf({std::string(40, '.'), "#" + std::string(38, '#') + ".", ".#" + std::string(38, '.')}),
      {.x = 2, .y = 0, .waypoints = {hidden, {2, 2}}}};
  scene.tick(hidden, 100);
  CHECK(scene.enemy.at() == Point{2, 2});
}

TEST_CASE("Crowded patrols take single steps, never share a cell and never jam", "[enemies]") {
  const Grid grid = gridOf({"#.........", "#.##.###.#", ".#...#...#"});
  std::vector<Point> floor;
  for (int index = 0; index < grid.cellCount(); ++index) {
    if (grid.cells[index] == Floor && grid.pointAt(index) != hidden) {
      floor.push_back(grid.pointAt(index));
    }
  }
  Rng rng(4);
  for (int round = 0; round < 40; ++round) {
    rng.shuffle(floor);
    std::vector<Enemy> enemies(5);
    for (int i = 0; i < 5; ++i)
      enemies[i] = {floor[i].x, floor[i].y, {floor[i + 5], floor[i + 10]}};
    std::array<int, 5> arrivals{};
    for (int tick = 0; tick < 150; ++tick) {
      const auto next = stepEnemies(grid, enemies, hidden, {.sightRadius = 0});
      for (int i = 0; i < 5; ++i) {
        if (manhattan(next[i].at(), enemies[i].at()) > 1 || grid[next[i].at()] != Floor ||
            std::ranges::count(next, next[i].at(), &Enemy::at) > 1) {
          FAIL(say("Round ", round, ", tick ", tick));
        }
        arrivals[i] += int{tick > 50 && next[i].waypoint != enemies[i].waypoint};
      }
      enemies = next;
    }
    CAPTURE(round);
    REQUIRE(std::ranges::min(arrivals) >= 2);
  }
}

TEST_CASE("Malformed enemies are refused by name", "[enemies]") {
  const Grid grid = gridOf({"..#"});
  const auto errorFor = [&](const Enemy& enemy) {
    return errorOf([&] { stepEnemies(grid, {Enemy{}, enemy}, {1, 0}); });
  };
  CHECK(mentions(errorFor({.x = 2}), "enemies[1] (2,0) is in a wall"));
  CHECK(mentions(errorFor({.waypoints = {{3, 0}}}), "enemies[1].waypoints (3,0) is outside"));
  CHECK(mentions(errorFor({.waypoint = 1}), "enemies[1].waypoint"));
  CHECK(mentions(errorFor({.frozenFor = -1}), "enemies[1].frozenFor"));
  CHECK(mentions(errorOf([&] { stepEnemies(grid, {}, {2, 0}); }), "player (2,0)"));
  CHECK(errorOf([&] { stepEnemies(grid, std::vector<Enemy>(maxEnemies + 1), {}); }).code ==
        ErrorCode::Limit);
}
