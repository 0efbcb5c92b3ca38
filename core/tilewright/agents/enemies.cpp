// A tick has two passes. First each enemy looks, changes state and mends its path; then all move,
// in order.

#include "tilewright/agents/enemies.hpp"

#include "tilewright/agents/planner.hpp"
#include "tilewright/search/board.hpp"
#include "tilewright/sight/sight.hpp"

#include <algorithm>

namespace tilewright {
namespace {

constexpr int ticksBetweenChaseSearches = 4;
constexpr int ticksAfterFailedSearch = 16;
/// A chaser's path may be this many steps over the straight way before it is worth a new search.
constexpr int toleratedDetour = 2;

void enter(Enemy& enemy, EnemyState state) {
  if (enemy.state == state) return;
  enemy.state = state;
  enemy.leftPatrol = false;
  enemy.path.clear();
  enemy.unseenFor = 0;
  enemy.searchIn = 0;
}

/// Whether the enemy sits this tick out.
bool staysFrozen(Enemy& enemy, int freeze) {
  enemy.frozenFor = std::max(enemy.frozenFor, freeze);
  if (enemy.frozenFor == 0) return false;
  --enemy.frozenFor;
  if (enemy.state != EnemyState::Frozen) enemy.leftPatrol = enemy.state != EnemyState::Patrol;
  enemy.state = EnemyState::Frozen;
  return true;
}

void changeState(Enemy& enemy, bool seesPlayer, int patience) {
  if (seesPlayer) {
    enter(enemy, EnemyState::Chase);
    enemy.unseenFor = 0;
  } else if (enemy.state == EnemyState::Frozen) {
    enter(enemy, enemy.leftPatrol ? EnemyState::Returning : EnemyState::Patrol);
  } else if (enemy.state == EnemyState::Chase && ++enemy.unseenFor >= patience) {
    enter(enemy, EnemyState::Returning);
  }
}

bool isMakingForWaypoint(const Enemy& enemy) {
  return enemy.state == EnemyState::Patrol || enemy.state == EnemyState::Returning;
}

void turnToNextWaypoint(Enemy& enemy) {
  enemy.waypoint = (enemy.waypoint + 1) % static_cast<int>(enemy.waypoints.size());
  enemy.path.clear();
}

void noticeArrival(Enemy& enemy) {
  if (!isMakingForWaypoint(enemy) || enemy.at() != enemy.waypoints[enemy.waypoint]) return;
  enter(enemy, EnemyState::Patrol);
  turnToNextWaypoint(enemy);
}

/// The caller may have edited the grid, or moved the enemy, since the path was stored.
void dropBrokenPath(Enemy& enemy, const Grid& grid) {
  Point last = enemy.at();
  for (const Point cell : enemy.path) {
    if (!grid.contains(cell) || !isWalkable(grid[cell]) || manhattan(last, cell) != 1) {
      return enemy.path.clear();
    }
    last = cell;
  }
}

/// A player who has moved one step needs no search: the path grows or shrinks by that step.
void aimAtPlayer(Enemy& enemy, Point player, Planner& planner) {
  std::vector<Point>& path = enemy.path;
  const auto end = [&] { return path.empty() ? enemy.at() : path.back(); };
  if (const auto met = std::ranges::find(path, player); met != path.end()) {
    path.erase(met + 1, path.end());
  } else if (manhattan(end(), player) == 1) {
    path.push_back(player);
  }
  const bool isGood = end() == player && static_cast<int>(path.size()) <=
                                             manhattan(enemy.at(), player) + toleratedDetour;
  if (isGood || enemy.searchIn > 0 || planner.isSpent()) return;
  if (auto found = planner.wayNearby(enemy.at(), player)) path = std::move(*found);
  enemy.searchIn = ticksBetweenChaseSearches;
}

void aimAtWaypoint(Enemy& enemy, Planner& planner) {
  const Point goal = enemy.waypoints[enemy.waypoint];
  if (!enemy.path.empty() && enemy.path.back() == goal) return;
  enemy.path.clear();
  if (goal == enemy.at() || enemy.searchIn > 0 || planner.isSpent()) return;
  if (auto found = planner.wayAnywhere(enemy.at(), goal)) {
    enemy.path = std::move(*found);
  } else {
    turnToNextWaypoint(enemy);
    enemy.searchIn = ticksAfterFailedSearch;
  }
}

/// Steps to the next cell of its path, or aside to `cell`, from where it will step back.
void moveTo(Enemy& enemy, Point cell) {
  if (!enemy.path.empty() && enemy.path.front() == cell) {
    enemy.path.erase(enemy.path.begin());
  } else if (!enemy.path.empty()) {
    enemy.path.push_back({});
    std::shift_right(enemy.path.begin(), enemy.path.end(), 1);
    enemy.path.front() = enemy.at();
  }
  enemy.x = cell.x;
  enemy.y = cell.y;
  noticeArrival(enemy);
}

/// One that meets an enemy which stands idle or comes the other way trades places with it, so
/// that corridors do not jam.
void moveAll(std::vector<Enemy>& enemies, Point player) {
  Bytes hasMoved(enemies.size());
  for (std::size_t i = 0; i < enemies.size(); ++i) {
    Enemy& enemy = enemies[i];
    if (hasMoved[i] != 0 || enemy.state == EnemyState::Frozen || enemy.attacking ||
        enemy.path.empty() || enemy.path.front() == player) {
      continue;
    }
    const Point next = enemy.path.front();
    const auto other = std::ranges::find(enemies, next, &Enemy::at);
    if (other != enemies.end()) {
      const auto j = static_cast<std::size_t>(other - enemies.begin());
      const bool willLeave = j > i && !other->path.empty() && other->path.front() != enemy.at();
      if (hasMoved[j] != 0 || willLeave || !isMakingForWaypoint(*other)) continue;
      moveTo(*other, enemy.at());
      hasMoved[j] = 1;
    }
    moveTo(enemy, next);
    hasMoved[i] = 1;
  }
}

} // namespace

void EnemyOptions::declare(OptionVisitor& option) {
  option(sightRadius, {.name = "sightRadius",
                       .help = "How far an enemy can see the player.",
                       .min = 0,
                       .max = 100,
                       .sliderMax = 20});
  option(patience, {.name = "patience",
                    .help = "Ticks without sight after which a chaser gives up and returns.",
                    .min = 1,
                    .max = maxTimerTicks,
                    .sliderMax = 40});
  option(freeze, {.name = "freeze",
                  .help = "Freezes every enemy for this many ticks, starting with this one.",
                  .min = 0,
                  .max = maxTimerTicks,
                  .sliderMax = 40});
}

void checkEnemies(const Grid& grid, std::span<const Enemy> enemies) {
  const Place list{"enemies"};
  if (enemies.size() > maxEnemies) {
    list.failPastLimit(maxEnemies, "enemies");
  }
  for (std::size_t i = 0; i < enemies.size(); ++i) {
    const Enemy& enemy = enemies[i];
    const Place place = list.item(i);
    const auto checkCell = [&](Point cell, const Place& owner) {
      if (grid.contains(cell) && isWalkable(grid[cell])) return;
      search::checkEndpoint(grid, cell, owner.path());
    };
    const auto checkCounter = [&](std::string_view name, int value, int most) {
      if (value >= 0 && value <= most) return;
      place.member(name).refuse(value, say("from 0 to ", most));
    };
    checkCell(enemy.at(), place);
    for (const Point cell : enemy.waypoints) checkCell(cell, place.member("waypoints"));
    checkCounter("waypoint", enemy.waypoint,
                 std::max(static_cast<int>(enemy.waypoints.size()) - 1, 0));
    checkCounter("unseenFor", enemy.unseenFor, maxTimerTicks);
    checkCounter("frozenFor", enemy.frozenFor, maxTimerTicks);
    checkCounter("searchIn", enemy.searchIn, maxTimerTicks);
  }
}

std::vector<Enemy> stepEnemies(const Grid& grid, std::vector<Enemy> enemies, Point player,
                               const EnemyOptions& options) {
  checkOptions(options);
  checkGrid(grid);
  search::checkEndpoint(grid, player, "player");
  checkEnemies(grid, enemies);
  Planner planner(grid);
  for (Enemy& enemy : enemies) {
    if (enemy.waypoints.empty()) enemy.waypoints.push_back(enemy.at());
    enemy.attacking = false;
    if (staysFrozen(enemy, options.freeze)) continue;
    if (enemy.searchIn > 0) --enemy.searchIn;
    const bool seesPlayer = canSee(grid, enemy.at(), player, {options.sightRadius});
    changeState(enemy, seesPlayer, options.patience);
    noticeArrival(enemy);
    dropBrokenPath(enemy, grid);
    enemy.attacking = seesPlayer && manhattan(enemy.at(), player) <= 1;
    if (enemy.attacking) enemy.path.clear();
    if (seesPlayer) aimAtPlayer(enemy, player, planner);
    if (isMakingForWaypoint(enemy)) aimAtWaypoint(enemy, planner);
  }
  moveAll(enemies, player);
  return enemies;
}

} // namespace tilewright
