#include "tilewright/generators/dungeon/digger.hpp"

#include "tilewright/base/bytes.hpp"

namespace tilewright::dungeon {
namespace {

constexpr int triesAShape = 3;
constexpr int wallsBeside = 2;

Range spanning(Range a, Range b) { return {std::min(a.begin, b.begin), std::max(a.end, b.end)}; }

/// From just outside the door in `room` that faces `lane`, to the far side of the lane.
Range reaching(Range room, Range lane) {
  return lane.begin >= room.end ? Range{room.end + 1, lane.end} : Range{lane.begin, room.begin - 1};
}

/// The part of `side` that is far enough from `other` for a corridor to turn there.
Range clearOf(Range side, Range other) {
  const Range before = side.within({side.begin, other.begin - wallsBeside});
  const Range after = side.within({other.end + wallsBeside, side.end});
  return before.size() > after.size() ? before : after;
}

} // namespace

Digger::Digger(Grid& grid, const std::vector<Box>& rooms, int corridorWidth, Recorder* recorder)
    : grid(grid), rooms(rooms), width(corridorWidth), recorder(recorder) {
  dug.reserve(2 * rooms.size());
  for (std::size_t index = 0; index < rooms.size(); ++index) {
    const Box& room = rooms[index];
    if (isRecording(recorder)) {
      recorder->step(
          {.caption = say("Carve room ", index, ", ", room[0].size(), " x ", room[1].size(), '.'),
           .at = centreOf(room)});
    }
    carve(room);
    carved += room[0].size() * room[1].size();
  }
}

void Digger::carve(const Box& box) {
  std::uint8_t* row = &grid[{box[0].begin, box[1].begin}];
  const int length = box[0].size();
  constexpr std::uint32_t fourCells = Floor;
  for (int rows = box[1].size(); rows > 0; --rows, row += grid.width) {
    // Overlapping stores beat a call to memset on rows this short.
    if (length < 4) {
      row[0] = row[length / 2] = row[length - 1] = Floor;
      continue;
    }
    for (int x = 0; x < length; x += 4) storeBytes(row + std::min(x, length - 4), fourCells);
  }
  if (isRecording(recorder)) forEachCell(box, [&](Point at) { recorder->set(at, Floor); });
}

bool Digger::isSolid(const Box& box) const {
  const Range xs = box[0].within({0, grid.width});
  const Range ys = box[1].within({0, grid.height});
  constexpr std::uint16_t twoWalls = Wall * 0x0101U;
  unsigned differences = 0;
  for (int y = ys.begin; y < ys.end && differences == 0; ++y) {
    const std::uint8_t* row = &grid.cells[grid.indexOf({0, y})];
    for (int x = xs.begin; x < xs.end; x += 2) {
      differences |= loadBytes<std::uint16_t>(row + std::min(x, xs.end - 2)) ^ twoWalls;
    }
  }
  return differences == 0;
}

bool Digger::digIfClear(std::initializer_list<Leg> legs, const Doorway& from, const Doorway& to) {
  for (const Leg* leg = legs.begin(); leg != legs.end(); ++leg) {
    // A leg stops one wall short of a room at a door, but needs two beyond a bend.
    Range along = leg->along.grown(1);
    if (leg + 1 != legs.end()) along = spanning(along, leg[1].across.grown(wallsBeside));
    if (!isSolid(boxAlong(leg->axis, along, leg->across.grown(wallsBeside)))) return false;
  }
  if (isRecording(recorder)) {
    recorder->step(
        {.caption = say("Join rooms ", from.room, " and ", to.room, '.'), .at = from.door});
    for (const Point door : {from.door, to.door}) recorder->set(door, Door);
  }
  for (const Leg& leg : legs) {
    carve(boxAlong(leg.axis, leg.along, leg.across));
    carved += leg.along.size() * width;
  }
  const int bends = static_cast<int>(legs.size()) - 1;
  carved += 2 - bends * width * width;
  grid[from.door] = grid[to.door] = Door;
  dug.push_back(from);
  dug.push_back(to);
  return true;
}

Range Digger::chooseLane(Range side, Rng& rng) const {
  // Doors look best away from the corners.
  const int inset = side.size() >= width + 2 ? 1 : 0;
  const int begin = rng.between(side.begin + inset, side.end - inset - width);
  return {begin, begin + width};
}

Doorway Digger::doorwayOf(int room, int axis, bool atEnd, Range lane) const {
  const Range side = rooms[room][axis];
  const int across = lane.begin + (width - 1) / 2;
  return {room, pointAlong(axis, atEnd ? side.end : side.begin - 1, across),
          pointAlong(axis, atEnd ? side.end - 1 : side.begin, across)};
}

bool Digger::joinStraight(const Neighbours& pair, Rng& rng) {
  const auto [first, second, axis] = pair;
  const Range shared = rooms[first][1 - axis].within(rooms[second][1 - axis]);
  if (shared.size() < width) return false;
  const Range lane = chooseLane(shared, rng);
  const Range gap{rooms[first][axis].end, rooms[second][axis].begin};
  return digIfClear({{axis, gap.grown(-1), lane}}, doorwayOf(first, axis, true, lane),
                    doorwayOf(second, axis, false, lane));
}

/// Leaves one room along `axis` and enters the other across it.
bool Digger::joinWithOneBend(int leaver, int enterer, int axis, Rng& rng) {
  const Box& from = rooms[leaver];
  const Box& to = rooms[enterer];
  const Range leavingSide = clearOf(from[1 - axis], to[1 - axis]);
  const Range enteringSide = clearOf(to[axis], from[axis]);
  if (leavingSide.size() < width || enteringSide.size() < width) return false;
  const Range out = chooseLane(leavingSide, rng);
  const Range in = chooseLane(enteringSide, rng);
  return digIfClear(
      {{axis, reaching(from[axis], in), out}, {1 - axis, reaching(to[1 - axis], out), in}},
      doorwayOf(leaver, axis, in.begin >= from[axis].end, out),
      doorwayOf(enterer, 1 - axis, out.begin >= to[1 - axis].end, in));
}

bool Digger::joinWithTwoBends(const Neighbours& pair, Rng& rng) {
  const auto [first, second, axis] = pair;
  const Range gap = Range{rooms[first][axis].end, rooms[second][axis].begin}.grown(-wallsBeside);
  if (gap.size() < width) return false;
  const Range out = chooseLane(rooms[first][1 - axis], rng);
  const Range in = chooseLane(rooms[second][1 - axis], rng);
  const Range middle = chooseLane(gap, rng);
  return digIfClear({{axis, reaching(rooms[first][axis], middle), out},
                     {1 - axis, spanning(out, in), middle},
                     {axis, reaching(rooms[second][axis], middle), in}},
                    doorwayOf(first, axis, true, out), doorwayOf(second, axis, false, in));
}

bool Digger::join(const Neighbours& pair, Rng& rng) {
  for (int attempt = 0; attempt < triesAShape; ++attempt) {
    if (joinStraight(pair, rng) || joinWithOneBend(pair.first, pair.second, pair.axis, rng) ||
        joinWithOneBend(pair.second, pair.first, pair.axis, rng) || joinWithTwoBends(pair, rng)) {
      return true;
    }
  }
  return false;
}

} // namespace tilewright::dungeon
