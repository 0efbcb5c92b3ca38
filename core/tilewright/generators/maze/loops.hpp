#pragma once

// Both of these keep a carved lattice in one piece and leave no 3x3 block of cells wholly open.

#include "tilewright/generators/maze/carver.hpp"

namespace tilewright::maze {

/// Removes `share` of the dead ends, rounded to the nearest, or else all but those that the border
/// and masked cells wall in on three sides.
void braid(Carver& carver, double share);

/// Opens random walls until there are `wanted` loops or no more can open, and gives how many there
/// are.
int addLoops(Carver& carver, int wanted);

} // namespace tilewright::maze
