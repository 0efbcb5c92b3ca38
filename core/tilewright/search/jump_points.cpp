// Jump point search (Harabor and Grastien): A* that queues only the cells where a shortest way may
// have to turn. Among equally short ways there is always one that, from corner to corner, takes its
// diagonal steps first. So from each corner the search sweeps a quadrant: it walks the diagonal,
// and at every cell looks along the row and the column, a word at a time, for the next corner.

#include "tilewright/search/jump_points.hpp"

#include "tilewright/search/bit_lines.hpp"
#include "tilewright/search/board.hpp"
#include "tilewright/search/heap.hpp"
#include "tilewright/search/lengths.hpp"

#include <bit>

namespace tilewright::search {
namespace {

/// A sweep pauses at columns this far apart, so open ground that leads away waits for its turn.
constexpr int pauseEvery = 32;

/// How many cells of a word are looked at; the rest go to alignment and to seeing the neighbours.
constexpr int cellsPerLook = 48;

/// Where a look along a line ends: at a corner, or else at a blocked cell.
struct Stop {
  int distance;
  int isCorner;

  bool isPastNeighbour() const { return distance + isCorner > 1; }
};

/// The cells at which a way may turn round a wall in a line beside it. `before` and `after` are
/// that line as seen from one step earlier and one step later.
template <bool mayCut> Word cornersOf(Word beside, Word before, Word after) {
  return mayCut ? ~beside & after : beside & ~before;
}

template <bool mayCut, bool forwards>
[[gnu::always_inline]] inline Stop look(const BitLines& lines, int bit) {
  const auto corners = [](Word beside) {
    return forwards ? cornersOf<mayCut>(beside, beside << 1U, beside >> 1U)
                    : cornersOf<mayCut>(beside, beside >> 1U, beside << 1U);
  };
  for (int passed = 0;; passed += cellsPerLook) {
    const int at = forwards ? bit + passed : bit - passed;
    const int byte = forwards ? at >> 3 : (at >> 3) - 7;
    const Word open = lines.wordAt(byte, 0);
    const Word stops = ~open | corners(lines.wordAt(byte, -1)) | corners(lines.wordAt(byte, 1));
    const int behind = forwards ? (at & 7) + 1 : 8 - (at & 7);
    const int run =
        forwards ? std::countr_zero(stops >> behind) : std::countl_zero(stops << behind);
    if (run >= cellsPerLook) [[unlikely]]
      continue;
    const Word isOpen = forwards ? open >> (behind + run) & 1U : open << (behind + run) >> 63U;
    return {passed + run + 1, static_cast<int>(isOpen)};
  }
}

/// The last step of the way from `parent` to `at` that takes its diagonals first.
Point lastStep(Point parent, Point at) {
  const auto sign = [](int value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
  };
  const Point offset = at - parent;
  const int lead = std::abs(offset.x) - std::abs(offset.y);
  return {lead >= 0 ? sign(offset.x) : 0, lead <= 0 ? sign(offset.y) : 0};
}

// A set of quadrants has a bit for each diagonal.
constexpr unsigned allQuadrants = 0b1111;
unsigned quadrantOf(int x, int y) {
  return 1U << (static_cast<int>(x > 0) + 2 * static_cast<int>(y > 0));
}
Point diagonalOf(int quadrant) { return {(quadrant & 1) * 2 - 1, (quadrant & 2) - 1}; }

struct Jump {
  std::int64_t estimate; ///< Of the whole way.
  Point at;

  bool precedes(const Jump& other) const { return estimate < other.estimate; }
};

/// The grid as the sweeps see it.
template <bool mayCut> struct Terrain {
  Terrain(const BitRows& walkable, Point goal)
      : rows(BitLines::ofRows(walkable)), columns(BitLines::ofColumns(walkable)), goal(goal) {}

  BitLines rows;
  BitLines columns;
  Point goal;

  /// Those that no way from the previous jump point reaches as cheaply without passing `at`.
  unsigned quadrantsAfter(Point at, Point step) const {
    const int centre = rows.bitOf(at.y, at.x);
    const auto open = [&](Point offset) {
      return rows.test(centre + offset.y * rows.pitch() + offset.x);
    };
    if (step.x != 0 && step.y != 0) {
      unsigned quadrants = quadrantOf(step.x, step.y);
      if (mayCut && open({-step.x, 0}) == 0) quadrants |= quadrantOf(-step.x, step.y);
      if (mayCut && open({0, -step.y}) == 0) quadrants |= quadrantOf(step.x, -step.y);
      return quadrants;
    }
    const auto turning = [&](Point side) -> unsigned {
      return cornersOf<mayCut>(open(side), open(side - step), open(side + step)) *
             quadrantOf(step.x + side.x, step.y + side.y);
    };
    return turning({step.y, step.x}) | turning({-step.y, -step.x});
  }

  /// Looks from `bit`. The goal, if `goalDistance` along this very line, counts as a corner.
  [[gnu::always_inline]] static Stop lookAlong(const BitLines& lines, int bit, int sign,
                                               bool hasGoal, int goalDistance) {
    const Stop stop = sign > 0 ? look<mayCut, true>(lines, bit) : look<mayCut, false>(lines, bit);
    if (hasGoal && goalDistance >= 0 && goalDistance < stop.distance) [[unlikely]] {
      return {goalDistance, 1};
    }
    return stop;
  }

  /// Writes the jump points of one quadrant to `found`, and returns the end of them.
  Point* sweep(Point at, Point diagonal, Point* found) const {
    int rowBit = rows.bitOf(at.y, at.x);
    int columnBit = columns.bitOf(at.x, at.y);
    for (;;) {
      const Point left = goal - at;
      const Stop across = lookAlong(rows, rowBit, diagonal.x, left.y == 0, left.x * diagonal.x);
      const Stop down = lookAlong(columns, columnBit, diagonal.y, left.x == 0, left.y * diagonal.y);
      *found = {at.x + across.distance * diagonal.x, at.y};
      found += across.isCorner;
      *found = {at.x, at.y + down.distance * diagonal.y};
      found += down.isCorner;

      at = at + diagonal;
      rowBit += diagonal.x + diagonal.y * rows.pitch();
      columnBit += diagonal.y + diagonal.x * columns.pitch();
      const int isClear =
          static_cast<int>(across.isPastNeighbour()) & static_cast<int>(down.isPastNeighbour());
      if ((rows.test(rowBit) & (mayCut ? 1 : isClear)) == 0) return found;
      if (at.x % pauseEvery == 0 || (mayCut && isClear == 0)) {
        *found = at;
        return found + 1;
      }
    }
  }
};

std::vector<Point> wayBack(const Grid& grid, const int* parents, Point from, Point to) {
  std::vector<Point> way;
  way.reserve(2 * manhattan(from, to) + 1);
  way.push_back(to);
  for (Point at = to; at != from;) {
    const Point parent = grid.pointAt(parents[grid.indexOf(at)]);
    while (at != parent) {
      at = at - lastStep(parent, at);
      way.push_back(at);
    }
  }
  std::ranges::reverse(way);
  return way;
}

template <bool mayCut> std::vector<Point> searchJumps(const Grid& grid, Point from, Point to) {
  const Terrain<mayCut> terrain(packWalkable(grid), to);
  // The best offer so far for each cell that is marked as queued.
  const auto estimates = scratch<std::int64_t>(grid.cells.size());
  const auto parents = scratch<int>(grid.cells.size());
  std::vector<bool> isQueued(grid.cells.size());
  Heap<Jump> waiting;

  // What the last jump point, `at`, leads to. The start leads to itself.
  std::array<Point, 4 * (2 * pauseEvery + 1)> found{from};
  Point* end = found.data() + 1;
  Point at = from;
  std::int64_t spent = 0;
  for (;;) {
    for (const Point next : std::span(found.data(), end)) {
      const int cell = grid.indexOf(next);
      const std::int64_t estimate = spent + octileLength(next - at) + octileLength(to - next);
      if (isQueued[cell] && estimates[cell] <= estimate) continue;
      isQueued[cell] = true;
      estimates[cell] = estimate;
      parents[cell] = grid.indexOf(at);
      waiting.add({estimate, next});
    }

    Jump jump{};
    do {
      if (waiting.isEmpty()) return {};
      jump = waiting.take();
    } while (jump.estimate != estimates[grid.indexOf(jump.at)]);
    at = jump.at;
    if (at == to) return wayBack(grid, parents.get(), from, to);

    spent = jump.estimate - octileLength(to - at);
    const Point parent = grid.pointAt(parents[grid.indexOf(at)]);
    unsigned quadrants =
        spent == 0 ? allQuadrants : terrain.quadrantsAfter(at, lastStep(parent, at));
    for (end = found.data(); quadrants != 0; quadrants &= quadrants - 1) {
      end = terrain.sweep(at, diagonalOf(std::countr_zero(quadrants)), end);
    }
  }
}

} // namespace

std::vector<Point> jumpPointWay(const Grid& grid, Point from, Point to, bool mayCut) {
  return mayCut ? searchJumps<true>(grid, from, to) : searchJumps<false>(grid, from, to);
}

} // namespace tilewright::search
