#include "tilewright/generators/dungeon/dungeon.hpp"

namespace tilewright {

void DungeonOptions::declare(OptionVisitor& option) {
  constexpr int largestRoom = 4096;
  constexpr int mostRooms = 1'000'000;
  option(seed, seedOption);
  option(width, {.name = "width",
                 .help = "Cells across.",
                 .min = 1,
                 .max = maxCells,
                 .maxIsLimit = true,
                 .sliderMax = 160});
  option(height, {.name = "height",
                  .help = "Cells down.",
                  .min = 1,
                  .max = maxCells,
                  .maxIsLimit = true,
                  .sliderMax = 120});
  option(
      difficulty,
      {.name = "difficulty", .help = "Higher gives more and smaller rooms.", .min = 1, .max = 10});
  option(maxDepth, {.name = "maxDepth",
                    .help = "How often the map may be split in two, and each part again.",
                    .min = 0,
                    .max = 64,
                    .sliderMax = 12,
                    .unset = "as often as its size allows",
                    .advanced = true});
  option(minRoomSize, {.name = "minRoomSize",
                       .help = "The shortest side of a room, in floor cells.",
                       .min = 2,
                       .max = largestRoom,
                       .sliderMax = 16,
                       .unset = "4, or 3 where space is short",
                       .advanced = true});
  option(maxRoomSize, {.name = "maxRoomSize",
                       .help = "The longest side of a room, in floor cells.",
                       .min = 2,
                       .max = largestRoom,
                       .sliderMax = 32,
                       .unset = "12, or twice minRoomSize if that is more",
                       .advanced = true});
  option(rooms, {.name = "rooms",
                 .help = "An exact number of rooms, whatever the difficulty and depth.",
                 .min = 1,
                 .max = mostRooms,
                 .maxIsLimit = true,
                 .sliderMax = 60,
                 .unset = "decided by difficulty"});
  option(loops, {.name = "loops",
                 .help = "Extra corridors, each of which gives another way round.",
                 .min = 0,
                 .max = mostRooms,
                 .maxIsLimit = true,
                 .sliderMax = 12});
  option(corridorWidth, {.name = "corridorWidth",
                         .help = "Cells across a corridor. Doors stay one cell wide.",
                         .min = 1,
                         .max = 16,
                         .sliderMax = 4,
                         .advanced = true});
  option(locks, {.name = "locks",
                 .help = "Locked doors, each with a key that is needed to reach the exit.",
                 .min = 0,
                 .max = mostRooms,
                 .maxIsLimit = true,
                 .sliderMax = 8});
}

std::vector<Preset> DungeonOptions::presets() {
  return {
      {"catacombs", "Many small chambers, and ways that circle back.",
       object({{"difficulty", 9}, {"minRoomSize", 3}, {"maxRoomSize", 5}, {"loops", 5}})},
      {"great-halls", "A few large rooms joined by broad passages.",
       object({{"difficulty", 3}, {"minRoomSize", 7}, {"maxRoomSize", 16}, {"corridorWidth", 3}})},
      {"keep", "Three locked doors, with their keys in side rooms.",
       object({{"difficulty", 7}, {"locks", 3}, {"loops", 1}})},
      {"outposts", "Small rooms far apart, with long corridors.",
       object({{"rooms", 9}, {"maxRoomSize", 6}, {"loops", 2}})},
  };
}

} // namespace tilewright
