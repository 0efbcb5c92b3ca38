#include "tilewright/formats/format_options.hpp"

namespace tilewright {

void FormatOptions::declare(OptionVisitor& option) {
  option(solution,
         {.name = "solution", .help = "Shows the way from start to exit (text, svg, tmj, tmx)."});
  option(way, {.name = "way",
               .help = "Shows these neighbouring cells, such as findPath's, as the solution.",
               .unset = "none",
               .type = "readonly Point[]"});
  option(print, {.name = "print", .help = "Draws in plain black on white, for paper (svg)."});
  option(title, {.name = "title", .help = "A heading (svg) or a map property (tmj, tmx)."});
  option(cellSize, {.name = "cellSize",
                    .help = "Pixels a cell (svg, tmj, tmx).",
                    .min = minTileSize,
                    .max = maxTileSize,
                    .unset = "32 for Tiled; to suit the level for svg"});
  option(autotile,
         {.name = "autotile",
          .help = "Picks wall, water and road tiles to fit their neighbours (tmj, tmx)."});
}

} // namespace tilewright
