#pragma once

// Our own tileset. Its layout is a promise, as people repaint it.

#include "tilewright/formats/autotile.hpp"
#include "tilewright/formats/format_options.hpp"

namespace tilewright {

namespace atlas {

inline constexpr int columns = 8;
inline constexpr int rows = 15;
// The first five tiles are the kinds of cell, by value.
inline constexpr int horizontalBridge = 5;
inline constexpr int verticalBridge = 6;
inline constexpr int firstRoad = 8;   ///< Sixteen, by the sides joined: N 1, E 2, S 4, W 8.
inline constexpr int firstWall = 24;  ///< In the order of `blobMasks`.
inline constexpr int firstWater = 72; ///< Likewise.

/// The kind of cell that a tile shows; nothing for a place that is left empty.
std::optional<Cell> cellOf(int tile);

std::string fileName(int tileSize);

} // namespace atlas

struct TilesetOptions {
  int cellSize = defaultTileSize;

  void declare(OptionVisitor& option);
};

struct TilesetImage {
  std::string fileName{}; ///< What maps of this cell size call the PNG.
  int width = 0;
  int height = 0;
  Bytes pixels{}; ///< Red, green, blue and alpha, row by row.

  static void fields(auto& self, auto& field) {
    field("fileName", self.fileName);
    field("width", self.width);
    field("height", self.height);
    field("pixels", self.pixels);
  }
};

/// The picture that "tmj" and "tmx" maps refer to.
TilesetImage tileset(const TilesetOptions& options = {});

} // namespace tilewright
