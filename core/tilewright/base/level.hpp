#pragma once

#include "tilewright/base/grid.hpp"
#include "tilewright/base/route.hpp"

namespace tilewright {

/// A rectangle of floor cells, without its walls.
struct Room {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  bool operator==(const Room& other) const = default;

  static void fields(auto& self, auto& field) {
    field("x", self.x);
    field("y", self.y);
    field("width", self.width);
    field("height", self.height);
  }
};

/// A corridor between two rooms, by index.
struct RoomLink {
  int from = 0;
  int to = 0;

  bool operator==(const RoomLink& other) const = default;

  static void fields(auto& self, auto& field) {
    field("from", self.from);
    field("to", self.to);
  }
};

struct RoomGraph {
  std::vector<RoomLink> links{};
  Ints depths{}; ///< For each room, the fewest links from the start's room.

  bool operator==(const RoomGraph& other) const = default;

  static void fields(auto& self, auto& field) {
    field("links", self.links);
    field("depths", self.depths);
  }
};

/// Writes `depths` as a plain list, which JSON keeps.
void write(Sink& sink, const RoomGraph& graph);

struct Marker {
  std::string kind{}; ///< "door", "lock", "key", or a word of the caller's.
  int x = 0;
  int y = 0;
  int id = 0; ///< A key and its lock share one.

  Point at() const { return {x, y}; }
  bool operator==(const Marker& other) const = default;

  static void fields(auto& self, auto& field) {
    field("kind", self.kind);
    field("x", self.x);
    field("y", self.y);
    field("id", self.id, mayOmit);
  }
};

/// What every generator returns. Only an imported or hand-made one lacks start, exit or recipe.
struct Level : Grid {
  Level();
  explicit Level(Grid grid);
  Level(const Level& other);
  Level(Level&& other) noexcept;
  Level& operator=(const Level& other);
  Level& operator=(Level&& other) noexcept;
  ~Level();

  std::optional<Point> start;
  std::optional<Point> exit;
  std::vector<Room> rooms;
  std::vector<Marker> markers;
  std::vector<Route> routes;
  std::optional<RoomGraph> roomGraph;             ///< Dungeons only.
  std::optional<std::vector<Crossing>> crossings; ///< Path levels only.
  std::optional<std::vector<std::string>> art;    ///< Path levels only: a row each, a glyph a cell.
  Value stats;                                    ///< An object of measured facts.
  Value recipe;                                   ///< See recipe.hpp.

  static void fields(auto& self, auto& field) {
    Grid::fields(self, field);
    field("start", self.start);
    field("exit", self.exit);
    field("rooms", self.rooms, mayOmit);
    field("markers", self.markers, mayOmit);
    field("routes", self.routes, mayOmit);
    field("roomGraph", self.roomGraph);
    field("crossings", self.crossings);
    field("art", self.art);
    field("stats", self.stats, mayOmit);
    field("recipe", self.recipe);
  }
};

/// `checkGrid`, and everything that the level places lies inside it.
void checkLevel(const Level& level);

/// Reads the fields, of which a bare grid's are enough, then runs `checkLevel`.
void read(const Value& value, Level& out, const Place& place);
void write(Sink& sink, const Level& level);

/// Sixteen hex digits for the size, cells, start, exit, rooms, markers and route points.
std::string fingerprint(const Level& level);

} // namespace tilewright
