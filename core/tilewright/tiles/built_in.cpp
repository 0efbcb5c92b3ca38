#include "tilewright/tiles/parse.hpp"

namespace tilewright {
namespace {

struct EmbeddedFile {
  std::string_view name;
  std::string_view text;
};

std::vector<Tile> readEmbeddedTiles() {
  const std::initializer_list<EmbeddedFile> files{
#include "builtin_tiles.inc"
  };
  std::vector<Tile> tiles;
  for (const EmbeddedFile& file : files) tiles.push_back(parseTile(file.text, file.name));
  return tiles;
}

} // namespace

const std::vector<Tile>& builtInTiles() {
  static const std::vector<Tile> tiles = readEmbeddedTiles();
  return tiles;
}

} // namespace tilewright
