#include "tilewright/agents/crawler/game.hpp"

namespace tilewright {

void GameRules::declare(OptionVisitor& option) {
  Option runSeed = seedOption;
  runSeed.help = "Any text or whole number. One seed and one list of actions give one game.";
  option(seed, runSeed);
  option(levels, {.name = "levels",
                  .help = "How many exits must be reached to win.",
                  .min = 1,
                  .max = 100,
                  .sliderMax = 10,
                  .unset = "5, or 1 on a level of your own"});
  option(difficulty, {.name = "difficulty",
                      .help = "The strength of the first level's enemies. Each level adds one.",
                      .min = 1,
                      .max = 10});
  option(enemyDensity, {.name = "enemyDensity",
                        .help = "Enemies for each 100 cells of floor, up to 200 a level.",
                        .min = 0,
                        .max = 20,
                        .sliderMax = 6});
  option(health, {.name = "health",
                  .help = "The health that the player starts with, and can heal to.",
                  .min = 1,
                  .max = 1'000'000,
                  .sliderMax = 100});
  option(freezes, {.name = "freezes",
                   .help = "The freezes that the player starts with.",
                   .min = 0,
                   .max = 1000,
                   .sliderMax = 10});
  option(sightRadius, {.name = "sightRadius",
                       .help = "How far the player sees.",
                       .min = 1,
                       .max = 100,
                       .sliderMax = 20});
}

void GameOptions::declare(OptionVisitor& option) {
  GameRules::declare(option);
  option(level, {.name = "level",
                 .help = "The first level: any level or grid, with its keys and locks.",
                 .unset = "a dungeon from the seed",
                 .type = "LevelLike"});
}

} // namespace tilewright
