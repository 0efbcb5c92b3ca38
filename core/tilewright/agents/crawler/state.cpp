// A game as plain data, and the checks on one that comes back.

#include "tilewright/agents/crawler/byte_passes.hpp"
#include "tilewright/agents/crawler/game.hpp"
#include "tilewright/search/board.hpp"

#include <algorithm>

namespace tilewright {
namespace {

std::string digitsOf(const Bytes& cells) {
  std::string digits(cells.size(), '0');
  copyAdding(cells.data(), digits.data(), cells.size(), '0');
  return digits;
}

Bytes readDigits(const Value& value, const Place& place) {
  if (!value.isText()) place.refuse(value, "text with a digit for each cell");
  Bytes cells(value.text().size());
  copyAdding(value.text().data(), cells.data(), cells.size(), -'0');
  return cells;
}

void checkRange(std::string_view name, int value, int least, int most) {
  if (value < least || value > most) Place{name}.refuse(value, say("from ", least, " to ", most));
}

void checkMap(std::string_view name, const Bytes& digits, const Grid& grid, int highest) {
  if (largestOf(digits) <= highest && std::ssize(digits) == std::int64_t{grid.width} * grid.height)
    return;
  Place{name}.fail(say("must have a digit from 0 to ", highest, " for each of ", grid.width, " x ",
                       grid.height, " cells."));
}

void checkItems(const Game& game) {
  if (std::max(game.items.size(), game.player.keys.ids.size()) > maxGameItems) {
    Place{"game"}.failPastLimit(maxGameItems, "items");
  }
  for (const Item& item : game.items) {
    checkInside(game.grid, item.at(), "The item at");
    if (item.kind == ItemKind::Lock && game.grid[item.at()] != Wall) {
      Place{"game.cells"}.fail(say("must have a wall under the lock at ", item.at(), '.'));
    }
  }
}

} // namespace

void write(Sink& sink, const KeyRing& keys) { write<int>(sink, keys.ids); }

void read(const Value& value, KeyRing& out, const Place& place) { read(value, out.ids, place); }

void write(Sink& sink, const Game& game) {
  sink.beginObject();
  FieldWriter field{sink};
  field("version", gameVersion);
  Game::fields(game, field);
  field("cells", digitsOf(game.grid.cells));
  field("seen", digitsOf(game.seen));
  sink.end();
}

void read(const Value& value, Game& out, const Place& place) {
  if (value.isObject() && value["version"] != Value(gameVersion)) {
    place.member("version").refuse(value["version"], say(gameVersion));
  }
  readFields(value, out, place);
  out.grid.cells = readDigits(value["cells"], place.member("cells"));
  out.seen = readDigits(value["seen"], place.member("seen"));
}

void checkGame(const Game& game) {
  constexpr int largestCount = 2'000'000'000;
  checkOptions(game.rules);
  checkMap("game.cells", game.grid.cells, game.grid, Ground);
  checkMap("game.seen", game.seen, game.grid, Lit);
  checkGridShape(game.grid);
  if (!game.rules.levels) Place{"game.rules.levels"}.fail("is missing.");
  checkRange("game.depth", game.depth, 1, *game.rules.levels);
  checkRange("game.tick", game.tick, 0, largestCount);

  const Player& player = game.player;
  const bool isLost = game.status == GameStatus::Lost;
  search::checkEndpoint(game.grid, player.at(), "game.player");
  checkInside(game.grid, game.exit, "game.exit");
  checkRange("game.player.health", player.health, isLost ? 0 : 1, isLost ? 0 : game.rules.health);
  checkRange("game.player.freezes", player.freezes, 0, largestCount);
  checkRange("game.player.effects.shield", player.effects.shield, 0, maxTimerTicks);
  checkRange("game.player.effects.strength", player.effects.strength, 0, maxTimerTicks);

  checkItems(game);
  checkEnemies(game.grid, game.enemies);
  for (const Enemy& enemy : game.enemies) {
    checkRange("An enemy's health", enemy.health, 1, largestCount);
  }
}

} // namespace tilewright
