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
};

/// A random chain that meets the course whenever there is one, in time linear in its joints.
/// Throws `limit` past the limits above or those of its LengthTable. `log` may be null.
Search findChain(const Course& course, const Style& style, Rng rng, RouteLog* log);

bool hasChain(const Course& course);

/// For each count of columns up to `most`, whether the tiles' widths add up to it.
std::vector<bool> possibleSpans(const MoveSet& moves, int most);

} // namespace tilewright::path
