// A lock on the way to the exit is always needed. When the way has too few corridors, side branches
// are locked too, and each such zone holds the key to the next, which makes its own key needed.

#include "tilewright/generators/dungeon/locks.hpp"

namespace tilewright::dungeon {
namespace {

/// The rooms from the start's to `room`.
Ints wayTo(const Survey& survey, int room) {
  Ints way;
  for (; room >= 0; room = survey.parent[room]) way.push_back(room);
  std::ranges::reverse(way);
  return way;
}

Bytes flagged(const Ints& rooms, std::size_t roomCount) {
  Bytes flags(roomCount);
  for (const int room : rooms) flags[room] = 1;
  return flags;
}

/// The rooms whose entrances are locked, in the order that they open.
Ints chooseLockedRooms(const Survey& tree, const Ints& way, int count, bool bunched) {
  const Bytes isOnWay = flagged(way, tree.order.size());
  const int corridors = static_cast<int>(way.size()) - 1;
  Ints locked;
  if (count > corridors) {
    // Parents come first in this order, so each of these can be reached when its turn comes.
    int onSides = count - corridors;
    for (const int room : tree.order) {
      if (room == way.front() || room == way.back()) continue;
      if (isOnWay[room] != 0 || onSides-- > 0) locked.push_back(room);
    }
    locked.push_back(way.back());
    return locked;
  }
  // The first lock comes after the first fork if it can, so that its key has a side room.
  const auto firstSide =
      std::ranges::find_if(tree.order, [&](int room) { return isOnWay[room] == 0; });
  const int firstFork = firstSide == tree.order.end() ? 0 : tree.depth[*firstSide] - 1;
  const int skipped = std::min(bunched ? corridors : firstFork, corridors - count);
  for (int lock = 1; lock <= count; ++lock) {
    const int even = static_cast<int>((std::int64_t{corridors} * lock + count) / (count + 1));
    locked.push_back(way[std::max(even, skipped + lock)]);
  }
  return locked;
}

} // namespace

Zones chooseZones(const Survey& tree, int exitRoom, int count, bool keepOneLargeZone) {
  Zones zones{.ofRoom = Ints(tree.order.size())};
  if (count == 0) return zones;
  for (const int room : chooseLockedRooms(tree, wayTo(tree, exitRoom), count, keepOneLargeZone)) {
    zones.lockedDoorways.push_back(tree.entrance[room]);
    zones.ofRoom[room] = zones.last();
  }
  for (const int room : tree.order) {
    if (zones.ofRoom[room] == 0 && tree.parent[room] >= 0)
      zones.ofRoom[room] = zones.ofRoom[tree.parent[room]];
  }
  return zones;
}

Ints chooseKeyRooms(const Survey& survey, const Zones& zones, const std::vector<Box>& rooms,
                    int exitRoom) {
  const Bytes isOnWay = flagged(wayTo(survey, exitRoom), survey.order.size());
  // Each zone's side rooms, with the longest detour from the way last; and its last room of any
  // kind.
  Ints detour(survey.order.size());
  std::vector<Ints> sideRooms(zones.last() + 1);
  Ints keyRooms(zones.last() + 1);
  for (const int room : survey.order) {
    keyRooms[zones.ofRoom[room]] = room;
    if (isOnWay[room] != 0) continue;
    detour[room] = detour[survey.parent[room]] + 1;
    Ints& sides = sideRooms[zones.ofRoom[room]];
    sides.push_back(room);
    if (sides.size() > 1 && detour[room] < detour[sides.end()[-2]])
      std::swap(sides.back(), sides.end()[-2]);
  }
  keyRooms.pop_back();
  // A zone with no side room borrows an earlier one: one without a key, or else one with space.
  Ints unused;
  int sideRoom = 0;
  int freeCells = 0;
  for (std::size_t zone = 0; zone < keyRooms.size(); ++zone) {
    unused.insert(unused.end(), sideRooms[zone].begin(), sideRooms[zone].end());
    if (!unused.empty()) {
      sideRoom = unused.back();
      unused.pop_back();
      freeCells = rooms[sideRoom][0].size() * rooms[sideRoom][1].size();
    }
    if (freeCells-- > 0) keyRooms[zone] = sideRoom;
  }
  return keyRooms;
}

} // namespace tilewright::dungeon
