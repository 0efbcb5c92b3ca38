#pragma once

#include "tilewright/base/rng.hpp"
#include "tilewright/generators/dungeon/box.hpp"
#include "tilewright/generators/dungeon/plan.hpp"

namespace tilewright::dungeon {

/// A node of the partition. Its box ends with the spacing that parts it from the next region.
struct Region {
  Box box{};
  int depth = 0;
  int share = 1; ///< The rooms that it must hold, when the count is exact.
  int axis = 0;  ///< The axis that its split divides.
  int first = 0; ///< The index of its first half, which the second follows; 0 in a leaf.

  bool isLeaf() const { return first == 0; }
};

/// The root first, and every region before its halves.
using Partition = std::vector<Region>;

/// Splits each region whose roll beats the threshold that `difficulty` sets.
Partition partitionByRolls(const Plan& plan, const DungeonOptions& options, Rng& rng,
                           Recorder* recorder);

/// Splits into exactly `count` leaves, which must fit.
Partition partitionInto(const Plan& plan, int count, Rng& rng, Recorder* recorder);

} // namespace tilewright::dungeon
