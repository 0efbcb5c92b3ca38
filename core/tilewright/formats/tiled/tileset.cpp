#include "tilewright/formats/tiled/tileset.hpp"

#include "tilewright/formats/tiled/tile_art.hpp"

namespace tilewright {

std::optional<Cell> atlas::cellOf(int tile) {
  if (tile <= Ground) return static_cast<Cell>(tile);
  if (tile <= verticalBridge || (tile >= firstRoad && tile < firstWall)) return Floor;
  if (tile >= firstWall && tile < firstWall + blobTileCount) return Wall;
  if (tile >= firstWater && tile < firstWater + blobTileCount) return Masked;
  return std::nullopt;
}

std::string atlas::fileName(int tileSize) { return say("tilewright-tiles-", tileSize, ".png"); }

void TilesetOptions::declare(OptionVisitor& option) {
  option(cellSize, {.name = "cellSize",
                    .help = "Pixels a tile, as given to format.",
                    .min = minTileSize,
                    .max = maxTileSize});
}

TilesetImage tileset(const TilesetOptions& options) {
  checkOptions(options);
  const int size = options.cellSize;
  TilesetImage image{atlas::fileName(size), atlas::columns * size, atlas::rows * size};
  image.pixels.resize(std::size_t{4} * image.width * image.height);
  const float pixel = atlas::tileUnits / static_cast<float>(size);
  const auto middleOf = [&](int at) { return (static_cast<float>(at % size) + 0.5F) * pixel; };
  std::uint8_t* next = image.pixels.data();
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x, next += 4) {
      const int tile = y / size * atlas::columns + x / size;
      if (!atlas::cellOf(tile)) continue;
      const std::uint32_t colour = atlas::colourAt(tile, {middleOf(x), middleOf(y), pixel});
      next[0] = static_cast<std::uint8_t>(colour >> 16U);
      next[1] = static_cast<std::uint8_t>(colour >> 8U);
      next[2] = static_cast<std::uint8_t>(colour);
      next[3] = 0xFF;
    }
  }
  return image;
}

} // namespace tilewright
