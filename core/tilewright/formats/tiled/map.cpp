#include "tilewright/formats/tiled/map.hpp"

#include "tilewright/formats/drawing/style.hpp"
#include "tilewright/formats/solution.hpp"
#include "tilewright/formats/tiled/tileset.hpp"

#include <algorithm>

namespace tilewright::tiled {
namespace {

void fitBlobs(Bytes& tiles, const Grid& grid, CellSet set, int firstTile) {
  const Ints indices = autotile(grid, {.of = set}).indices;
  for (std::size_t i = 0; i < indices.size(); ++i) {
    if (indices[i] >= 0) tiles[i] = static_cast<std::uint8_t>(firstTile + indices[i]);
  }
}

/// Roads join by their routes and not by touching, since two may run side by side.
void fitRoads(Bytes& tiles, const Level& level) {
  Bytes sides(level.cells.size());
  const auto join = [&](Point from, Point to) {
    const auto side = std::ranges::find(sideSteps, to - from) - sideSteps.begin();
    sides[level.indexOf(from)] |= 1U << side;
  };
  for (const Route& route : level.routes) {
    for (std::size_t i = 1; i < route.points.size(); ++i) {
      join(route.points[i - 1], route.points[i]);
      join(route.points[i], route.points[i - 1]);
    }
  }
  for (std::size_t i = 0; i < sides.size(); ++i) {
    if (level.cells[i] == Floor) tiles[i] = static_cast<std::uint8_t>(atlas::firstRoad + sides[i]);
  }
  if (!level.crossings) return;
  for (const Crossing& crossing : *level.crossings) {
    const int index = level.indexOf({crossing.x, crossing.y});
    if (level.cells[index] != Floor) continue;
    tiles[index] =
        crossing.over == Strand::Horizontal ? atlas::horizontalBridge : atlas::verticalBridge;
  }
}

Bytes tilesOf(const Level& level, bool fitsNeighbours) {
  Bytes tiles = level.cells;
  if (fitsNeighbours) {
    fitBlobs(tiles, level, CellSet::Wall, atlas::firstWall);
    fitBlobs(tiles, level, CellSet::Masked, atlas::firstWater);
    if (isAllRoad(level)) fitRoads(tiles, level);
  }
  for (std::uint8_t& tile : tiles) ++tile;
  return tiles;
}

std::vector<TileInfo> tileInfoOf(int tileCount) {
  std::vector<TileInfo> info;
  for (int tile = 0; tile < tileCount; ++tile) {
    if (const std::optional<Cell> cell = atlas::cellOf(tile)) {
      Value properties;
      properties.set("collides", !isWalkable(*cell));
      properties.set("kind", cellNames[*cell]);
      info.push_back({tile, std::move(properties)});
    }
  }
  return info;
}

std::vector<MapObject> objectsOf(const Level& level, std::span<const Point> solution, int size) {
  std::vector<MapObject> objects;
  const auto pixels = [size](Point cells) { return Point{cells.x * size, cells.y * size}; };
  const auto add = [&](std::string_view type, Point cell, std::optional<int> id) {
    objects.push_back({std::string(type), pixels(cell) + Point{size / 2, size / 2}, {}, id});
  };
  const auto addLine = [&](std::string_view type, std::span<const Point> cells,
                           std::optional<int> id) {
    add(type, cells.front(), id);
    for (const Point cell : cells) objects.back().points.push_back(pixels(cell - cells.front()));
  };
  if (level.start) add("start", *level.start, {});
  if (level.exit) add("exit", *level.exit, {});
  int index = 0;
  for (const Room& room : level.rooms) {
    objects.push_back(
        {"room", pixels({room.x, room.y}), pixels({room.width, room.height}), index++});
  }
  for (const Marker& marker : level.markers) add(marker.kind, marker.at(), marker.id);
  index = 0;
  for (const Route& route : level.routes) addLine("route", route.points, index++);
  if (!solution.empty()) addLine("solution", solution, {});
  return objects;
}

Value propertiesOf(const Level& level, const std::string& title) {
  Value properties;
  properties.set("fingerprint", fingerprint(level));
  const Value& generator = level.recipe["generator"];
  const Value& seed = level.recipe["options"]["seed"];
  if (generator.isText()) properties.set("generator", generator);
  if (seed.isText()) properties.set("seed", seed);
  if (!title.empty()) properties.set("title", title);
  return properties;
}

} // namespace

Value MapObject::properties() const {
  // Without this, Godot's importer makes each object a solid body.
  Value all;
  all.set("godot_node_type", "area");
  if (id) all.set("id", *id);
  return all;
}

Map mapOf(const Level& level, const FormatOptions& options) {
  const int size = options.cellSize.value_or(defaultTileSize);
  constexpr int maxPixels = 1 << 30;
  if (std::max(level.width, level.height) > maxPixels / size) {
    throw Error(ErrorCode::Limit, say("A Tiled map is limited to ", maxPixels, " pixels a side."),
                "cellSize");
  }
  return {level.width,
          level.height,
          size,
          tilesOf(level, options.autotile),
          tileInfoOf(options.autotile ? atlas::columns * atlas::rows : Ground + 1),
          objectsOf(level, solutionToShow(level, options), size),
          propertiesOf(level, options.title)};
}

std::string_view typeOf(const Value& value) {
  if (value.isText()) return "string";
  return value.isNumber() ? "int" : "bool";
}

} // namespace tilewright::tiled
