#include "tilewright/formats/text/text_reader.hpp"

#include "tilewright/base/text_file.hpp"
#include "tilewright/formats/text/glyphs.hpp"
#include "tilewright/formats/text/road_art.hpp"

#include <algorithm>

// People use the same characters for different things: `+` is a door among `#` and a post among
// `-`, and `X` is a wall or marks the spot. So the whole picture decides a legend first.

namespace tilewright {
namespace {

/// What a character means, beyond the five kinds of cell.
enum Meaning : std::uint8_t { Start = Ground + 1, Exit, Key, Lock, Missing, Unknown };

using Legend = std::array<std::uint8_t, 128>;

/// Whether the stars are one thin line from start to exit, as in our own solution.
bool starsAreSolution(const Picture& picture) {
  const auto isOnLine = [&picture](Point at) {
    if (at.x < 0 || at.y < 0 || at.x >= picture.width || at.y >= picture.height) return false;
    const char glyph = picture[at];
    return glyph == glyphs::solution || glyph == glyphs::start || glyph == glyphs::exit;
  };
  for (Point at; at.y < picture.height; ++at.y) {
    for (at.x = 0; at.x < picture.width; ++at.x) {
      if (!isOnLine(at)) continue;
      int neighbours = 0;
      for (const Point step : sideSteps) neighbours += isOnLine(at + step) ? 1 : 0;
      if (neighbours != (picture[at] == glyphs::solution ? 2 : 1)) return false;
    }
  }
  return picture.hasAny("S");
}

/// What stands for wall in a picture that has none of the usual walls.
std::string_view unusualWalls(const Picture& picture) {
  if (picture.hasAny("Xx")) return "Xx";
  // Stars on ground are our own solution to a path level, which has no wall.
  if (picture.hasAny("*") && !picture.hasAny(",") && !starsAreSolution(picture)) return "*";
  return picture.hasAny(". ") ? "Oo" : "";
}

Legend legendFor(const Picture& picture) {
  Legend legend;
  legend.fill(Unknown);
  const auto define = [&legend](std::string_view glyphs, std::uint8_t meaning) {
    for (const unsigned char glyph : glyphs) legend[glyph] = meaning;
  };
  for (std::uint8_t cell = Floor; cell <= Ground; ++cell) {
    define(glyphs::cells.substr(cell, 1), cell);
    legend['0' + cell] = cell;
  }
  define(" -*oO", Floor);
  define("SsAaPp@<", Start);
  define("EeBbFfGgXx>$", Exit);
  define("Ww%", Wall);
  if (picture.hasAny("|")) {
    define("|-+", Wall);
  } else if (!picture.hasAny("#1Ww%")) {
    define(unusualWalls(picture), Wall);
  }
  for (std::size_t i = 0; i < glyphs::keys.size(); ++i) {
    const std::string_view key = glyphs::keys.substr(i, 1);
    const std::string_view lock = glyphs::locks.substr(i, 1);
    if (!picture.hasAny(key) || !picture.hasAny(lock)) continue;
    define(key, Key);
    define(lock, Lock);
  }
  // Where spaces are floor, an editor may have trimmed some from the ends of rows.
  legend[Picture::padding] = picture.hasAny(" ") ? std::uint8_t{Floor} : std::uint8_t{Missing};
  return legend;
}

class TextReader {
public:
  TextReader(const Picture& picture, std::string_view fileName)
      : picture(picture), fileName(fileName),
        level(filledGrid(picture.width, picture.height, Floor)) {}

  Level read() {
    const Legend legend = legendFor(picture);
    refuseUnknownGlyphs(legend);
    std::uint8_t* cell = level.cells.data();
    for (const unsigned char glyph : picture.glyphs) {
      *cell = legend[glyph];
      if (*cell > Ground) {
        *cell = place(*cell, level.pointAt(static_cast<int>(cell - level.cells.data())));
      }
      ++cell;
    }
    return std::move(level);
  }

private:
  [[noreturn]] void fail(Point at, std::string_view cause) const {
    failInFile(fileName, picture.lineNumbers[at.y], cause);
  }

  /// Checked first, or the letters of a text that is no maze would be blamed as second starts.
  void refuseUnknownGlyphs(const Legend& legend) const {
    const auto isUnknown = [&legend](unsigned char glyph) { return legend[glyph] == Unknown; };
    const auto found = std::ranges::find_if(picture.glyphs, isUnknown);
    if (found == picture.glyphs.end()) return;
    const Point at = level.pointAt(static_cast<int>(found - picture.glyphs.begin()));
    fail(at, say(quote(*found == '?' ? picture.firstForeign : say(*found)), " at ", at,
                 " is not part of a maze. Use # for a wall, a space or . for floor, S for the "
                 "start and E for the exit."));
  }

  /// Notes what stands at `at`, and returns the cell under it.
  Cell place(std::uint8_t meaning, Point at) {
    const char glyph = picture[at];
    switch (meaning) {
    case Start: return setEnd(level.start, at, "start");
    case Exit: return setEnd(level.exit, at, "exit");
    case Key: addMarker("key", at, glyphs::keys.find(glyph)); return Floor;
    case Lock: addMarker("lock", at, glyphs::locks.find(glyph)); return Door;
    default: fail(at, say("this row has ", at.x, " cells, but the longest has ", level.width, '.'));
    }
  }

  Cell setEnd(std::optional<Point>& end, Point at, std::string_view name) const {
    if (end) {
      fail(at, say(quote(say(picture[at])), " at ", at, " is a second ", name, ", after ",
                   quote(say(picture[*end])), " at ", *end, '.'));
    }
    end = at;
    return Floor;
  }

  void addMarker(const char* kind, Point at, std::size_t letter) {
    constexpr std::size_t maxMarkers = 100'000;
    if (level.markers.size() == maxMarkers) {
      failInFile(fileName, picture.lineNumbers[at.y],
                 say("the keys and locks are past the limit of ", maxMarkers, '.'),
                 ErrorCode::Limit);
    }
    level.markers.push_back({kind, at.x, at.y, static_cast<int>(letter) + 1});
  }

  const Picture& picture;
  std::string_view fileName;
  Level level;
};

/// The first cell of each gap in the outer wall that holds no start or exit, clockwise from the
/// top left. Empty unless most of the edge is wall.
std::vector<Point> freeGaps(const Level& level) {
  if (level.width < 3 || level.height < 3) return {};
  std::vector<Point> gaps;
  int wallsOverFloors = 0;
  bool inGap = false;
  bool isListed = false;
  Point at;
  for (const Side heading : {east, south, west, north}) {
    for (; level.contains(at + sideSteps[heading]); at = at + sideSteps[heading]) {
      const bool isOpen = isWalkable(level[at]);
      wallsOverFloors += isOpen ? -1 : 1;
      if (isOpen && !inGap) {
        gaps.push_back(at);
        isListed = true;
      }
      if (isListed && (at == level.start || at == level.exit)) {
        gaps.pop_back();
        isListed = false;
      }
      inGap = isOpen;
    }
  }
  if (wallsOverFloors <= 0) gaps.clear();
  return gaps;
}

void takeEndsFromGaps(Level& level) {
  const std::size_t wanted = (level.start ? 0 : 1) + (level.exit ? 0 : 1);
  if (wanted == 0) return;
  const std::vector<Point> gaps = freeGaps(level);
  if (gaps.size() != wanted) return;
  const auto fromTopLeft = [](Point at) { return at.x + at.y; };
  const bool lastIsStart = fromTopLeft(gaps.back()) < fromTopLeft(gaps.front());
  if (!level.start) level.start = lastIsStart ? gaps.back() : gaps.front();
  if (!level.exit) level.exit = lastIsStart ? gaps.front() : gaps.back();
}

} // namespace

Level readText(std::string_view text, std::string_view fileName) {
  if (const std::string_view opening = firstContent(text);
      opening.starts_with("<?xml") || opening.starts_with("<svg ")) {
    failInFile(fileName, 0, "this is a Tiled map or an SVG, which is written but not read.");
  }
  Picture picture = readPicture(artInReport(text), fileName);
  if (isRoadArt(picture)) return readRoadArt(picture, text);
  squeeze(picture);
  Level level = TextReader(picture, fileName).read();
  takeEndsFromGaps(level);
  addSolvedRoad(std::move(picture), level);
  return level;
}

} // namespace tilewright
