#pragma once

#include "tilewright/tiles/tile.hpp"

namespace tilewright {

/// The tile's file, which `parseTile` reads back. Throws `invalid-input` if the tile is unsound or
/// its kept YAML would spoil the file, and `limit` if the file would be past `maxTileBytes`.
std::string formatTile(const Tile& given);

} // namespace tilewright
