#include "tilewright/formats/text/text_writer.hpp"

#include "tilewright/formats/drawing/style.hpp"
#include "tilewright/formats/text/glyphs.hpp"

namespace tilewright {
namespace {

std::string writeArt(const std::vector<std::string>& rows) {
  std::string out;
  for (const std::string& row : rows) out.append(row).push_back('\n');
  return out;
}

char letterFor(std::string_view letters, int id) {
  return letters[static_cast<unsigned>(id) % letters.size()];
}

} // namespace

std::string writeText(const Level& level, const FormatOptions& options) {
  if (level.art && !options.solution && isAllRoad(level)) return writeArt(*level.art);

  const int width = level.width;
  std::string out(level.cells.size() + level.height, '\n');
  const auto glyphAt = [&](Point at) -> char& { return out[level.indexOf(at) + at.y]; };
  for (int y = 0; y < level.height; ++y) {
    const std::uint8_t* from = &level.cells[level.indexOf({0, y})];
    char* to = &glyphAt({0, y});
    for (int x = 0; x < width; ++x) to[x] = glyphs::cells[from[x]];
  }
  for (const Marker& marker : level.markers) {
    if (marker.kind == "key") glyphAt(marker.at()) = letterFor(glyphs::keys, marker.id);
    if (marker.kind == "lock") glyphAt(marker.at()) = letterFor(glyphs::locks, marker.id);
  }
  if (level.exit) glyphAt(*level.exit) = glyphs::exit;
  if (level.start) glyphAt(*level.start) = glyphs::start;
  return out;
}

} // namespace tilewright
