// The rules of one tick. The player acts first, and reaching the exit ends the tick before any
// enemy strikes, so a game is never both won and lost.

#include "tilewright/agents/crawler/byte_passes.hpp"
#include "tilewright/agents/crawler/levels.hpp"
#include "tilewright/search/find_path.hpp"

#include <algorithm>

namespace tilewright {
namespace {

constexpr int playerDamage = 2;
constexpr int potionHealth = 8;
/// Regained on the way to the next level.
constexpr int restHealth = 6;
constexpr int freezeTicks = 15;
constexpr int shieldTicks = 30;
constexpr int strengthTicks = 60;

void tell(Game& game, EventKind kind, std::string_view text) {
  game.events.push_back({kind, std::string(text)});
}

void tell(Game& game, EventKind kind, const char* before, int number, const char* after) {
  tell(game, kind, say(before, number, after));
}

bool holdsKey(const Player& player, int id) {
  return std::ranges::find(player.keys.ids, id) != player.keys.ids.end();
}

void attack(Game& game, std::vector<Enemy>::iterator enemy) {
  const int damage = game.player.effects.strength > 0 ? 2 * playerDamage : playerDamage;
  enemy->health -= damage;
  if (enemy->health > 0) return tell(game, EventKind::Attack, "You hit for ", damage, ".");
  game.enemies.erase(enemy);
  tell(game, EventKind::Kill, "You defeat the enemy.");
}

/// Whether the player takes it. A potion is left for later at full health.
bool pickUp(Game& game, const Item& item) {
  Player& player = game.player;
  const int healing = std::min(potionHealth, game.rules.health - player.health);
  constexpr EventKind kind = EventKind::PickUp;
  switch (item.kind) {
  case ItemKind::Lock: return false;
  case ItemKind::Key:
    if (!holdsKey(player, item.id)) player.keys.ids.push_back(item.id);
    tell(game, kind, "You pick up key ", item.id, ".");
    break;
  case ItemKind::Potion:
    if (healing == 0) return false;
    player.health += healing;
    tell(game, kind, "A potion heals ", healing, ".");
    break;
  case ItemKind::Freeze:
    ++player.freezes;
    tell(game, kind, "You pick up a freeze.");
    break;
  case ItemKind::Shield:
    player.effects.shield = shieldTicks;
    tell(game, kind, "A shield guards you for ", shieldTicks, " ticks.");
    break;
  case ItemKind::Strength:
    player.effects.strength = strengthTicks;
    tell(game, kind, "You hit twice as hard for ", strengthTicks, " ticks.");
    break;
  }
  return true;
}

/// Removes the items for which `isUsedUp`, which is called once for each in order.
void useItemsAt(Game& game, Point cell, bool (*isUsedUp)(Game&, const Item&)) {
  std::vector<Item> kept;
  for (const Item& item : game.items) {
    if (item.at() != cell || !isUsedUp(game, item)) kept.push_back(item);
  }
  game.items = std::move(kept);
}

/// Whether it is a lock and opens. The key is kept, for other locks with its id.
bool unlock(Game& game, const Item& lock) {
  if (lock.kind != ItemKind::Lock) return false;
  if (!holdsKey(game.player, lock.id)) {
    tell(game, EventKind::Blocked, "Locked. Find key ", lock.id, ".");
    return false;
  }
  game.grid[lock.at()] = Door;
  tell(game, EventKind::Unlock, "Key ", lock.id, " opens the lock.");
  return true;
}

void walk(Game& game, Point step) {
  const Point cell = game.player.at() + step;
  if (!game.grid.contains(cell)) return;
  const auto enemy = std::ranges::find(game.enemies, cell, &Enemy::at);
  if (enemy != game.enemies.end()) return attack(game, enemy);
  useItemsAt(game, cell, unlock);
  if (!isWalkable(game.grid[cell])) return;
  game.player.x = cell.x;
  game.player.y = cell.y;
  useItemsAt(game, cell, pickUp);
  lookAround(game);
}

/// The ticks for which the enemies freeze.
int useFreeze(Game& game) {
  if (game.player.freezes == 0) {
    tell(game, EventKind::Blocked, "You have no freeze.");
    return 0;
  }
  --game.player.freezes;
  tell(game, EventKind::Freeze, "Every enemy freezes for ", freezeTicks, " ticks.");
  return freezeTicks;
}

void takeExit(Game& game) {
  if (game.depth < *game.rules.levels) {
    ++game.depth;
    game.player.health = std::min(game.player.health + restHealth, game.rules.health);
    enterDungeon(game);
  } else {
    game.status = GameStatus::Won;
    tell(game, EventKind::Win, "You reach the last exit and win!");
  }
}

void takeBlows(Game& game) {
  const auto blows = static_cast<int>(std::ranges::count(game.enemies, true, &Enemy::attacking));
  if (blows == 0) return;
  if (game.player.effects.shield > 0) return tell(game, EventKind::Blocked, "Your shield holds.");
  const int damage = blows * (1 + game.difficulty() / 3);
  game.player.health = std::max(game.player.health - damage, 0);
  tell(game, EventKind::Hurt, "You take ", damage, " damage.");
  if (game.player.health > 0) return;
  game.status = GameStatus::Lost;
  tell(game, EventKind::Lose, "You have no health left. The run is over.");
}

} // namespace

Game stepGame(Game game, Action action) {
  const auto move = static_cast<std::size_t>(action);
  if (move >= actionNames.size()) Place{"action"}.refuse(move, listAlternatives(actionNames));
  checkGame(game);
  if (game.status != GameStatus::Playing) return game;
  ++game.tick;
  game.events.clear();
  if (move < sideSteps.size()) walk(game, sideSteps[move]);
  const int freeze = action == Action::Freeze ? useFreeze(game) : 0;
  if (game.player.at() == game.exit) {
    takeExit(game);
  } else {
    game.enemies =
        stepEnemies(game.grid, std::move(game.enemies), game.player.at(), {.freeze = freeze});
    takeBlows(game);
  }
  for (int* ticks : {&game.player.effects.shield, &game.player.effects.strength}) {
    *ticks = std::max(*ticks - 1, 0);
  }
  return game;
}

std::optional<Action> actionTowards(const Game& game, Point cell) {
  checkGame(game);
  checkInside(game.grid, cell, "cell");
  const Point from = game.player.at();
  Grid known = game.grid;
  for (const Item& item : game.items) {
    const bool opens = holdsKey(game.player, item.id);
    if (item.kind == ItemKind::Lock && opens) known[item.at()] = Door;
  }
  // Passing over the exit would end the level.
  if (cell != game.exit) known[game.exit] = Wall;
  fillWhereZero(known.cells, game.seen.data(), Wall);
  known[from] = Floor;
  if (cell == from || !isWalkable(known[cell])) return {};
  const auto way = findPath(known, from, cell);
  if (!way) return {};
  return static_cast<Action>(std::ranges::find(sideSteps, way->points[1] - from) -
                             sideSteps.begin());
}

} // namespace tilewright
