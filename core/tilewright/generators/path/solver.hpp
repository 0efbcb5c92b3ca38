#pragma once

#include "tilewright/generators/path/route_log.hpp"
#include "tilewright/generators/path/steering.hpp"

namespace tilewright::path {

/// The work, in the units of `Course::scanWork`, that a search may spend on dead ends.
inline constexpr std::int64_t maxDeadEndWork = std::int64_t{1} << 27;
/// One bit is kept for each joint.
inline constexpr std::int64_t maxJoints = std::int64_t{1} << 30;

struct Search {
  Chain chain; ///< Empty if there is none.
  std::int64_t work = 0;
  bool wasCutShort = false; ///< It ran out of patience, so an empty chain proves nothing.
};

/// A random chain that meets the course, in time linear in its joints. It stops once dead ends have
/// cost `patience`. Throws `limit` past `maxJoints` or a LengthTable's limits. `log` may be null.
Search searchChain(const Course& course, const Style& style, Rng rng, std::int64_t patience,
                   RouteLog* log);

/// The same search, complete: the chain is empty only if there is none. Throws `limit` past
/// `maxDeadEndWork` too.
Chain findChain(const Course& course, Rng rng, RouteLog* log);

bool hasChain(const Course& course);

/// Whether the tiles' widths add up to the course's span.
bool widthsAddUp(const Course& course);

/// Whether a tile fits just before the goal. Without a goal it is true.
bool canEnterGoal(const Course& course);

/// For each count of columns up to `most`, 1 if the tiles' widths add up to it.
Bytes possibleSpans(const MoveSet& moves, int most);

} // namespace tilewright::path
