#pragma once

#include "tilewright/tiles/tile.hpp"

namespace tilewright {

inline constexpr std::string_view emptyGlyph = ".";

/// A tile's art, cell by cell. It borrows its glyphs, from the tile and from whoever sets one.
class ArtGrid {
public:
  ArtGrid(int width, int height);
  /// Spaces and cells that the art does not reach are empty.
  explicit ArtGrid(const Tile& tile);

  std::string_view& at(Point cell) { return glyphs[indexOf(cell)]; }
  std::string_view at(Point cell) const { return glyphs[indexOf(cell)]; }
  std::vector<std::string> rows() const;

private:
  std::size_t indexOf(Point cell) const {
    return static_cast<std::size_t>(cell.y) * width + static_cast<std::size_t>(cell.x);
  }

  std::size_t width;
  std::vector<std::string_view> glyphs;
};

enum class ArtStyle { Ascii, Box };

/// Box if any cell of the path is drawn with a box-drawing line.
ArtStyle styleOf(const Tile& tile);

/// Draws the path over whatever is there. At a crossing the later strand is on top.
void drawPath(ArtGrid& art, const std::vector<TileCell>& path, ArtStyle style);

enum class Mirror { LeftRight, UpDown, Diagonal };

/// The art of a complete tile in a mirror. Lines, corners and arrows turn with it.
std::vector<std::string> mirrorArt(const Tile& tile, Mirror mirror);

} // namespace tilewright
