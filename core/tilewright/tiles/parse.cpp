#include "tilewright/tiles/parse.hpp"

#include "tilewright/base/text_file.hpp"
#include "tilewright/tiles/tile_text.hpp"

#include <algorithm>

namespace tilewright {
namespace {

bool isDashes(std::string_view line) {
  line = trimEnd(line);
  return line.size() >= 3 && line.find_first_not_of('-') == std::string_view::npos;
}

/// The number of the first line that is not blank; one past the last if all are.
int firstFilledLine(const TileText& text) {
  int number = 1;
  while (number <= text.lastLine() && trim(text.line(number)).empty()) ++number;
  return number;
}

/// A NUL is the mark of UTF-16.
void checkEncoding(const TileText& text) {
  for (int number = 1; number <= text.lastLine(); ++number) {
    const std::string_view line = text.line(number);
    if (line.find('\0') != std::string_view::npos || !isUtf8(line)) {
      text.fail(number, "this is not UTF-8 text. Save the file with the encoding UTF-8.");
    }
  }
}

void findFrontMatter(TileText& text) {
  text.opening = firstFilledLine(text);
  if (text.opening > text.lastLine()) text.fail(1, "the file is empty; a tile starts with ---.");
  if (!isDashes(trim(text.line(text.opening)))) {
    text.fail(text.opening, "the opening --- is missing; a tile starts with a line of ---.");
  }
  for (text.closing = text.opening + 1; text.closing <= text.lastLine(); ++text.closing) {
    if (isDashes(text.line(text.closing))) return;
  }
  text.fail(text.opening, "the closing --- is missing; the front matter that opens here needs a "
                          "line of --- between it and the art.");
}

} // namespace

bool isTileFile(std::string_view text) {
  // Dropping NULs lets a tile that was saved as UTF-16 be reported rather than passed over.
  std::string start(text.substr(0, maxTileBytes));
  const bool wide = std::erase(start, '\0') > 0;
  const TileText file{{}, splitLines(start)};
  const int first = firstFilledLine(file);
  if (first > file.lastLine()) return false;
  const std::string_view line = trim(file.line(first));
  if (isDashes(line) || (wide && line.ends_with("---"))) return true;
  for (const std::string_view other : file.lines) {
    if (other.starts_with("```") || other.starts_with("~~~")) break;
    if (trimEnd(other) == "path:") return true;
  }
  return false;
}

Tile parseTile(std::string_view text, std::string_view fileName) {
  if (text.size() > maxTileBytes) failPastLimit(fileName, "tile", maxTileBytes / 1024, "KiB");
  TileText source{fileName, splitLines(text)};
  checkEncoding(source);
  findFrontMatter(source);
  Tile tile = readFrontMatter(source);
  readBody(source, tile);
  if (!fileName.empty()) tile.file = fileName;
  return completeTile(std::move(tile));
}

} // namespace tilewright
