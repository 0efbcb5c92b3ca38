#pragma once

#include "tilewright/base/read.hpp"
#include "tilewright/base/route.hpp"

namespace tilewright {

inline constexpr int maxTileSide = 64;
inline constexpr std::size_t maxTileBytes = std::size_t{256} * 1024;
inline constexpr std::size_t maxTilesInSet = 1000;
inline constexpr double minTileWeight = 0.001;
inline constexpr double maxTileWeight = 1000;

/// One cell of a tile's path, counted from the top left of the tile's box.
struct TileCell {
  int x = 0;
  int y = 0;
  WaypointType type = WaypointType::Entry;
  /// Its comments and unknown keys, as lines of YAML.
  std::optional<std::string> extra{};

  Point point() const { return {x, y}; }
  bool operator==(const TileCell& other) const = default;

  static void fields(auto& self, auto& field) {
    field("x", self.x);
    field("y", self.y);
    field("type", self.type);
    field("extra", self.extra);
  }
};

/// A piece of path that runs from the left column of its box to the right one.
struct Tile {
  std::string title{};
  std::optional<std::string> file{}; ///< The file that it came from, if that was named.
  int width = 0;
  int height = 0;
  std::vector<TileCell> path{};   ///< In travel order. A crossing's cell is listed twice.
  std::vector<std::string> art{}; ///< A string a row, a glyph a cell, and "." for empty.
  double weight = 1;              ///< How often it is picked, against the others.

  // What a file held besides, kept so that saving loses nothing. No level depends on these.
  std::optional<std::string> preamble{};  ///< Comments and unknown keys above ours, as YAML.
  std::optional<std::string> extra{};     ///< Those among or below ours.
  std::optional<std::string> sizeExtra{}; ///< Those inside `size`.
  std::optional<std::string> notes{};     ///< The Markdown beside the art.

  bool operator==(const Tile& other) const = default;

  static void fields(auto& self, auto& field) {
    field("title", self.title);
    field("file", self.file);
    field("width", self.width);
    field("height", self.height);
    field("path", self.path);
    field("art", self.art, mayOmit);
    field("weight", self.weight, mayOmit);
    field("preamble", self.preamble);
    field("extra", self.extra);
    field("sizeExtra", self.sizeExtra);
    field("notes", self.notes);
  }
};

/// Throws `invalid-input` or `limit`, naming the tile and the first rule that it breaks. Art may be
/// missing or short. Linear in the tile's area.
void checkTile(const Tile& tile);

/// The same tile with its art filled out to `height` rows of `width` glyphs, or derived from the
/// path if it has none. Checks it first. Every tile that this library hands out is complete.
Tile completeTile(Tile tile);

/// Gives a checked and complete tile.
void read(const Value& value, Tile& out, const Place& place);

/// A complete tile with x and y swapped in its size, path, types and art, for vertical travel. Its
/// ENTRY is on the top row, so `checkTile` takes it only once it is transposed back.
Tile transposeTile(Tile tile);

/// The tiles in tiles/, in name order. They are read on the first call.
const std::vector<Tile>& builtInTiles();

} // namespace tilewright
