#include "tilewright/tiles/files.hpp"

#include "tilewright/tiles/format.hpp"
#include "tilewright/tiles/tile_text.hpp"

#include <algorithm>

namespace tilewright {
namespace {

constexpr std::size_t longestStem = 80;

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

/// Letters of any script, digits and "_". U+0080 to U+00BF and U+2000 to U+2FFF hold the spaces,
/// signs and invisible marks that could disguise a name.
bool isSafe(std::string_view glyph) {
  const auto lead = static_cast<unsigned char>(glyph[0]);
  if (lead >= 0x80) return lead >= 0xC3 && lead <= 0xED && lead != 0xE2;
  return ((lead | 0x20U) >= 'a' && (lead | 0x20U) <= 'z') || isDigit(glyph[0]) || lead == '_';
}

bool isWindowsDevice(const std::string& stem) {
  const std::string name = lowerCase(stem);
  const bool port =
      name.size() == 4 && isDigit(name[3]) && (name.starts_with("com") || name.starts_with("lpt"));
  return port || name == "con" || name == "prn" || name == "aux" || name == "nul";
}

std::string stemOf(const Tile& tile) {
  std::string stem;
  const std::string source = tile.file ? titleFromFileName(*tile.file) : tile.title;
  for (const std::string_view glyph : splitGlyphs(source)) {
    if (stem.size() + glyph.size() > longestStem) break;
    if (isSafe(glyph)) {
      stem += glyph;
    } else if (!stem.empty() && stem.back() != '-') {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  if (stem.empty()) return "tile";
  return isWindowsDevice(stem) ? say(stem, "-tile") : stem;
}

/// File systems fold the case and accents of other scripts in ways of their own, so every run of
/// such letters counts as the same.
std::string folded(std::string_view name) {
  std::string out;
  for (const std::string_view glyph : splitGlyphs(name)) {
    if (glyph.size() == 1) {
      out += lowerCase(glyph);
    } else if (!out.ends_with('*')) {
      out += '*';
    }
  }
  return out;
}

bool needNumbers(const std::vector<TileFile>& files) {
  std::vector<std::string> taken;
  for (std::size_t i = 0; i < files.size(); ++i) {
    std::string name = folded(files[i].name);
    if (i > 0 && files[i].name < files[i - 1].name) return true;
    if (std::ranges::find(taken, name) != taken.end()) return true;
    taken.push_back(std::move(name));
  }
  return false;
}

} // namespace

std::vector<TileFile> tileFiles(const std::vector<Tile>& tiles) {
  if (tiles.size() > maxTilesInSet) {
    throw Error(ErrorCode::Limit,
                say("There are ", tiles.size(), " tiles; the limit is ", maxTilesInSet, '.'));
  }
  std::vector<TileFile> files(tiles.size());
  for (std::size_t i = 0; i < files.size(); ++i) {
    files[i].name = say(stemOf(tiles[i]), ".md");
    files[i].text = formatTile(tiles[i]);
  }
  if (!needNumbers(files)) return files;
  const std::size_t digits = say(files.size()).size();
  for (std::size_t i = 0; i < files.size(); ++i) {
    const std::string number = say(i + 1);
    files[i].name = say(std::string(digits - number.size(), '0'), number, '-', files[i].name);
  }
  return files;
}

} // namespace tilewright
