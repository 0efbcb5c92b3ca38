#include "tilewright/agents/crawler/game.hpp"

#include "support/catch.hpp"
#include "support/oracles.hpp"
#include "tilewright/base/rng.hpp"

#include <algorithm>

using namespace tilewright;
using namespace tilewright::test;

namespace {

/// From the left end of the first row to its right end.
Level levelOf(const std::vector<std::string>& rows, std::vector<Marker> markers = {}) {
  Level level(gridOf(rows));
  level.start = Point{0, 0};
  level.exit = Point{level.width - 1, 0};
  level.markers = std::move(markers);
  return level;
}

Game quietGame(const Level& level, GameRules rules = {}) {
  rules.enemyDensity = 0;
  return newGame({rules, level});
}

Game repeat(Game game, Action action, int times) {
  for (int i = 0; i < times; ++i) game = stepGame(std::move(game), action);
  return game;
}

std::string seenOf(const Game& game) { return toValue(game)["seen"].text(); }

} // namespace

TEST_CASE("The map is discovered by sight and remembered", "[game]") {
  Game game = quietGame(levelOf({".........."}), {.sightRadius = 2});
  CHECK(seenOf(game) == "2220000000");
  CHECK(seenOf(repeat(game, Action::Right, 5)) == "1112222200");
  CHECK(repeat(game, Action::Up, 1).player.at() == Point{0, 0});
}

TEST_CASE("A lock blocks way and sight until its key is held", "[game]") {
  const Level level = levelOf({"..+..", ".####"}, {{"lock", 2, 0, 7}, {"key", 0, 1, 7}});
  Game game = repeat(quietGame(level), Action::Right, 3);
  CHECK(game.player.x == 1);
  CHECK(seenOf(game).substr(0, 5) == "22200");
  CHECK(game.events.at(0).text == "Locked. Find key 7.");
  for (const Action action :
       {Action::Left, Action::Down, Action::Up, Action::Right, Action::Right}) {
    game = stepGame(game, action);
  }
  CHECK((game.player.x == 2 && game.items.empty()));
  CHECK(seenOf(game).substr(0, 5) == "22222");
}

TEST_CASE("Walking into an enemy attacks it, and it strikes back while it lives", "[game]") {
  Game game = quietGame(levelOf({"....."}));
  game.enemies = {{.x = 1, .health = 3}};
  game = stepGame(game, Action::Right);
  CHECK((game.player.x == 0 && game.enemies.at(0).health == 1 && game.player.health == 19));
  game = stepGame(game, Action::Right);
  CHECK((game.player.x == 0 && game.enemies.empty() && game.player.health == 19));
}

TEST_CASE("Effects and freezes last as long as they say", "[game]") {
  Game game = quietGame(levelOf({"....."}), {.health = 100, .freezes = 1});
  game.enemies = {{.x = 2, .health = 1000}};
  SECTION("A shield") {
    game.items = {{ItemKind::Shield, 1, 0}};
    CHECK(repeat(game, Action::Right, 30).player.health == 100);
    CHECK(repeat(game, Action::Right, 31).player.health == 99);
  }
  SECTION("Strength") {
    game.items = {{ItemKind::Strength, 1, 0}};
    CHECK(repeat(game, Action::Right, 61).enemies[0].health == 1000 - 59 * 4 - 2);
  }
  SECTION("A freeze, of which there is only one") {
    game = stepGame(game, Action::Right);
    CHECK(repeat(game, Action::Freeze, 15).player.health == 99);
    CHECK(repeat(game, Action::Freeze, 16).player.health == 98);
  }
  SECTION("A potion, which waits until it is needed") {
    game.enemies.clear();
    game.items = {{ItemKind::Potion, 1, 0}};
    CHECK(stepGame(game, Action::Right).items.size() == 1);
    game.player.health = 97;
    CHECK(stepGame(game, Action::Right).player.health == 100);
  }
}

TEST_CASE("A game is won or lost, never both, and then stays as it is", "[game]") {
  Game game = quietGame(levelOf({"..", ".."}), {.health = 1});
  game.enemies = {{.x = 0, .y = 1}, {.x = 1, .y = 1}};
  const Game won = stepGame(game, Action::Right);
  const Game lost = stepGame(game, Action::Wait);
  CHECK((won.status == GameStatus::Won && won.player.health == 1));
  CHECK((lost.status == GameStatus::Lost && lost.player.health == 0));
  CHECK(toValue(stepGame(won, Action::Left)) == toValue(won));
  CHECK(toValue(stepGame(lost, Action::Right)) == toValue(lost));
}

TEST_CASE("An exit that is not the last leads to a harder level", "[game]") {
  const Game first = newGame({{.levels = 3}, levelOf({".."})});
  const Game second = stepGame(first, Action::Right);
  CHECK((second.depth == 2 && second.status == GameStatus::Playing));
  CHECK(second.enemies.at(0).health > newGame().enemies.at(0).health);
}

TEST_CASE("Nothing starts on the player or the exit, and no enemy near the player", "[game]") {
  for (int seed = 0; seed < 1000; ++seed) {
    const Game game = newGame({{.seed = seed, .difficulty = seed % 10 + 1, .enemyDensity = 20}});
    Ints taken{game.grid.indexOf(game.player.at()), game.grid.indexOf(game.exit)};
    int nearest = 100;
    for (const Item& item : game.items) taken.push_back(game.grid.indexOf(item.at()));
    for (const Enemy& enemy : game.enemies) {
      taken.push_back(game.grid.indexOf(enemy.at()));
      nearest = std::min(nearest, manhattan(enemy.at(), game.player.at()));
    }
    std::ranges::sort(taken);
    CAPTURE(seed);
    REQUIRE((nearest >= 5 && nearest < 100 && std::ranges::adjacent_find(taken) == taken.end()));
  }
}

TEST_CASE("A bare grid gets its ends far apart in its largest area", "[game]") {
  Level level(gridOf({".#.....", "##.####"}));
  const Game game = newGame({{}, level});
  CHECK((game.player.at() == Point{6, 0} && game.exit == Point{2, 1}));
  level.exit = Point{6, 0};
  CHECK(newGame({{}, level}).player.at() == Point{2, 1});
}

TEST_CASE("A level that cannot be won is refused with the cause", "[game]") {
  const auto errorFor = [](const Level& level) { return errorOf([&] { newGame({{}, level}); }); };
  CHECK(mentions(errorFor(levelOf({".#."})), "no way from the start (0,0) to the exit (2,0)"));
  CHECK(mentions(errorFor(levelOf({".+.."}, {{"lock", 1, 0, 1}, {"key", 2, 0, 1}})), "keys"));
  CHECK(errorFor(levelOf({"."})).code == ErrorCode::Impossible);
  CHECK(mentions(errorFor(Level(gridOf({"#"}))), "no floor"));
  CHECK(mentions(errorFor(levelOf({"#."})), "start (0,0) is in a wall"));
  // The only key lies past the exit, which is itself behind the lock.
  CHECK(mentions(errorFor(levelOf({".+.", "##."}, {{"lock", 1, 0, 1}, {"key", 2, 1, 1}})), "keys"));
}

TEST_CASE("A key under the start is already held", "[game]") {
  const Game game = quietGame(levelOf({".+."}, {{"lock", 1, 0, 1}, {"key", 0, 0, 1}}));
  CHECK(repeat(game, Action::Right, 2).status == GameStatus::Won);
}

TEST_CASE("actionTowards uses only what the player has seen", "[game]") {
  const Game game = quietGame(levelOf({".~....", "......"}), {.sightRadius = 3});
  CHECK(actionTowards(game, {2, 0}) == Action::Down);
  CHECK(!actionTowards(game, {4, 0}));
  CHECK(!actionTowards(game, {1, 0}));
  CHECK(!actionTowards(game, {0, 0}));
}

TEST_CASE("A game plays the same after JSON at every tick", "[game]") {
  Rng rng(9);
  Game kept = newGame({{.seed = "json", .difficulty = 4, .enemyDensity = 8, .health = 200}});
  Game stored = kept;
  for (int tick = 0; tick < 300; ++tick) {
    const auto action = static_cast<Action>(rng.below(6));
    kept = stepGame(kept, action);
    stored = stepGame(fromValue<Game>(parseJson(writeJson(toValue(stored))), "game"), action);
  }
  CHECK(kept.player.health < 200);
  CHECK(toValue(stored) == toValue(kept));
}

TEST_CASE("A damaged game is refused by name", "[game]") {
  const Value good = toValue(quietGame(levelOf({"...", "###"})));
  const auto errorWith = [&](const Value& changes) {
    return errorOf(
        [&] { stepGame(fromValue<Game>(overlay(good, changes), "game"), Action::Wait); });
  };
  CHECK(mentions(errorWith(object({{"version", 2}})), "game.version"));
  CHECK(mentions(errorWith(object({{"cells", "00011"}})), "game.cells"));
  CHECK(mentions(errorWith(object({{"seen", "22222 "}})), "game.seen"));
  CHECK(mentions(errorWith(object({{"cells", "100111"}})), "game.player (0,0)"));
  CHECK(mentions(errorWith(object({{"status", "lost"}})), "game.player.health"));
  CHECK(mentions(errorWith(object({{"depth", 2}})), "game.depth"));
  CHECK(mentions(errorWith(object({{"exit", toValue(Point{3, 0})}})), "game.exit"));
  CHECK(mentions(errorOf([] { stepGame(newGame(), static_cast<Action>(6)); }), "action"));
}
