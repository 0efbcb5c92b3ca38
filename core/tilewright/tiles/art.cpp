#include "tilewright/tiles/art.hpp"

#include "tilewright/tiles/rules.hpp"

#include <algorithm>

namespace tilewright {
namespace {

// In the order of WaypointType, without CROSS.
constexpr std::array<std::string_view, 8> asciiGlyphs{"o", "o", "-", "|", "+", "+", "+", "+"};
constexpr std::array<std::string_view, 8> boxGlyphs{"●", "●", "─", "│", "┘", "└", "┐", "┌"};

/// For each Mirror, pairs of glyphs that are each other's image.
constexpr std::array<std::string_view, 3> mirroredPairs{
    "┌┐└┘├┤╭╮╰╯┏┓┗┛┣┫╔╗╚╝╠╣/\\╱╲←→◀▶",
    "┌└┐┘┬┴╭╰╮╯┏┗┓┛┳┻╔╚╗╝╦╩/\\╱╲↑↓▲▼",
    "-|─│┐└├┬┤┴╮╰━┃┓┗┣┳┫┻═║╗╚╠╦╣╩┄┆╌╎←↑→↓◀▲▶▼",
};

/// Arrows on the path. Beside it they are more likely mountains, birds or letters, and stay.
/// A left-right mirror also reverses the order of travel, so it is the upright arrows that turn.
constexpr std::array<std::string_view, 3> mirroredArrows{"^v", "^v", "<^>v"};

std::string_view imageOf(std::string_view glyph, const std::vector<std::string_view>& pairs) {
  const auto at = static_cast<std::size_t>(std::ranges::find(pairs, glyph) - pairs.begin());
  return at < pairs.size() ? pairs[at ^ 1U] : glyph;
}

} // namespace

ArtGrid::ArtGrid(int width, int height)
    : width(static_cast<std::size_t>(width)),
      glyphs(this->width * static_cast<std::size_t>(height), emptyGlyph) {}

ArtGrid::ArtGrid(const Tile& tile) : ArtGrid(tile.width, tile.height) {
  for (std::size_t y = 0; y < tile.art.size(); ++y) {
    std::size_t index = y * width;
    for (const std::string_view glyph : splitGlyphs(tile.art[y])) {
      glyphs[index++] = glyph == " " || glyph == "\xC2\xA0" ? emptyGlyph : glyph;
    }
  }
}

std::vector<std::string> ArtGrid::rows() const {
  std::vector<std::string> rows(glyphs.size() / width);
  const std::string_view* first = glyphs.data();
  for (std::string& row : rows) {
    // Sized once, as appending a glyph at a time would take most of a tall level's time.
    const std::span inRow(first, width);
    std::size_t size = 0;
    for (const std::string_view glyph : inRow) size += glyph.size();
    row.resize(size);
    char* out = row.data();
    for (const std::string_view glyph : inRow) {
      for (const char byte : glyph) *out++ = byte;
    }
    first += width;
  }
  return rows;
}

ArtStyle styleOf(const Tile& tile) {
  const ArtGrid art(tile);
  for (const TileCell& cell : tile.path) {
    if (std::ranges::find(boxGlyphs, art.at(cell.point())) != boxGlyphs.end()) return ArtStyle::Box;
  }
  return ArtStyle::Ascii;
}

void drawPath(ArtGrid& art, const std::vector<TileCell>& path, ArtStyle style) {
  const auto& glyphs = style == ArtStyle::Box ? boxGlyphs : asciiGlyphs;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const WaypointType type =
        path[i].type == WaypointType::Cross
            ? typeBetween(path[i - 1].point(), path[i].point(), path[i + 1].point())
            : path[i].type;
    art.at(path[i].point()) = glyphs[static_cast<std::size_t>(type)];
  }
}

std::vector<std::string> mirrorArt(const Tile& tile, Mirror mirror) {
  const auto placeOf = [&](Point cell) -> Point {
    if (mirror == Mirror::LeftRight) return {tile.width - 1 - cell.x, cell.y};
    if (mirror == Mirror::UpDown) return {cell.x, tile.height - 1 - cell.y};
    return {cell.y, cell.x};
  };
  const auto pairs = splitGlyphs(mirroredPairs[static_cast<std::size_t>(mirror)]);
  const auto arrows = splitGlyphs(mirroredArrows[static_cast<std::size_t>(mirror)]);
  const ArtGrid source(tile);
  ArtGrid image = mirror == Mirror::Diagonal ? ArtGrid(tile.height, tile.width)
                                             : ArtGrid(tile.width, tile.height);
  for (int y = 0; y < tile.height; ++y) {
    for (int x = 0; x < tile.width; ++x) {
      const std::string_view glyph = source.at({x, y});
      if (glyph != emptyGlyph) image.at(placeOf({x, y})) = imageOf(glyph, pairs);
    }
  }
  for (const TileCell& cell : tile.path) {
    const std::string_view glyph = source.at(cell.point());
    const std::string_view arrow = imageOf(glyph, arrows);
    if (arrow != glyph) image.at(placeOf(cell.point())) = arrow;
  }
  return image.rows();
}

} // namespace tilewright
