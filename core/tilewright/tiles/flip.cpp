#include "tilewright/tiles/flip.hpp"

#include "tilewright/tiles/art.hpp"
#include "tilewright/tiles/rules.hpp"

#include <algorithm>

namespace tilewright {

Tile flipTile(Tile tile, Flip flip) {
  tile = completeTile(std::move(tile));
  if (flip == Flip::Horizontal) {
    tile.art = mirrorArt(tile, Mirror::LeftRight);
    for (TileCell& cell : tile.path) cell.x = tile.width - 1 - cell.x;
    std::ranges::reverse(tile.path);
  } else {
    tile.art = mirrorArt(tile, Mirror::UpDown);
    for (TileCell& cell : tile.path) cell.y = tile.height - 1 - cell.y;
  }
  inferTypes(tile.path);
  return tile;
}

} // namespace tilewright
