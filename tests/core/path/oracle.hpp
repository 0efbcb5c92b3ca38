#pragma once

// What a path must be, worked out the slow way with no code of the generator's.

#include "tilewright/base/rng.hpp"
#include "tilewright/generators/path/path.hpp"

#include <set>

namespace tilewright::test {

/// A tile whose path starts on `entryRow` and takes these steps: "RRUR". It has `height` rows.
Tile tileOfSteps(std::string title, int entryRow, int height, std::string_view steps);

/// Up to 5 x 4. It may cross itself, and may run along its first and last columns.
Tile randomTile(Rng& rng, std::string title);

struct Ending {
  int y;
  int x;
  int length;

  auto operator<=>(const Ending& other) const = default;
};

/// Where, and after how many steps, each chain of tiles ends that honours the request's start,
/// mask, weights, required tile and `crossings`. It tries every chain.
std::set<Ending> everyEnding(const PathOptions& options);

/// Whether such a chain also honours the goal and the lengths.
bool meetsGoal(const PathOptions& options, const Ending& ending);
bool meetsLength(const PathOptions& options, const Ending& ending);

inline const std::string noFault;

/// The first way in which the level fails the request or contradicts itself, or `noFault`.
std::string faultOf(const Level& level, const PathOptions& options);

} // namespace tilewright::test
