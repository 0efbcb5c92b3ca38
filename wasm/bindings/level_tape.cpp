// A level's lists hold thousands of small objects, which JavaScript makes several times faster from
// literals than key by key. wasm/src/boundary/decode-level.ts reads these words in the same order.

#include "tape_writer.hpp"

namespace tilewright::wasm {
namespace {

/// Most texts in a list repeat the one before, which TagAbsent then stands for.
class TextRun {
public:
  void write(TapeWriter& tape, const std::string& text) {
    if (previous != nullptr && text.size() == previous->size() &&
        std::equal(text.begin(), text.end(), previous->begin(),
                   [](char a, char b) { return a == b; })) {
      tape.absent();
    } else {
      tape.text(text);
    }
    previous = &text;
  }

private:
  const std::string* previous = nullptr;
};

void writeRoute(TapeWriter& tape, const Route& route) {
  tape.points(route.points);
  tape.put(route.waypoints.size());
  TextRun tiles;
  for (const Waypoint& waypoint : route.waypoints) {
    tape.put(waypoint.x, waypoint.y);
    tape.text(nameOf(waypoint.type));
    tiles.write(tape, waypoint.tile);
  }
  tape.put(route.tiles.size());
  for (const PlacedTile& tile : route.tiles) {
    tape.text(tile.name);
    tape.put(tile.x, tile.y);
  }
}

void writeRecipe(TapeWriter& tape, const Value& recipe) {
  static constexpr std::array<std::string_view, 5> usualKeys{"version", "generator", "options",
                                                             "passes", "fingerprint"};
  const auto* members = recipe.as<Object>();
  const auto hasKey = [](const Member& member, std::string_view key) {
    return std::ranges::equal(member.key, key, [](char a, char b) { return a == b; });
  };
  if (members == nullptr || !std::ranges::equal(*members, usualKeys, hasKey)) {
    return tilewright::write(tape, recipe);
  }
  tape.put(TagRecipe);
  for (const Member& member : *members) tilewright::write(tape, member.value);
}

} // namespace

void write(TapeWriter& tape, const Level& level) {
  tape.put(TagLevel, level.width, level.height);
  tape.bytes(level.cells);
  tilewright::write(tape, level.start);
  tilewright::write(tape, level.exit);
  tape.put(level.rooms.size());
  for (const Room& room : level.rooms) tape.put(room.x, room.y, room.width, room.height);
  tape.put(level.markers.size());
  TextRun kinds;
  for (const Marker& marker : level.markers) {
    kinds.write(tape, marker.kind);
    tape.put(marker.x, marker.y, marker.id);
  }
  tape.put(level.routes.size());
  for (const Route& route : level.routes) writeRoute(tape, route);
  tilewright::write(tape, level.stats);
  writeRecipe(tape, level.recipe);
  tape.put(level.roomGraph.has_value());
  if (level.roomGraph) {
    tape.put(level.roomGraph->links.size());
    for (const RoomLink& link : level.roomGraph->links) tape.put(link.from, link.to);
    tape.put(level.roomGraph->depths.size());
    for (const int depth : level.roomGraph->depths) tape.put(depth);
  }
  tilewright::write(tape, level.crossings);
  tilewright::write(tape, level.art);
}

} // namespace tilewright::wasm
