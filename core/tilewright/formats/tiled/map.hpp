#pragma once

// A level as Tiled sees it, from which both of its formats are written.

#include "tilewright/base/level.hpp"
#include "tilewright/formats/format_options.hpp"

namespace tilewright::tiled {

/// In pixels. With points it is a polyline, with a size a rectangle, and otherwise a point.
struct MapObject {
  std::string type;
  Point at;
  Point size{};
  std::optional<int> id{};     ///< A marker's, or a room's or route's index.
  std::vector<Point> points{}; ///< From `at`.

  bool isPoint() const { return points.empty() && size.x == 0; }
  std::string name() const { return id ? say(type, ' ', *id) : type; }
  Value properties() const;
};

struct TileInfo {
  int id;
  Value properties;
};

struct Map {
  int width;
  int height;
  int tileSize;
  Bytes tiles{}; ///< From 1, as 0 is Tiled's empty cell.
  std::vector<TileInfo> tileInfo{};
  std::vector<MapObject> objects{};
  Value properties{};
};

Map mapOf(const Level& level, const FormatOptions& options);

/// Tiled's name for the type of a property.
std::string_view typeOf(const Value& value);

} // namespace tilewright::tiled

namespace tilewright {

// Both have a tile layer "cells", an object layer "objects" and one embedded tileset.
std::string writeTmj(const Level& level, const FormatOptions& options);
std::string writeTmx(const Level& level, const FormatOptions& options);

} // namespace tilewright
