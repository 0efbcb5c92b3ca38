#pragma once

#include "tilewright/tiles/tile_text.hpp"
#include "tilewright/tiles/yaml.hpp"

namespace tilewright {

/// The maps of a sound tile's front matter.
struct TileYaml {
  const YamlNode& root;
  const std::vector<YamlNode>& cells;
  const YamlNode& size;
};

/// Stores the comments and unknown keys in the tile, each with the part that it stood beside.
void keepForeignYaml(const TileText& text, const TileYaml& yaml, Tile& tile);

} // namespace tilewright
