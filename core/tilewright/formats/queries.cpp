#include "tilewright/formats/queries.hpp"

#include "tilewright/formats/drawing/outlines.hpp"
#include "tilewright/formats/tiled/tileset.hpp"

namespace tilewright {

std::vector<Query> formatQueries() {
  return {
      {"format", "Writes a level as a file's text.", describeOptions(FormatOptions{})},
      {"parse", "Reads a level from a file's text.", describeOptions(ParseOptions{})},
      {"outlines", "Traces the edges of an area, for drawing.", describeOptions(OutlinesOptions{})},
      {"autotile", "Picks one of 47 tiles for each cell.", describeOptions(AutotileOptions{})},
      {"tileset", "Paints the tileset of Tiled maps.", describeOptions(TilesetOptions{})},
  };
}

} // namespace tilewright
