// Turns a level into a place to play: its ends and locks, then its enemies and items.

#include "tilewright/agents/crawler/levels.hpp"

#include "tilewright/agents/crawler/byte_passes.hpp"
#include "tilewright/agents/crawler/survey.hpp"
#include "tilewright/base/rng.hpp"
#include "tilewright/generators/dungeon/dungeon.hpp"
#include "tilewright/search/board.hpp"
#include "tilewright/search/distances.hpp"
#include "tilewright/sight/sight.hpp"

#include <algorithm>

namespace tilewright {
namespace {

constexpr int mostEnemies = 200;
constexpr int mostSupplies = 100;
constexpr int cellsPerSupply = 70;
constexpr std::array supplies{ItemKind::Potion, ItemKind::Shield, ItemKind::Potion,
                              ItemKind::Freeze, ItemKind::Strength};
/// No enemy starts within this many cells of the player, across or down.
constexpr int safeDistance = 4;
constexpr int patrolSteps = 14;

[[noreturn]] void refuseLevel(std::string_view cause, ErrorCode code = ErrorCode::Impossible) {
  throw Error(code, say("This level cannot be played: ", cause, '.'), "level");
}

void placeKeysAndLocks(Game& game, const Level& level) {
  game.items.clear();
  for (const Marker& marker : level.markers) {
    const bool isLock = marker.kind == "lock";
    if (!isLock && marker.kind != "key") continue;
    if (isLock && game.grid[marker.at()] != level[marker.at()]) {
      refuseLevel(say("it has two locks at ", marker.at()), ErrorCode::InvalidInput);
    }
    if (game.items.size() == maxGameItems - mostSupplies) {
      refuseLevel(say("it is past the limit of ", game.items.size(), " keys and locks"),
                  ErrorCode::Limit);
    }
    search::checkEndpoint(level, marker.at(), isLock ? "The lock at" : "The key at");
    game.items.push_back({isLock ? ItemKind::Lock : ItemKind::Key, marker.x, marker.y, marker.id});
    if (isLock) game.grid[marker.at()] = Wall;
  }
}

/// Sets the player's place and the exit, and gives the cells that can be reached before the exit.
Ints placeEnds(Game& game, const Level& level) {
  const Grid& grid = game.grid;
  if (level.start) search::checkEndpoint(grid, *level.start, "start");
  if (level.exit) search::checkEndpoint(level, *level.exit, "exit");
  std::optional<Point> start = level.start;
  if (!start && level.exit) start = farthest(level, *level.exit).at;
  if (!start || !isWalkable(grid[*start])) start = endOfLargestArea(grid);
  if (!start) refuseLevel("it has no floor");
  game.player.x = start->x;
  game.player.y = start->y;
  Ints cells = reachableCells(grid, game.items, *start, level.exit);
  game.exit = level.exit.value_or(grid.pointAt(cells.back()));
  if (game.exit == *start) refuseLevel(say("its start and exit would both be at ", *start));
  if (std::ranges::find(cells, grid.indexOf(game.exit)) == cells.end()) {
    refuseLevel(say("there is no way from the start ", *start, " to the exit ", game.exit,
                    game.items.empty() ? "" : " with the keys that can be reached"));
  }
  return cells;
}

/// Where a walk that never turns back, unless it must, ends up.
Point stroll(const Grid& grid, Point at, Rng& rng) {
  int heading = rng.below(4);
  for (int step = 0; step < patrolSteps; ++step) {
    const int turn = 1 + 2 * rng.below(2);
    for (const int change : {0, turn, 4 - turn}) {
      const Point next = at + sideSteps[(heading + change) % 4];
      if (!grid.contains(next) || !isWalkable(grid[next])) continue;
      heading = (heading + change) % 4;
      at = next;
      break;
    }
  }
  return at;
}

/// Takes random cells out of `cells` until one is free, and at least `distance` from the player.
std::optional<Point> drawFreeCell(const Game& game, Ints& cells, int distance, Rng& rng) {
  while (!cells.empty()) {
    std::swap(cells[rng.below(static_cast<int>(cells.size()))], cells.back());
    const Point cell = game.grid.pointAt(cells.back());
    cells.pop_back();
    const Point offset = cell - game.player.at();
    if (std::max(std::abs(offset.x), std::abs(offset.y)) >= distance && cell != game.exit &&
        std::ranges::find(game.items, cell, &Item::at) == game.items.end()) {
      return cell;
    }
  }
  return {};
}

void populate(Game& game, Ints cells) {
  Rng rng(game.rules.seed, say("level ", game.depth));
  const auto floor = static_cast<int>(cells.size());
  for (int i = 0; i < std::min(floor / cellsPerSupply, mostSupplies); ++i) {
    const auto cell = drawFreeCell(game, cells, 1, rng);
    if (cell) game.items.push_back({supplies[i % supplies.size()], cell->x, cell->y});
  }
  game.enemies.clear();
  for (int id = 0; id < mostEnemies && id * 100 < floor * game.rules.enemyDensity; ++id) {
    const auto home = drawFreeCell(game, cells, safeDistance + 1, rng);
    if (!home) break;
    game.enemies.push_back({.x = home->x,
                            .y = home->y,
                            .waypoints = {stroll(game.grid, *home, rng), *home},
                            .id = id,
                            .health = 2 + game.difficulty() / 2});
  }
}

void enterLevel(Game& game, const Level& level) {
  game.grid = level;
  game.player.keys = {};
  placeKeysAndLocks(game, level);
  populate(game, placeEnds(game, level));
  // Keys are picked up by stepping onto them, which nobody does at the start.
  std::erase_if(game.items, [&](const Item& item) {
    if (item.at() == game.player.at()) game.player.keys.ids.push_back(item.id);
    return item.at() == game.player.at();
  });
  game.seen.assign(level.cells.size(), Unseen);
  lookAround(game);
  const int levels = *game.rules.levels;
  game.events.push_back(
      {EventKind::Arrive,
       say(levels > 1 ? say("Level ", game.depth, " of ", levels, ". ") : "", "Find the exit.")});
}

} // namespace

void enterDungeon(Game& game) {
  const int size = std::min(game.difficulty(), 10);
  DungeonOptions options{.seed = Rng(game.rules.seed, say("dungeon ", game.depth)).next(),
                         .width = 38 + 4 * size,
                         .height = 19 + size / 2,
                         .difficulty = size,
                         .rooms = 5 + size,
                         .locks = std::min(size / 2, 3)};
  enterLevel(game, build(options, {}));
}

void lookAround(Game& game) {
  lowerTo(game.seen, Remembered);
  const FieldOfView view = fieldOfView(game.grid, game.player.at(), {game.rules.sightRadius});
  for (int y = view.y; y < view.y + view.height; ++y) {
    for (int x = view.x; x < view.x + view.width; ++x) {
      if (view.sees({x, y})) game.seen[game.grid.indexOf({x, y})] = Lit;
    }
  }
}

Game newGame(const GameOptions& options) {
  checkOptions(options);
  Game game{.rules = options};
  game.rules.levels = options.levels.value_or(options.level ? 1 : 5);
  game.player.health = options.health;
  game.player.freezes = options.freezes;
  if (options.level) {
    checkLevel(*options.level);
    enterLevel(game, *options.level);
  } else {
    enterDungeon(game);
  }
  return game;
}

} // namespace tilewright
