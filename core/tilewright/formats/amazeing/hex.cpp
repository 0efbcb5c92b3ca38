#include "tilewright/formats/amazeing/hex.hpp"

#include "tilewright/base/text_file.hpp"
#include "tilewright/formats/amazeing/hex_file.hpp"
#include "tilewright/formats/amazeing/syntax.hpp"
#include "tilewright/search/find_path.hpp"

namespace tilewright {
namespace {

using namespace amazeing;
using namespace maze;

[[noreturn]] void refuseLevel(std::string_view reason) {
  throw Error(ErrorCode::InvalidInput, say("The hex format holds only mazes, and ", reason),
              "format");
}

void checkMazeLayout(const Level& level) {
  if (level.width < 3 || level.height < 3 || level.width % 2 == 0 || level.height % 2 == 0) {
    refuseLevel(say("their sides are odd and at least 3. This level is ", level.width, " x ",
                    level.height, '.'));
  }
  for (Point post; post.y < level.height; post.y += 2) {
    for (post.x = 0; post.x < level.width; post.x += 2) {
      if (isWalkable(level[post])) refuseLevel(say("a maze has a wall at ", post, '.'));
    }
  }
  for (const std::optional<Point>& end : {level.start, level.exit}) {
    if (end && end->x % 2 == 1 && end->y % 2 == 1 && isWalkable(level[*end])) continue;
    refuseLevel("needs a start and an exit on open maze cells, whose x and y are odd.");
  }
}

char digitAt(const Level& level, Point at) {
  Sides closed = 0;
  for (Side side = north; side <= west; ++side) {
    if (!isWalkable(level[at + sideSteps[side]])) closed |= only(side);
  }
  if (closed != allSides && !isWalkable(level[at])) {
    refuseLevel(say("cannot tell of an opening into the wall at ", at, '.'));
  }
  return "0123456789ABCDEF"[closed];
}

std::string lettersAlong(const std::vector<Point>& points) {
  std::string letters;
  for (std::size_t i = 1; i < points.size(); i += 2) {
    Side side = north;
    while (points[i - 1] + sideSteps[side] != points[i]) ++side;
    letters += pathLetters[side];
  }
  return letters;
}

std::string_view lineAround(std::string_view text, std::size_t position) {
  return trim(firstLine(text.substr(text.find_last_of("\r\n", position) + 1)));
}

} // namespace

bool looksLikeHex(std::string_view text) {
  constexpr std::size_t none = std::string_view::npos;
  constexpr std::string_view hexDigits = "0123456789ABCDEFabcdef";
  text = firstContent(text).substr(0, maxHexBytes);
  const std::string_view firstRow = trimEnd(firstLine(text));
  if (firstRow.find_first_of(hexDigits) != 0 || firstRow.find(',') != none) return false;
  const std::size_t comma = text.find(',');
  if (comma != none && parsePoint(lineAround(text, comma))) return true;
  // With no entry line to go by, the first cell must have the walls of a top left corner.
  return firstRow.find_first_not_of(hexDigits) == none && firstRow.find_first_of("9BDFbdf") == 0;
}

Level readHex(std::string_view text, std::string_view fileName) {
  const HexFile file = parseHexFile(text, fileName);
  for (Point cell; cell.y < file.lattice.rows; ++cell.y) {
    for (cell.x = 0; cell.x < file.lattice.columns; ++cell.x) {
      for (Side side = north; side <= west; ++side) {
        if (!file.isOpenOnOneSide(cell, side)) continue;
        failInFile(fileName, file.rowLines[cell.y], file.describeDisagreement(cell, side));
      }
    }
  }
  Level level(expand(file.lattice));
  if (file.entry) level.start = toLevel(file.entry->cell);
  if (file.exit) level.exit = toLevel(file.exit->cell);
  return level;
}

std::string writeHex(const Level& level) {
  checkLevel(level);
  checkMazeLayout(level);
  std::string text;
  for (int y = 1; y < level.height; y += 2) {
    for (int x = 1; x < level.width; x += 2) text += digitAt(level, {x, y});
    text += '\n';
  }
  const Point entry = toMaze(*level.start);
  const Point exit = toMaze(*level.exit);
  text += say('\n', entry.x, ',', entry.y, '\n', exit.x, ',', exit.y, '\n');
  if (const auto path = findPath(level, *level.start, *level.exit)) {
    text += say(lettersAlong(path->points), '\n');
  }
  return text;
}

} // namespace tilewright
