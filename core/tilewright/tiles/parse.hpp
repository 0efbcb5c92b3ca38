#pragma once

#include "tilewright/tiles/tile.hpp"

namespace tilewright {

/// Whether `text` is meant as a tile, sound or broken: it has front matter, or a tile's keys that
/// lost their opening line. A README is not.
bool isTileFile(std::string_view text);

/// Reads Markdown with YAML front matter into a complete tile. Without a `title`, the tile is named
/// after its file. Throws `invalid-input` or `limit` with the file, the line and the cause.
Tile parseTile(std::string_view text, std::string_view fileName = {});

} // namespace tilewright
