#pragma once

// Requests for any generator, made from what it says of its own options.

#include "tilewright/base/rng.hpp"
#include "tilewright/generators/generator.hpp"

namespace tilewright::test {

/// Sets the generator's two size options, whatever they are called.
Value sized(const Generator& generator, int across, int down, const Value& seed);

/// The request whose level is about that many cells across and down.
Value sizedInCells(const Generator& generator, int width, int height, const Value& seed);

/// Each option is in range, though together they may be impossible.
Value randomRequest(const Generator& generator, Rng& rng, int seed);

/// `usual`, or for a long run the number in the environment's TILEWRIGHT_SOAK.
int soakCount(int usual);

/// What is untrue of the level by a plain flood fill; empty if nothing is.
std::string faultIn(const Level& level, bool mustBeConnected);

} // namespace tilewright::test
