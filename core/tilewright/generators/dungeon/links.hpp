#pragma once

#include "tilewright/generators/dungeon/digger.hpp"

namespace tilewright::dungeon {

/// Joins the nearest neighbours first until the rooms form a tree, and leaves in the layout only
/// the neighbours that it had no use for. False if some room could not be reached.
bool joinRooms(Layout& layout, Digger& digger, Rng& rng);

/// Joins up to `count` more of the neighbours, each within one zone. Returns how many.
int addLoops(Layout& layout, const Ints& zoneOfRoom, int count, Digger& digger, Rng& rng);

} // namespace tilewright::dungeon
