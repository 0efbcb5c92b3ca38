#pragma once

#include "tilewright/passes/digger.hpp"

namespace tilewright::passes {

/// Digs straight through walls of up to five cells that part two regions, thinnest first.
void breakThinWalls(Digger& digger);

} // namespace tilewright::passes
