#pragma once

#include "tilewright/generators/dungeon/partition.hpp"

namespace tilewright::dungeon {

/// Two rooms that might be joined. Along `axis`, `first` comes before `second`.
struct Neighbours {
  int first = 0;
  int second = 0;
  int axis = 0;
};

struct Layout {
  std::vector<Box> rooms{};
  std::vector<Neighbours> neighbours{};
};

/// A room in each leaf, sized to it. Rooms are neighbours when their leaves touch.
Layout layOutLeaves(const Plan& plan, const Partition& partition, Rng& rng);

/// `count` rooms in rows and columns, where a straight corridor fits between any two neighbours.
Layout layOutLattice(const Plan& plan, int count, Rng& rng);

} // namespace tilewright::dungeon
