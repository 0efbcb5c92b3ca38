#pragma once

#include "tilewright/agents/crawler/game.hpp"

namespace tilewright {

/// The cells, by index, that a player at `from` can reach by picking up keys and opening their
/// locks, in the order reached. Locks are walls in `grid`. Entering `stop` ends a walk, as the exit
/// does. Time is linear in the cells, plus the square of the items.
Ints reachableCells(const Grid& grid, std::span<const Item> items, Point from,
                    std::optional<Point> stop);

/// A cell at a far end of the largest walkable area; nothing if no cell is walkable.
std::optional<Point> endOfLargestArea(const Grid& grid);

} // namespace tilewright
