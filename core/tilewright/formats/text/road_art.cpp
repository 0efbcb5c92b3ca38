#include "tilewright/formats/text/road_art.hpp"

#include "tilewright/base/say.hpp"
#include "tilewright/base/text_file.hpp"

#include <algorithm>

namespace tilewright {
namespace {

bool isRoad(char glyph) { return glyph == 'o' || glyph == '+' || glyph == '-' || glyph == '|'; }

/// The line that runs along a step.
char lineAlong(Point step) { return step.x == 0 ? '|' : '-'; }

class RoadFollower {
public:
  RoadFollower(const Picture& picture, const Grid& grid)
      : picture(picture), grid(grid), visits(grid.cells.size()) {}

  bool isLooseEnd(Point at) const {
    return std::ranges::count_if(sideSteps, [&](Point step) { return appeal(at, step) > 0; }) == 1;
  }

  /// Goes the likeliest way at each cell, and gives the points only if they cover all the road.
  std::vector<Point> follow(Point start, Point exit) {
    std::vector<Point> points{start};
    Point heading;
    for (Point at = start; at != exit; points.push_back(at)) {
      const bool mayTurn = visits[grid.indexOf(at)]++ == 0 && !isLine(at);
      if (mayTurn) heading = likeliestStep(at, heading);
      at = at + heading;
      if (heading == Point{} || !isRoadAt(at) || visits[grid.indexOf(at)] == 2) return {};
    }
    ++visits[grid.indexOf(exit)];
    for (int index = 0; index < grid.cellCount(); ++index) {
      if (grid.cells[index] == Floor && visits[index] == 0) return {};
    }
    return points;
  }

private:
  bool isRoadAt(Point at) const { return grid.contains(at) && isRoad(picture[at]); }
  bool isLine(Point at) const { return picture[at] == '-' || picture[at] == '|'; }

  /// 3 for a line that points here, 2 for a new corner or joint, 1 for a road to cross, else 0.
  int appeal(Point at, Point step) const {
    const Point next = at + step;
    if (!isRoadAt(next)) return 0;
    if (picture[next] == lineAlong(step)) return 3;
    if (!isLine(next) && visits[grid.indexOf(next)] == 0) return 2;
    return isRoadAt(next + step) ? 1 : 0;
  }

  /// Of equals, straight on.
  Point likeliestStep(Point at, Point heading) const {
    Point best;
    int bestScore = 1;
    for (const Point step : sideSteps) {
      const int score = 2 * appeal(at, step) + (step == heading ? 1 : 0);
      if (step + heading == Point{} || score <= bestScore) continue;
      best = step;
      bestScore = score;
    }
    return best;
  }

  const Picture& picture;
  const Grid& grid;
  Bytes visits;
};

/// The joints that can end a route, from the top. Three stand for any more.
std::vector<Point> looseEnds(const Picture& picture, const Grid& grid, const RoadFollower& roads) {
  std::vector<Point> ends;
  for (int index = 0; index < grid.cellCount() && ends.size() <= 2; ++index) {
    const Point at = grid.pointAt(index);
    if (picture[at] == 'o' && roads.isLooseEnd(at)) ends.push_back(at);
  }
  return ends;
}

/// A report says where travel begins. Art alone is taken to run from the left, or else the top.
bool beginsAtLower(Point upper, Point lower, const Grid& grid, std::string_view text) {
  if (const std::size_t list = text.find("Path waypoints"); list != std::string_view::npos) {
    return text.find(say(lower), list) == text.find('(', list);
  }
  const bool runsDown = upper.y == 0 && lower.y == grid.height - 1 && upper.x < grid.width - 1;
  return lower.x == 0 && !runsDown;
}

/// Every road starts with a joint on the edge, and ends with another.
bool hasJointsOfRoad(const Picture& picture) {
  int joints = 0;
  bool isOneOnEdge = false;
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      if (picture[{x, y}] != 'o') continue;
      ++joints;
      isOneOnEdge |= x == 0 || y == 0 || x == picture.width - 1 || y == picture.height - 1;
    }
  }
  return joints >= 2 && isOneOnEdge;
}

} // namespace

std::string_view artInReport(std::string_view text) {
  constexpr std::string_view opening = "Solution found!";
  if (!firstContent(text).starts_with("Configuration:")) return text;
  const std::size_t begin = text.find(opening);
  if (begin == std::string_view::npos) return text;
  text.remove_prefix(begin + opening.size());
  return text.substr(0, text.find("Tiles used"));
}

bool isRoadArt(const Picture& picture) {
  if (!picture.hasAny("o") || picture.hasAny(" ")) return false;
  // Decorations could be a maze's walls, so with those a line must show too.
  if (!picture.hasAny("-|") && !picture.hasOnly(".~o+")) return false;
  const bool hasGround = picture.hasAny(".") || picture.width == 1 || picture.height == 1;
  return hasGround && hasJointsOfRoad(picture);
}

Level readRoadArt(const Picture& picture, std::string_view text) {
  Level level(filledGrid(picture.width, picture.height, Ground));
  for (int index = 0; index < level.cellCount(); ++index) {
    if (picture.glyphs[index] == '~') level.cells[index] = Masked;
    if (isRoad(picture.glyphs[index])) level.cells[index] = Floor;
  }
  RoadFollower roads(picture, level);
  std::vector<Point> ends = looseEnds(picture, level, roads);
  // With several routes, the picture does not say which ends belong together.
  if (ends.size() != 2) return level;
  if (beginsAtLower(ends[0], ends[1], level, text)) std::swap(ends[0], ends[1]);
  level.start = ends[0];
  level.exit = ends[1];
  std::vector<Point> points = roads.follow(ends[0], ends[1]);
  if (!points.empty()) level.routes.push_back({.points = std::move(points)});
  return level;
}

void addSolvedRoad(Picture picture, Level& level) {
  if (!level.start || !level.exit || !picture.hasAny(",") || !picture.hasOnly(",~*SE")) return;
  for (int index = 0; index < level.cellCount(); ++index) {
    if (level.cells[index] == Floor) picture.glyphs[index] = '+';
  }
  std::vector<Point> points = RoadFollower(picture, level).follow(*level.start, *level.exit);
  if (!points.empty()) level.routes.push_back({.points = std::move(points)});
}

} // namespace tilewright
