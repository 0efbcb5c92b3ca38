#include "tilewright/base/level.hpp"

#include "tilewright/base/hash.hpp"
#include "tilewright/base/read.hpp"

namespace tilewright {
namespace {

void require(bool holds, std::string_view complaint) {
  if (!holds) throw Error(ErrorCode::InvalidInput, std::string(complaint));
}

bool isIndex(int index, std::size_t count) {
  return index >= 0 && static_cast<std::size_t>(index) < count;
}

void checkRooms(const Level& level) {
  for (const Room& room : level.rooms) {
    checkInside(level, {room.x, room.y}, "The room at");
    require(room.width > 0 && room.height > 0 && room.width <= level.width - room.x &&
                room.height <= level.height - room.y,
            "Each of rooms must have cells and lie inside the grid.");
  }
  if (!level.roomGraph) return;
  require(level.roomGraph->depths.size() == level.rooms.size(),
          "roomGraph.depths must have one entry for each of rooms.");
  for (const RoomLink& link : level.roomGraph->links) {
    require(isIndex(link.from, level.rooms.size()) && isIndex(link.to, level.rooms.size()),
            "roomGraph.links must join indices of rooms.");
  }
}

void checkRoutes(const Level& level) {
  for (const Route& route : level.routes) {
    require(!route.points.empty(), "Each of routes must have points.");
    for (std::size_t i = 0; i < route.points.size(); ++i) {
      checkInside(level, route.points[i], "The route point");
      require(i == 0 || manhattan(route.points[i - 1], route.points[i]) == 1,
              "A route's points must each be one step from the last.");
    }
    for (const Waypoint& waypoint : route.waypoints) {
      checkInside(level, {waypoint.x, waypoint.y}, "The waypoint");
    }
  }
  if (level.crossings) {
    for (const Crossing& crossing : *level.crossings) {
      checkInside(level, {crossing.x, crossing.y}, "The crossing");
      require(isIndex(crossing.overRoute, level.routes.size()) &&
                  isIndex(crossing.underRoute, level.routes.size()),
              "A crossing's overRoute and underRoute must be indices of routes.");
    }
  }
  require(!level.art || level.art->size() == static_cast<std::size_t>(level.height),
          "art must have one row for each row of the grid.");
}

} // namespace

Level::Level() : Level(Grid{}) {}
Level::Level(Grid grid) : Grid(std::move(grid)), stats(Object()) {}
Level::Level(const Level& other) = default;
Level::Level(Level&& other) noexcept = default;
Level& Level::operator=(const Level& other) = default;
Level& Level::operator=(Level&& other) noexcept = default;
Level::~Level() = default;

void checkLevel(const Level& level) {
  checkGrid(level);
  if (level.start) checkInside(level, *level.start, "start");
  if (level.exit) checkInside(level, *level.exit, "exit");
  for (const Marker& marker : level.markers) checkInside(level, marker.at(), "The marker at");
  checkRooms(level);
  checkRoutes(level);
  require(level.stats.isObject(), "stats must be an object.");
}

void read(const Value& value, Level& out, const Place& place) {
  readFields(value, out, place);
  checkLevel(out);
}

void write(Sink& sink, const RoomGraph& graph) {
  sink.beginObject();
  FieldWriter{sink}("links", graph.links);
  sink.key("depths");
  write<int>(sink, graph.depths);
  sink.end();
}

void write(Sink& sink, const Level& level) { write<Level>(sink, level); }

std::string fingerprint(const Level& level) {
  Hash hash;
  hash.add(level.width, level.height);
  hash.addCells(level.cells);
  for (const auto& end : {level.start, level.exit}) {
    const Point at = end.value_or(Point{-1, -1});
    hash.add(at.x, at.y);
  }
  hash.add(std::uint64_t{level.rooms.size()});
  for (const Room& room : level.rooms) {
    hash.add(room.x, room.y);
    hash.add(room.width, room.height);
  }
  hash.add(std::uint64_t{level.markers.size()});
  for (const Marker& marker : level.markers) {
    hash.add(marker.kind);
    hash.add(marker.x, marker.y);
    hash.add(marker.id, 0);
  }
  for (const Route& route : level.routes) {
    hash.add(std::uint64_t{route.points.size()});
    for (const Point point : route.points) hash.add(point.x, point.y);
  }
  std::string digits(16, '0');
  std::uint64_t bits = hash.value();
  for (char& digit : digits) {
    digit = "0123456789abcdef"[bits >> 60U];
    bits <<= 4U;
  }
  return digits;
}

} // namespace tilewright
