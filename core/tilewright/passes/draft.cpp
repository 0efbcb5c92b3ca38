#include "tilewright/passes/draft.hpp"

#include "tilewright/base/error.hpp"
#include "tilewright/passes/measure.hpp"
#include "tilewright/passes/regions.hpp"
#include "tilewright/search/solve.hpp"

#include <algorithm>
#include <cstring>

namespace tilewright::passes {
namespace {

/// Rooms may overlap, so their cells are not bounded by the grid's.
constexpr std::int64_t maxRoomCells = 4LL * maxCells;

bool holds(const Grid& grid, Cell kind) {
  return std::memchr(grid.cells.data(), kind, grid.cells.size()) != nullptr;
}

void checkEnd(const Grid& grid, const std::optional<Point>& end, std::string_view name) {
  if (!end || isWalkable(grid[*end])) return;
  throw Error(ErrorCode::InvalidInput, say(name, ' ', *end, " is on a ", cellNames[grid[*end]],
                                           " cell. Move it to floor, or leave it out."));
}

void checkRoomCells(const Level& level) {
  std::int64_t cells = 0;
  for (const Room& room : level.rooms) cells += room.width * room.height;
  if (cells <= maxRoomCells) return;
  throw Error(ErrorCode::Limit,
              say("rooms cover ", cells, " cells in all, past the limit of ", maxRoomCells, '.'));
}

/// Whether the border cannot be walked on, but for doors, the start and the exit in a wall's sides.
bool hasClosedBorder(const Level& level, const BitRows& floor) {
  BitRows inner = floor;
  clearBorder(inner);
  if (inner == floor) return true;
  bool isClosed = !holds(level, Ground);
  forEachCell(without(floor, inner), [&](Point at) {
    const bool inSide =
        (at.x > 0 && at.x < level.width - 1) || (at.y > 0 && at.y < level.height - 1);
    isClosed = isClosed && inSide && (level[at] == Door || at == level.start || at == level.exit);
  });
  return isClosed && std::min(level.width, level.height) > 2;
}

void paintChanges(Grid& grid, const BitRows& before, const BitRows& floor) {
  const BitRows closed = without(before, floor);
  if (countSet(closed) > 0) {
    paint(grid, closed, holds(grid, Ground) && !holds(grid, Wall) ? Ground : Wall);
  }
  const BitRows opened = without(floor, before);
  // A few tunnels are quicker to write cell by cell.
  constexpr int sparse = 32;
  if (countSet(opened) > grid.cellCount() / sparse) return paint(grid, opened, Floor);
  forEachCell(opened, [&](Point at) { grid[at] = Floor; });
}

/// Draws each room in evenly until it is all floor, and drops those with nothing left.
void shrinkRooms(Level& level) {
  for (Room& room : level.rooms) {
    int inset = 0;
    for (int y = 0; y < room.height; ++y) {
      for (int x = 0; x < room.width; ++x) {
        if (isWalkable(level[{room.x + x, room.y + y}])) continue;
        inset = std::max(inset, std::min({x + 1, y + 1, room.width - x, room.height - y}));
      }
    }
    room = {room.x + inset, room.y + inset, room.width - 2 * inset, room.height - 2 * inset};
  }
  std::erase_if(level.rooms, [](const Room& room) { return room.width < 1 || room.height < 1; });
}

} // namespace

Draft::Draft(Level& level, Recorder* recorder)
    : level(level), recorder(recorder), before(packWalkable(level)), floor(before),
      pinned(level.width, level.height) {
  checkEnd(level, level.start, "start");
  checkEnd(level, level.exit, "exit");
  checkRoomCells(level);
  diggable = complement(packKind(level, Masked));
  if (hasClosedBorder(level, floor)) clearBorder(diggable);
  if (level.start) pinned.set(*level.start);
  if (level.exit) pinned.set(*level.exit);
  for (const Marker& marker : level.markers) pinned.set(marker.at());
  for (const Route& route : level.routes) {
    for (const Point at : route.points) pinned.set(at);
  }
  keepOnly(pinned, floor);
}

void Draft::show(std::string_view caption) const {
  if (!isRecording(recorder)) return;
  Grid grid = level;
  paintChanges(grid, before, floor);
  recorder->step({.caption = std::string(caption)});
  recorder->match(grid);
}

void Draft::commit(bool isAsGenerated) {
  const bool hasChanged = floor != before;
  if (!hasChanged && isAsGenerated) return;
  if (hasChanged) {
    paintChanges(level, before, floor);
    shrinkRooms(level);
    level.roomGraph.reset();
    level.art.reset();
  }
  level.stats = measureFloor(floor, regions ? *regions : Regions(floor).count());
  if (!level.start || !level.exit) return;
  const int steps = heat(level)[level.indexOf(*level.exit)];
  if (steps >= 0) level.stats.set("solutionLength", steps);
}

} // namespace tilewright::passes
