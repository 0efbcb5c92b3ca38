#include "tilewright/formats/text/road_art.hpp"

namespace tilewright {
namespace {

bool isRoad(char glyph) { return glyph == 'o' || glyph == '+' || glyph == '-' || glyph == '|'; }

bool isLooseEnd(const Picture& picture, const Grid& grid, Point at) {
  int links = 0;
  for (const Point step : sideSteps) {
    const Point next = at + step;
    const char across = step.x == 0 ? '-' : '|';
    if (grid.contains(next) && isRoad(picture[next]) && picture[next] != across) ++links;
  }
  return links == 1;
}

} // namespace

bool isRoadArt(const Picture& picture) {
  if (!picture.hasAny("o") || !picture.hasAny("-|") || picture.hasAny(" ")) return false;
  return picture.hasAny(".") || picture.width == 1 || picture.height == 1;
}

Level readRoadArt(const Picture& picture) {
  Level level(filledGrid(picture.width, picture.height, Ground));
  std::vector<Point> ends;
  for (int index = 0; index < level.cellCount(); ++index) {
    const char glyph = picture.glyphs[index];
    if (glyph == '~') level.cells[index] = Masked;
    if (isRoad(glyph)) level.cells[index] = Floor;
    if (glyph == 'o' && isLooseEnd(picture, level, level.pointAt(index))) {
      ends.push_back(level.pointAt(index));
    }
  }
  // With several routes, the picture does not say which ends belong together.
  if (ends.size() == 2) {
    const bool secondIsStart = ends[1].x == 0 && ends[0].x > 0;
    level.start = ends[secondIsStart ? 1 : 0];
    level.exit = ends[secondIsStart ? 0 : 1];
  }
  return level;
}

} // namespace tilewright
