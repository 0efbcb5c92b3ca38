#include "tilewright/generators/maze/maze.hpp"

namespace tilewright {

void MazeOptions::declare(OptionVisitor& option) {
  constexpr int longestSide = (maxCells / 3 - 1) / 2;
  option(seed, seedOption);
  option(columns, {.name = "columns",
                   .help = "Maze cells across. The level is twice this plus one wide.",
                   .min = 1,
                   .max = longestSide,
                   .maxIsLimit = true,
                   .sliderMax = 100});
  option(rows, {.name = "rows",
                .help = "Maze cells down. The level is twice this plus one high.",
                .min = 1,
                .max = longestSide,
                .maxIsLimit = true,
                .sliderMax = 100});
  option(algorithm, {.name = "algorithm",
                     .help = "The texture: dfs winds in long corridors, prim has many short dead "
                             "ends, and wilson makes every maze equally likely."});
  option(braid, {.name = "braid",
                 .help = "The share of dead ends that are opened into loops.",
                 .min = 0,
                 .max = 1});
  option(minLoops, {.name = "minLoops",
                    .help = "Opens more walls until there are this many loops.",
                    .min = 0,
                    .max = maxCells / 4.0,
                    .sliderMax = 50,
                    .advanced = true});
  option(openings, {.name = "openings",
                    .help = "Cuts the outer wall beside start and exit, which must then be on the "
                            "border."});
  option(start, {.name = "start",
                 .help = "Where the maze begins, in level coordinates, so both odd.",
                 .unset = "the top left cell",
                 .advanced = true});
  option(exit, {.name = "exit",
                .help = "Where the maze ends, in level coordinates, so both odd.",
                .unset = "the cell farthest from the start",
                .advanced = true});
  option(mask, {.name = "mask",
                .help = "Shapes the maze: columns x rows values, non-zero where no cell may be.",
                .unset = "a rectangle",
                .advanced = true,
                .widthIn = "columns",
                .heightIn = "rows"});
  option(logo, {.name = "logo", .help = "Digits and letters to stamp as masked cells."});
  option(logoAt, {.name = "logoAt",
                  .help = "The logo's top left cell, in level coordinates, so both odd.",
                  .unset = "as near the middle as it can be",
                  .advanced = true});
}

std::vector<Preset> MazeOptions::presets() {
  return {{"puzzle", "For pen and paper: in at one side, out at another, with long false trails.",
           object({{"algorithm", "growingTree"}, {"openings", true}})},
          {"labyrinth", "Long winding corridors with few choices.",
           object({{"algorithm", "huntAndKill"}})},
          {"thicket", "Short dead ends on every side.", object({{"algorithm", "prim"}})},
          {"arcade", "Loops and no dead ends, for a chase.",
           object({{"algorithm", "dfs"}, {"braid", 1}})}};
}

} // namespace tilewright
