#pragma once

// The rules of a tile, stated once for files, objects and strokes.

#include "tilewright/tiles/tile.hpp"

namespace tilewright {

/// False too for text with U+FFFD, which a decoder leaves in place of bytes that are not UTF-8.
bool isUtf8(std::string_view text);

/// A broken rule, and where a file's reader should point.
struct TileFault {
  enum class Part { Title, Size, Weight, Path, CellPlace, CellType, Art };

  Part part = Part::Path;
  std::size_t index = 0; ///< Of the path's cell or the art's row.
  std::string cause{};
  ErrorCode code = ErrorCode::InvalidInput;
};

/// The first fault in anything but the art.
std::optional<TileFault> findShapeFault(const Tile& tile);

/// The first fault in the art of a tile whose shape is sound.
std::optional<TileFault> findArtFault(const Tile& tile);

/// The straight or corner at `cell` that joins two different neighbours of it.
WaypointType typeBetween(Point before, Point cell, Point after);

/// Sets every type from the cells' places. A crossing becomes two straights, unless it is CROSS.
void inferTypes(std::vector<TileCell>& path);

} // namespace tilewright
