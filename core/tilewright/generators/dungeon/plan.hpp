#pragma once

#include "tilewright/generators/dungeon/dungeon.hpp"

namespace tilewright::dungeon {

/// The sizes that a request comes to.
struct Plan {
  int width = 0;
  int height = 0;
  int minRoom = 0;
  int maxRoom = 0;
  int corridorWidth = 0;
  int mostRooms = 0; ///< The most that the request lets a layout have.

  /// Rooms lie at least this far apart: a door, a corridor and a door.
  int spacing() const { return corridorWidth + 2; }
  /// The least that a room and the spacing after it take up.
  int pitch() const { return minRoom + spacing(); }
  /// A side less its border, plus the spacing that the last room does not need.
  int span(int side) const { return side - 2 + spacing(); }
  int columnsThatFit() const { return span(width) / pitch(); }
  int rowsThatFit() const { return span(height) / pitch(); }
  int roomsThatFit() const { return columnsThatFit() * rowsThatFit(); }
};

/// Fills in the room sizes that were left out. Throws if options contradict each other, or if
/// counting shows that the rooms, locks or loops cannot fit.
Plan makePlan(DungeonOptions& options);

/// The rooms that a request's locks and loops are likely to need.
int roomsWanted(const DungeonOptions& options);

} // namespace tilewright::dungeon
