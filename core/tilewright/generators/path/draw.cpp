#include "tilewright/generators/path/draw.hpp"

#include "tilewright/base/disjoint_sets.hpp"
#include "tilewright/generators/path/weave.hpp"
#include "tilewright/tiles/art.hpp"

#include <memory>

namespace tilewright::path {
namespace {

constexpr std::string_view maskedGlyph = "~";

/// A tile as it lies in the grid. It stays where it is made, as the level's art borrows from it.
struct Stamp {
  Stamp(const Tile& source, bool vertical)
      : transposed(vertical ? transposeTile(source) : Tile()), tile(vertical ? transposed : source),
        art(tile) {}

  Tile transposed;
  const Tile& tile;
  ArtGrid art;
};

class Painter {
public:
  explicit Painter(Level& level) : level(level), art(level.width, level.height) {
    for (int index = 0; index < level.cellCount(); ++index) {
      if (level.cells[index] == Masked) art.at(level.pointAt(index)) = maskedGlyph;
    }
  }

  void addRoute(const Course& course, const Chain& chain) {
    const Frame& frame = course.frame;
    const std::vector<Move>& moves = course.moves().all;
    auto& made = stamps[frame.vertical() ? 1 : 0];
    made.resize(moves.size());

    Route& route = level.routes.emplace_back();
    route.points = pointsOf(frame, chain);
    route.waypoints.reserve(route.points.size() + chain.size());
    route.tiles.reserve(chain.size());
    for (const Link& link : chain) {
      auto& stamp = made[link.move - moves.data()];
      if (!stamp) stamp = std::make_unique<Stamp>(*link.move->tile, frame.vertical());
      addTile(route, *stamp, course.pointOf(link.from), isBackward(frame.direction));
    }
  }

  /// Shows only the upper strand at each crossing, and gives the finished art.
  std::vector<std::string> finish(const std::vector<Crossing>& crossings) {
    for (const Crossing& crossing : crossings) {
      const bool isAscii = art.at({crossing.x, crossing.y}).size() == 1;
      const WaypointType type =
          crossing.over == Strand::Horizontal ? WaypointType::StraightH : WaypointType::StraightV;
      drawPath(art, {{crossing.x, crossing.y, type}}, isAscii ? ArtStyle::Ascii : ArtStyle::Box);
    }
    return art.rows();
  }

private:
  void addTile(Route& route, const Stamp& stamp, Point joint, bool backward) {
    const Tile& tile = stamp.tile;
    const std::size_t last = tile.path.size() - 1;
    const Point corner = joint - tile.path[backward ? last : 0].point();
    route.tiles.push_back({tile.title, corner.x, corner.y});
    for (std::size_t i = 0; i <= last; ++i) {
      const TileCell& cell = tile.path[backward ? last - i : i];
      const Point at = corner + cell.point();
      // Entry and exit follow the travel, also when that runs against the tile.
      const WaypointType type = i == 0      ? WaypointType::Entry
                                : i == last ? WaypointType::Exit
                                            : cell.type;
      route.waypoints.push_back({at.x, at.y, type, tile.title});
      level[at] = Floor;
      art.at(at) = stamp.art.at(cell.point());
    }
    // Decorations hide neither a route nor the mask.
    for (int y = 0; y < tile.height; ++y) {
      for (int x = 0; x < tile.width; ++x) {
        const std::string_view glyph = stamp.art.at({x, y});
        const Point at = corner + Point{x, y};
        if (level[at] == Ground && glyph != emptyGlyph) art.at(at) = glyph;
      }
    }
  }

  Level& level;
  ArtGrid art;
  std::array<std::vector<std::unique_ptr<Stamp>>, 2> stamps; ///< By axis, then by move.
};

/// Routes make one area where they cross or touch.
int countRegions(const Level& level) {
  auto regions = static_cast<int>(level.routes.size());
  if (regions == 1) return regions;
  DisjointSets sets(regions);
  Bytes owners(level.cells.size()); // The last route on each cell, from 1.
  for (int route = 0; route < std::ssize(level.routes); ++route) {
    for (const Point at : level.routes[route].points) {
      for (const Point step : sideSteps) {
        const int owner = level.contains(at + step) ? owners[level.indexOf(at + step)] : 0;
        if (owner > 0 && sets.unite(route, owner - 1)) --regions;
      }
      owners[level.indexOf(at)] = static_cast<std::uint8_t>(route + 1);
    }
  }
  return regions;
}

Value statsOf(const Level& level) {
  std::size_t passes = 0;
  std::size_t tiles = 0;
  int bends = 0;
  for (const Route& route : level.routes) {
    passes += route.points.size();
    tiles += route.tiles.size();
    for (std::size_t i = 1; i + 1 < route.points.size(); ++i) bends += bendsAt(route.points, i);
  }
  Value stats;
  const auto add = [&stats](std::string_view name, std::size_t count) { stats.set(name, count); };
  add("regions", countRegions(level));
  add("floor", passes - level.crossings->size());
  add("solutionLength", level.routes[0].points.size() - 1);
  add("tiles", tiles);
  add("bends", bends);
  add("crossings", level.crossings->size());
  return stats;
}

} // namespace

Level drawLevel(Grid ground, const Request& request, const std::vector<Chain>& chains) {
  Level level(std::move(ground));
  Painter painter(level);
  for (std::size_t route = 0; route < chains.size(); ++route) {
    painter.addRoute(request.courses[route], chains[route]);
  }
  level.start = level.routes[0].points.front();
  level.exit = level.routes[0].points.back();
  // The built-in loops are drawn with the strand that runs across the way of travel on top.
  const Strand firstOver =
      request.courses[0].frame.vertical() ? Strand::Horizontal : Strand::Vertical;
  level.crossings = weave(level, level.routes, firstOver);
  level.art = painter.finish(*level.crossings);
  level.stats = statsOf(level);
  return level;
}

} // namespace tilewright::path
