#include "tilewright/agents/crawler/game.hpp"

#include "expose.hpp"

namespace tilewright::wasm {
namespace {

Game startGame(Arguments& arguments) {
  auto options = readOptions<GameOptions>(arguments[0]);
  if (arguments[0]["seed"].isAbsent()) options.seed = arguments.freshSeed(1);
  return newGame(options);
}

Game advanceGame(Arguments& arguments) {
  return stepGame(arguments.get<Game>(0, "game"), arguments.get<Action>(1, "action"));
}

Value firstAction(Arguments& arguments) {
  const auto action =
      actionTowards(arguments.get<Game>(0, "game"), arguments.get<Point>(1, "cell"));
  return action ? toValue(*action) : nullptr;
}

std::vector<Enemy> advanceEnemies(Arguments& arguments) {
  return stepEnemies(arguments.takeGrid(0, "grid"), arguments.get<std::vector<Enemy>>(1, "enemies"),
                     arguments.get<Point>(2, "player"), readOptions<EnemyOptions>(arguments[3]));
}

} // namespace

EMSCRIPTEN_BINDINGS(game) {
  expose<startGame>("newGame");
  expose<advanceGame>("stepGame");
  expose<firstAction>("actionTowards");
  expose<advanceEnemies>("stepEnemies");
}

} // namespace tilewright::wasm
