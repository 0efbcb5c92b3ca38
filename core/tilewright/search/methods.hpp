#pragma once

// The search loops behind findPath. Each says whether it reached the goal, and leaves on the board
// the move into each cell of the way.

#include "tilewright/search/board.hpp"
#include "tilewright/search/find_path.hpp"
#include "tilewright/search/narrator.hpp"

namespace tilewright::search {

/// A checked query.
struct Task {
  Board board;
  Point from;
  Point to;
  Diagonals diagonals;
  const Doubles* costs; ///< Null if every cell costs 1.
  Narrator* narrator;   ///< Null unless the search is recorded.

  int moveCount() const { return diagonals == Diagonals::Never ? sideMoves : 2 * sideMoves; }

  /// Whether the corner rule lets `move` leave `spot`. Says nothing of the cell that it enters.
  bool clearsCorners(int spot, int move) const {
    return move < sideMoves || diagonals == Diagonals::Always ||
           (board.states[spot + moveSteps[move].x] != blocked &&
            board.states[spot + moveSteps[move].y * board.stride] != blocked);
  }
};

// Lengths in whole numbers. The ratio is a convergent of √2, so no fraction with a smaller
// denominator lies between the two. A way has fewer steps than that denominator; hence sums of
// these compare exactly as the true lengths do.
inline constexpr int sideLength = 38'613'965;
inline constexpr int diagonalLength = 54'608'393;
static_assert(sideLength > 2 * maxCells);

bool breadthFirst(Task& task);
bool depthFirst(Task& task);

/// A* for any moves and costs.
bool cheapestFirst(Task& task);

} // namespace tilewright::search
