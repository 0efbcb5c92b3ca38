#pragma once

#include "tilewright/generators/dungeon/locks.hpp"

namespace tilewright::dungeon {

/// A dungeon that has been dug.
struct Works {
  const std::vector<Box>& rooms;
  const Digger& digger;
  const Survey& survey;
  const Zones& zones;
  int exitRoom;
};

/// Gives `level` its start, exit, rooms, graph, markers and stats.
void furnish(Level& level, const Works& works, const Seed& seed, Recorder* recorder);

} // namespace tilewright::dungeon
