#pragma once

// An enemy is a machine with four states:
//
//   patrol or returning -> chase      on seeing the player
//   chase -> returning                after `patience` ticks without sight
//   returning -> patrol               on reaching its waypoint
//   any -> frozen                     on `freeze`
//   frozen -> chase                   on thawing with the player in sight; otherwise to patrol if
//                                     it was on patrol, and else to returning

#include "tilewright/base/grid.hpp"
#include "tilewright/base/options.hpp"

namespace tilewright {

inline constexpr std::size_t maxEnemies = 1000;
inline constexpr int maxTimerTicks = 1'000'000;

enum class EnemyState { Patrol, Chase, Returning, Frozen };

inline constexpr std::array<std::string_view, 4> enemyStateNames{"patrol", "chase", "returning",
                                                                 "frozen"};
constexpr std::span<const std::string_view> namesOf(EnemyState /*tag*/) { return enemyStateNames; }

struct Enemy {
  int x = 0;
  int y = 0;
  std::vector<Point> waypoints{}; ///< Walked in a loop. With none, it guards where it stands.
  EnemyState state = EnemyState::Patrol;
  bool attacking = false;    ///< It spent the last tick next to the player.
  int waypoint = 0;          ///< The one that it is making for.
  std::vector<Point> path{}; ///< The cells that it will walk, the next one first.
  int unseenFor = 0;         ///< Ticks of a chase since it saw the player.
  int frozenFor = 0;         ///< Ticks that it will stay frozen.
  int searchIn = 0;          ///< Ticks until it may search again.
  bool leftPatrol = false;   ///< It was frozen while chasing or returning.
  int id = 0;                ///< This and `health` are the caller's, and pass through unchanged.
  int health = 1;

  Point at() const { return {x, y}; }
  bool operator==(const Enemy& other) const = default;

  static void fields(auto& self, auto& field) {
    field("id", self.id, mayOmit);
    field("x", self.x);
    field("y", self.y);
    field("health", self.health, mayOmit);
    field("state", self.state, mayOmit);
    field("attacking", self.attacking, mayOmit);
    field("waypoints", self.waypoints, mayOmit);
    field("waypoint", self.waypoint, mayOmit);
    field("path", self.path, mayOmit);
    field("unseenFor", self.unseenFor, mayOmit);
    field("frozenFor", self.frozenFor, mayOmit);
    field("searchIn", self.searchIn, mayOmit);
    field("leftPatrol", self.leftPatrol, mayOmit);
  }
};

struct EnemyOptions {
  int sightRadius = 6;
  int patience = 8;
  int freeze = 0;

  void declare(OptionVisitor& option);
};

/// Throws `invalid-input` for an enemy or waypoint on a cell that cannot be walked on or a counter
/// out of range, and `limit` past `maxEnemies`.
void checkEnemies(const Grid& grid, std::span<const Enemy> enemies);

/// The enemies one tick later, in the same order. Each takes at most one step, in four directions,
/// and never onto another or onto the player. They walk stored paths, and search again only when
/// those end, are blocked or fall behind the player. Throws as `checkEnemies` does.
std::vector<Enemy> stepEnemies(const Grid& grid, std::vector<Enemy> enemies, Point player,
                               const EnemyOptions& options = {});

} // namespace tilewright
