// Two scripted players. Both know the map, and fetch keys and then make for the exit.

#include "support/catch.hpp"
#include "tilewright/agents/crawler/game.hpp"
#include "tilewright/search/find_path.hpp"

#include <algorithm>

using namespace tilewright;

namespace {

Action actionFor(Point step) {
  return static_cast<Action>(std::ranges::find(sideSteps, step) - sideSteps.begin());
}

/// The cells to walk to a potion that it needs and has seen, or else to a key, or else to the exit.
/// The player's own cell is last.
std::vector<Point> planErrand(const Game& game, bool takesCare) {
  Grid grid = game.grid;
  std::vector<Point> goals;
  for (const Item& item : game.items) {
    if (item.kind == ItemKind::Key) goals.push_back(item.at());
    if (item.kind == ItemKind::Potion && takesCare &&
        game.seen[grid.indexOf(item.at())] != Unseen &&
        game.player.health < game.rules.health * 3 / 4 && item.at() != game.player.at()) {
      goals.insert(goals.begin(), item.at());
    }
    if (item.kind == ItemKind::Lock && std::ranges::count(game.player.keys.ids, item.id) > 0) {
      grid[item.at()] = Door;
    }
  }
  goals.push_back(game.exit);
  for (const Point goal : goals) {
    if (auto way = findPath(grid, goal, game.player.at())) return way->points;
  }
  return {};
}

/// Strikes what is next to it, waits for a chaser to step up, and freezes a crowd.
std::optional<Action> fightWithCare(const Game& game) {
  const Point at = game.player.at();
  const Enemy* weakest = nullptr;
  int closing = 0;
  for (const Enemy& enemy : game.enemies) {
    const int distance = manhattan(enemy.at(), at);
    closing += int{enemy.state == EnemyState::Chase && (distance == 1 || enemy.path.size() == 2) &&
                   distance <= 2};
    if (distance == 1 && (weakest == nullptr || enemy.health < weakest->health)) weakest = &enemy;
  }
  if (closing >= 2 && game.player.freezes > 0) return Action::Freeze;
  if (weakest != nullptr) return actionFor(weakest->at() - at);
  if (closing > 0) return Action::Wait;
  return {};
}

GameStatus play(int seed, bool takesCare) {
  Game game = newGame({{.seed = seed}});
  std::vector<Point> errand;
  while (game.status == GameStatus::Playing && game.tick < 5000) {
    if (errand.size() < 2 || errand.back() != game.player.at() || !game.events.empty()) {
      errand = planErrand(game, takesCare);
    }
    const Point next = errand.at(errand.size() - 2);
    const auto fight = takesCare ? fightWithCare(game) : std::nullopt;
    const Action action = fight.value_or(actionFor(next - errand.back()));
    game = stepGame(std::move(game), action);
    if (game.player.at() == next) errand.pop_back();
  }
  return game.status;
}

std::array<int, 3> outcomesOf200(bool takesCare) {
  std::array<int, 3> counts{};
  for (int seed = 1; seed <= 200; ++seed) ++counts[static_cast<int>(play(seed, takesCare))];
  return counts;
}

} // namespace

TEST_CASE("A player who fights with care wins most of 200 games", "[balance]") {
  const auto [unfinished, won, lost] = outcomesOf200(true);
  CHECK(unfinished == 0);
  CHECK(won >= 150);
}

TEST_CASE("A player who ignores enemies loses at least a quarter of 200 games", "[balance]") {
  const auto [unfinished, won, lost] = outcomesOf200(false);
  CHECK(unfinished == 0);
  CHECK(lost >= 50);
}
