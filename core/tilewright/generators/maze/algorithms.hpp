#pragma once

// Each of these carves every cell of the lattice into one tree. Those that grow from a `start` find
// it carved already.

#include "tilewright/generators/maze/carver.hpp"

namespace tilewright::maze {

struct FarCell {
  int index = 0;
  int passages = 0; ///< From the start.
};

/// Gives the first of the cells that are farthest from `start`, which costs it nothing to know.
FarCell carveDepthFirst(Carver& carver, int start);
void carvePrim(Carver& carver, int start);
void carveGrowingTree(Carver& carver, int start);
void carveHuntAndKill(Carver& carver, int start);
void carveKruskal(Carver& carver);

/// Past this a random walk takes too long to cross the maze.
inline constexpr int maxWilsonSide = 3000;

/// Throws `gave-up` if a mask leaves corridors so long that the walks outrun their budget.
void carveWilson(Carver& carver);

} // namespace tilewright::maze
