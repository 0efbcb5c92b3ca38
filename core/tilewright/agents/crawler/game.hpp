#pragma once

// A small dungeon crawler. A Game is the whole state: there is no hidden generator or cache, and it
// is written with JSON's types alone. docs/agents.md gives the rules.

#include "tilewright/agents/enemies.hpp"
#include "tilewright/base/level.hpp"

namespace tilewright {

inline constexpr int gameVersion = 1;
/// Keys, locks and other items on one level.
inline constexpr std::size_t maxGameItems = 4096;

enum class Action { Up, Right, Down, Left, Wait, Freeze }; // The first four are `sideSteps`.
inline constexpr std::array<std::string_view, 6> actionNames{"up",   "right", "down",
                                                             "left", "wait",  "freeze"};
constexpr std::span<const std::string_view> namesOf(Action /*tag*/) { return actionNames; }

enum class GameStatus { Playing, Won, Lost };
inline constexpr std::array<std::string_view, 3> gameStatusNames{"playing", "won", "lost"};
constexpr std::span<const std::string_view> namesOf(GameStatus /*tag*/) { return gameStatusNames; }

enum class ItemKind { Lock, Key, Potion, Freeze, Shield, Strength };
inline constexpr std::array<std::string_view, 6> itemKindNames{"lock",   "key",    "potion",
                                                               "freeze", "shield", "strength"};
constexpr std::span<const std::string_view> namesOf(ItemKind /*tag*/) { return itemKindNames; }

enum class EventKind { Arrive, Attack, Kill, Hurt, PickUp, Unlock, Freeze, Blocked, Win, Lose };
inline constexpr std::array<std::string_view, 10> eventKindNames{
    "arrive", "attack", "kill", "hurt", "pickUp", "unlock", "freeze", "blocked", "win", "lose"};
constexpr std::span<const std::string_view> namesOf(EventKind /*tag*/) { return eventKindNames; }

/// What the player knows of a cell.
enum Seen : std::uint8_t { Unseen = 0, Remembered = 1, Lit = 2 };

/// The options that hold for a whole run.
struct GameRules {
  Seed seed{};
  std::optional<int> levels{};
  int difficulty = 1;
  double enemyDensity = 1.5;
  int health = 20;
  int freezes = 2;
  int sightRadius = 8;

  void declare(OptionVisitor& option);
};

struct GameOptions : GameRules {
  std::optional<Level> level{};

  void declare(OptionVisitor& option);
};

struct Item {
  ItemKind kind = ItemKind::Potion;
  int x = 0;
  int y = 0;
  int id = 0; ///< A key and its locks share one.

  Point at() const { return {x, y}; }

  static void fields(auto& self, auto& field) {
    field("kind", self.kind);
    field("x", self.x);
    field("y", self.y);
    field("id", self.id);
  }
};

/// The ticks that each has left.
struct Effects {
  int shield = 0;
  int strength = 0;

  static void fields(auto& self, auto& field) {
    field("shield", self.shield);
    field("strength", self.strength);
  }
};

/// Ids, written as a plain list where `Ints` would become a typed array.
struct KeyRing {
  Ints ids{};
};
void write(Sink& sink, const KeyRing& keys);
void read(const Value& value, KeyRing& out, const Place& place);

struct Player {
  int x = 0;
  int y = 0;
  int health = 0;
  int freezes = 0;
  KeyRing keys{};
  Effects effects{};

  Point at() const { return {x, y}; }

  static void fields(auto& self, auto& field) {
    field("x", self.x);
    field("y", self.y);
    field("health", self.health);
    field("freezes", self.freezes);
    field("keys", self.keys);
    field("effects", self.effects);
  }
};

struct GameEvent {
  EventKind kind = EventKind::Arrive;
  std::string text{}; ///< A sentence for the player.

  static void fields(auto& self, auto& field) {
    field("kind", self.kind);
    field("text", self.text);
  }
};

struct Game {
  GameRules rules{};
  GameStatus status = GameStatus::Playing;
  int tick = 0;
  int depth = 1; ///< The level, from 1.
  Player player{};
  Point exit{};
  std::vector<Enemy> enemies{};
  std::vector<Item> items{};
  std::vector<GameEvent> events{}; ///< Of the latest tick.
  Grid grid{};                     ///< A lock is a wall here until it opens.
  Bytes seen{};                    ///< A `Seen` for each cell.

  int difficulty() const { return rules.difficulty + depth - 1; }

  /// All but the version and the two maps, which `write` and `read` add.
  static void fields(auto& self, auto& field) {
    field("rules", self.rules);
    field("status", self.status);
    field("tick", self.tick);
    field("depth", self.depth);
    field("player", self.player);
    field("exit", self.exit);
    field("enemies", self.enemies);
    field("items", self.items);
    field("events", self.events);
    field("width", self.grid.width);
    field("height", self.grid.height);
  }
};

/// `cells` and `seen` become text with a digit a cell, which is quick to copy and survives JSON.
void write(Sink& sink, const Game& game);
/// Refuses another version. The functions below check the rest.
void read(const Value& value, Game& out, const Place& place);

/// Throws `invalid-input` for a state that breaks the game's invariants.
void checkGame(const Game& game);

/// A run at its first tick. A `level` without a start or an exit gets them, far apart.
/// Throws `impossible` if its exit cannot be reached with the keys that can be.
Game newGame(const GameOptions& options = {});

/// The game after one tick: the player acts, then the enemies. A finished game is returned as it
/// is. Time is that of a few passes over the cells. Throws as `checkGame` does.
Game stepGame(Game game, Action action);

/// The first move of a shortest way to `cell` over cells that the player has seen and locks that a
/// held key opens; nothing if there is none, or the player is there.
std::optional<Action> actionTowards(const Game& game, Point cell);

} // namespace tilewright
