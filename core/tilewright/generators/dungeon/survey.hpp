#pragma once

#include "tilewright/generators/dungeon/digger.hpp"

namespace tilewright::dungeon {

/// The shortest walks from the start, found door to door and so without visiting cells.
struct Survey {
  Ints order{};    ///< The rooms, each after the room that it is entered from.
  Ints entrance{}; ///< The doorway by which each room is first reached; -1 for the start's.
  Ints parent{};   ///< The room at the other end of that doorway's corridor.
  Ints depth{};    ///< The fewest corridors to each room.
  Ints steps{};    ///< To the inside of each doorway.

  int stepsToRoom(int room) const { return entrance[room] < 0 ? 0 : steps[entrance[room]]; }
};

Survey surveyFrom(const Doorways& doorways, int roomCount, int startRoom, Point start);

/// The steps to `cell`, which lies in `room`, another room than the start's.
int stepsTo(const Survey& survey, const Doorways& doorways, int room, Point cell);

} // namespace tilewright::dungeon
