#pragma once

#include "tilewright/generators/dungeon/survey.hpp"

namespace tilewright::dungeon {

/// Locks cut the tree of rooms into zones, numbered in the order that they open. Zone 0 holds the
/// start, the last holds the exit, and lock n leads into zone n.
struct Zones {
  Ints ofRoom{};
  Ints lockedDoorways{}; ///< For locks 1 and up.

  int last() const { return static_cast<int>(lockedDoorways.size()); }
};

/// Locks `count` corridors of a tree, which has at least that many: those on the way to `exitRoom`
/// first. They are spread along it, or with `keepOneLargeZone` bunched at its end.
Zones chooseZones(const Survey& tree, int exitRoom, int count, bool keepOneLargeZone);

/// For each lock, the room of its key: one that opens earlier, off the way to the exit if any is.
Ints chooseKeyRooms(const Survey& survey, const Zones& zones, const std::vector<Box>& rooms,
                    int exitRoom);

} // namespace tilewright::dungeon
