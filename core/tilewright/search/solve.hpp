#pragma once

// A level's own way and distances. On a level with routes both follow the routes' points, and never
// change strand at a crossing or where strands touch. A lock counts as an open door. Time is
// linear. Both throw `invalid-input` for a malformed level, or for an end that is missing or
// blocked.

#include "tilewright/base/level.hpp"
#include "tilewright/search/find_path.hpp"

namespace tilewright {

/// A shortest way from start to exit in four directions, or nothing if there is none. Of the
/// shortest ways it is one that keeps clear of walls and seldom turns.
std::optional<FoundPath> solve(const Level& level);

/// For each cell, the steps from the start; -1 where there is no way. A route that does not pass
/// the start counts from its own first point, and a crossing holds the smaller of its two counts.
Ints heat(const Level& level);

} // namespace tilewright
