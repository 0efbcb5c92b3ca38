#pragma once

#include "tilewright/tiles/tile.hpp"

namespace tilewright {

struct TileFile {
  std::string name{};
  std::string text{};

  static void fields(auto& self, auto& field) {
    field("name", self.name);
    field("text", self.text);
  }
};

/// A folder's worth of files, each named after its tile's `file` or else its title. The names are
/// safe on every system and differ in more than letter case. Their name order is the list's order,
/// so the folder gives the list's levels; they are numbered where that takes it.
std::vector<TileFile> tileFiles(const std::vector<Tile>& tiles);

} // namespace tilewright
