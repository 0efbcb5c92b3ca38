#pragma once

#include "tilewright/base/write.hpp"

namespace tilewright {

/// What a path does in a cell. A corner is named for the two sides that it joins.
enum class WaypointType {
  Entry,
  Exit,
  StraightH,
  StraightV,
  CornerNW,
  CornerNE,
  CornerSW,
  CornerSE,
  Cross
};

inline constexpr std::array<std::string_view, 9> waypointTypeNames{
    "ENTRY",     "EXIT",      "STRAIGHT_H", "STRAIGHT_V", "CORNER_NW",
    "CORNER_NE", "CORNER_SW", "CORNER_SE",  "CROSS"};
constexpr std::span<const std::string_view> namesOf(WaypointType /*tag*/) {
  return waypointTypeNames;
}

struct Waypoint {
  int x = 0;
  int y = 0;
  WaypointType type = WaypointType::Entry;
  std::string tile{};

  bool operator==(const Waypoint& other) const = default;

  static void fields(auto& self, auto& field) {
    field("x", self.x);
    field("y", self.y);
    field("type", self.type);
    field("tile", self.tile);
  }
};

/// A tile in use, at the top left of its box.
struct PlacedTile {
  std::string name{};
  int x = 0;
  int y = 0;

  bool operator==(const PlacedTile& other) const = default;

  static void fields(auto& self, auto& field) {
    field("name", self.name);
    field("x", self.x);
    field("y", self.y);
  }
};

struct Route {
  std::vector<Point> points{};       ///< In travel order, one a step.
  std::vector<Waypoint> waypoints{}; ///< A joint appears twice, once for each tile.
  std::vector<PlacedTile> tiles{};

  bool operator==(const Route& other) const = default;

  static void fields(auto& self, auto& field) {
    field("points", self.points);
    field("waypoints", self.waypoints, mayOmit);
    field("tiles", self.tiles, mayOmit);
  }
};

enum class Strand { Horizontal, Vertical };

inline constexpr std::array<std::string_view, 2> strandNames{"horizontal", "vertical"};
constexpr std::span<const std::string_view> namesOf(Strand /*tag*/) { return strandNames; }

/// A cell that is passed twice, at right angles. The routes are indices, and may be the same.
struct Crossing {
  int x = 0;
  int y = 0;
  Strand over = Strand::Horizontal;
  int overRoute = 0;
  int underRoute = 0;

  bool operator==(const Crossing& other) const = default;

  static void fields(auto& self, auto& field) {
    field("x", self.x);
    field("y", self.y);
    field("over", self.over);
    field("overRoute", self.overRoute);
    field("underRoute", self.underRoute);
  }
};

} // namespace tilewright
