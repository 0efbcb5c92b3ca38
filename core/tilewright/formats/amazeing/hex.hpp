#pragma once

// The A-Maze-ing exercise's maze file: a hex digit a maze cell, whose set bits are its closed walls
// (N=1, E=2, S=4, W=8), then an empty line, the entry, the exit and the shortest path.

#include "tilewright/base/level.hpp"

namespace tilewright {

/// A quick guess from the content. Rows of 0 and 1 alone are taken for a typed maze instead.
bool looksLikeHex(std::string_view text);

/// The maze on the expanded grid, with F cells masked. Throws `invalid-input`, naming the line, for
/// text that is not this format or walls whose two sides disagree. `checkHex` finds other faults.
Level readHex(std::string_view text, std::string_view fileName = {});

/// Throws `invalid-input` unless the level is laid out as a maze is, with its start and exit on
/// maze cells. The path is left out if there is none.
std::string writeHex(const Level& level);

} // namespace tilewright
