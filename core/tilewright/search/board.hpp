#pragma once

// What every search works on: a byte a cell, with a blocked rim so that no step needs a bounds
// test.

#include "tilewright/base/grid.hpp"

#include <memory>

namespace tilewright::search {

/// The four side steps, then the diagonals. Move `4 + m` lies between side moves `m` and `m + 1`.
inline constexpr std::array<Point, 8> moveSteps{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
inline constexpr int sideMoves = 4;

// A cell's state. Only `unseen` is odd, so that a search can add a state's low bit to a count.
inline constexpr std::uint8_t blocked = 0;
inline constexpr std::uint8_t unseen = 1;
constexpr std::uint8_t reachedBy(int move) { return 2 + 2 * move; }
constexpr int moveInto(std::uint8_t state) { return state / 2 - 1; }

/// An array that is not cleared, for a search that touches little of it.
template <class T> std::unique_ptr<T[]> scratch(std::size_t count) {
  return std::unique_ptr<T[]>(new T[count]);
}

/// A "spot" is an index into `states`. One blocked column lies between each row and the next.
struct Board {
  explicit Board(const Grid& grid);

  int stride;
  int size;
  std::unique_ptr<std::uint8_t[]> states;

  int spotOf(Point at) const { return (at.y + 1) * stride + at.x + 1; }
  Point pointAt(int spot) const { return {(spot - 1) % stride, (spot - 1) / stride - 1}; }
  int offsetOf(int move) const { return moveSteps[move].y * stride + moveSteps[move].x; }

  /// The cells from `from` to `to`, by following `reachedBy` states backwards.
  std::vector<Point> wayBetween(Point from, Point to) const;
};

/// Throws `invalid-input` if `at`, which the message calls `name`, is outside or cannot be walked
/// on.
void checkEndpoint(const Grid& grid, Point at, std::string_view name);

} // namespace tilewright::search
