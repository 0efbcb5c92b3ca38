// Tells a tile's art from its notes. The body is cut into blocks at blank lines and code fences.
// The art is the first block that suits the tile. A first block that does not suit it is a mistake
// in the art, unless it reads as words.

#include "tilewright/tiles/tile_text.hpp"

#include <algorithm>

namespace tilewright {
namespace {

/// Lines from `first` up to `end`. The rows are those lines without any fence.
struct Block {
  int first = 0;
  int end = 0;
  int firstRow = 0;
  int endRow = 0;
};

bool isFence(std::string_view line) {
  line = trim(line);
  const bool tildes = line.starts_with("~~~") && line.find('.') == std::string_view::npos;
  return line.starts_with("```") || tildes;
}

/// Mostly letters, of any script. "o" is a letter only in company, since it also ends a path.
bool readsAsWords(std::string_view line) {
  int letters = 0;
  int others = 0;
  for (const std::string_view glyph : splitGlyphs(line)) {
    const auto lead = static_cast<unsigned char>(glyph[0]);
    const bool ascii = (lead | 0x20U) >= 'a' && (lead | 0x20U) <= 'z';
    const bool otherScript = lead >= 0xC3 && lead <= 0xED && lead != 0xE2;
    if (lead == ' ' || lead == 'o') continue;
    ++(ascii || otherScript ? letters : others);
  }
  return letters >= 2 && letters > others && line.find("..") != 0;
}

/// The lines from `first` up to the next blank one, but at most `most`.
Block paragraphAt(const TileText& text, int first, int most) {
  int end = first + 1;
  while (end <= text.lastLine() && end - first < most && !trim(text.line(end)).empty()) ++end;
  return {first, end, first, end};
}

Block blockAt(const TileText& text, int first, const Tile& tile) {
  if (isFence(text.line(first))) {
    int fence = first + 1;
    while (fence <= text.lastLine() && !isFence(text.line(fence))) ++fence;
    return {first, std::min(fence, text.lastLine()) + 1, first + 1, fence};
  }
  const Block whole = paragraphAt(text, first, text.lastLine());
  const int afterArt = first + tile.height;
  const bool notesFollow = afterArt < whole.end && readsAsWords(text.line(afterArt));
  return notesFollow ? paragraphAt(text, first, tile.height) : whole;
}

/// Makes the block the tile's art, and says what is wrong with that.
std::optional<TileFault> tryArt(const TileText& text, const Block& block, Tile& tile) {
  tile.art.clear();
  std::size_t indent = maxTileBytes;
  for (int number = block.firstRow; number < block.endRow; ++number) {
    const std::string_view row = trimEnd(text.line(number));
    if (!row.empty() || !tile.art.empty() || block.endRow - number <= tile.height) {
      tile.art.emplace_back(row);
    }
    indent = std::min(indent, row.find_first_not_of(" \t"));
  }
  while (!tile.art.empty() && tile.art.back().empty()) tile.art.pop_back();
  // The ENTRY is in the first column, so an indent that all rows share is never part of the art.
  for (std::string& row : tile.art) row.erase(0, indent);
  return findArtFault(tile);
}

/// A full rectangle at the top is art even if a row of it looks like a fence or like words.
bool isExactArt(const TileText& text, const Block& block, Tile& tile) {
  for (int number = block.first; number < block.end; ++number) {
    const std::size_t glyphs = countGlyphs(trimEnd(text.line(number)));
    if (glyphs != static_cast<std::size_t>(tile.width)) return false;
  }
  return block.end - block.first == tile.height && !tryArt(text, block, tile);
}

Block findArt(const TileText& text, Tile& tile) {
  bool atTop = true;
  for (int number = text.closing + 1; number <= text.lastLine();) {
    if (trim(text.line(number)).empty()) {
      ++number;
      continue;
    }
    if (atTop) {
      const Block paragraph = paragraphAt(text, number, text.lastLine());
      if (isExactArt(text, paragraph, tile)) return paragraph;
    }
    if (!isFence(text.line(number)) && readsAsWords(text.line(number))) {
      const Block words = paragraphAt(text, number, tile.height + 1);
      if (isExactArt(text, words, tile)) return words;
      atTop = false;
      ++number;
      continue;
    }
    const Block block = blockAt(text, number, tile);
    const auto fault = tryArt(text, block, tile);
    if (!fault) return block;
    const bool hasArtsHeight = block.endRow - block.firstRow == tile.height;
    if (atTop || (hasArtsHeight && tile.art.front().starts_with('.'))) {
      text.fail(block.firstRow + static_cast<int>(fault->index), fault->cause, fault->code);
    }
    number = block.end;
  }
  tile.art.clear();
  return {};
}

} // namespace

void readBody(const TileText& text, Tile& tile) {
  const Block art = findArt(text, tile);
  for (int number = text.closing + 1; number <= text.lastLine(); ++number) {
    if (number < art.first || number >= art.end) keepLine(tile.notes, text.line(number));
  }
  finishKept(tile.notes);
}

} // namespace tilewright
