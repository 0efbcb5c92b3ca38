#include "tilewright/formats/text/text_writer.hpp"

#include "tilewright/formats/drawing/style.hpp"
#include "tilewright/formats/solution.hpp"
#include "tilewright/formats/text/glyphs.hpp"

namespace tilewright {
namespace {

std::string writeArt(const std::vector<std::string>& rows) {
  std::string out;
  for (const std::string& row : rows) out.append(row).push_back('\n');
  return out;
}

std::size_t letterOf(const Marker& marker) {
  return (static_cast<unsigned>(marker.id) - 1U) % glyphs::keys.size();
}

/// The character for a cell, in text that has a line break after each row.
char& glyphAt(std::string& text, const Grid& grid, Point at) {
  return text[grid.indexOf(at) + at.y];
}

/// Only a letter that shows in both its cases reads back as a key and its lock.
void addKeysAndLocks(std::string& text, const Level& level) {
  std::array<bool, glyphs::keys.size()> hasKey{};
  std::array<bool, glyphs::keys.size()> hasLock{};
  for (const Marker& marker : level.markers) {
    if (marker.at() == level.start || marker.at() == level.exit) continue;
    if (marker.kind == "key") hasKey[letterOf(marker)] = true;
    if (marker.kind == "lock") hasLock[letterOf(marker)] = true;
  }
  for (const Marker& marker : level.markers) {
    const std::size_t letter = letterOf(marker);
    if (!hasKey[letter] || !hasLock[letter]) continue;
    if (marker.kind == "key") glyphAt(text, level, marker.at()) = glyphs::keys[letter];
    if (marker.kind == "lock") glyphAt(text, level, marker.at()) = glyphs::locks[letter];
  }
}

} // namespace

std::string writeText(const Level& level, const FormatOptions& options) {
  const std::vector<Point> solution = solutionToShow(level, options);
  if (level.art && solution.empty() && isAllRoad(level)) return writeArt(*level.art);

  const int width = level.width;
  std::string out(level.cells.size() + level.height, '\n');
  for (int y = 0; y < level.height; ++y) {
    const std::uint8_t* from = &level.cells[level.indexOf({0, y})];
    char* to = &glyphAt(out, level, {0, y});
    for (int x = 0; x < width; ++x) to[x] = glyphs::cells[from[x]];
  }
  for (const Point at : solution) {
    if (level[at] == Floor) glyphAt(out, level, at) = glyphs::solution;
  }
  addKeysAndLocks(out, level);
  if (level.exit) glyphAt(out, level, *level.exit) = glyphs::exit;
  if (level.start) glyphAt(out, level, *level.start) = glyphs::start;
  return out;
}

} // namespace tilewright
