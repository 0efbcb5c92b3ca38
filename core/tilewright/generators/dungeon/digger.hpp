#pragma once

#include "tilewright/generators/dungeon/layout.hpp"

namespace tilewright::dungeon {

/// One end of a corridor.
struct Doorway {
  int room = 0;
  Point door{};
  Point inside{}; ///< The room's cell beside the door.
};

/// Corridor c has doorways 2c and 2c + 1, so `index ^ 1` is the other end. A corridor never turns
/// back, so its length is the Manhattan distance between its doors.
using Doorways = std::vector<Doorway>;

/// Carves rooms and corridors. A corridor keeps two walls between its sides and any other floor, so
/// it crosses nothing, runs along no room's wall and doubles no other corridor.
class Digger {
public:
  /// Carves the rooms into `grid`, which must be solid wall.
  Digger(Grid& grid, const std::vector<Box>& rooms, int corridorWidth, Recorder* recorder);

  /// Digs a straight, L-shaped or Z-shaped corridor if it finds space for one.
  bool join(const Neighbours& pair, Rng& rng);

  const Doorways& doorways() const { return dug; }
  int floorCount() const { return carved; }

private:
  /// A straight part of a corridor.
  struct Leg {
    int axis;
    Range along;
    Range across;
  };

  bool joinStraight(const Neighbours& pair, Rng& rng);
  bool joinWithOneBend(int leaver, int enterer, int axis, Rng& rng);
  bool joinWithTwoBends(const Neighbours& pair, Rng& rng);
  bool digIfClear(std::initializer_list<Leg> legs, const Doorway& from, const Doorway& to);

  Range chooseLane(Range side, Rng& rng) const;
  Doorway doorwayOf(int room, int axis, bool atEnd, Range lane) const;
  bool isSolid(const Box& box) const;
  void carve(const Box& box);

  Grid& grid;
  const std::vector<Box>& rooms;
  int width;
  Recorder* recorder;
  Doorways dug;
  int carved = 0;
};

} // namespace tilewright::dungeon
