// Symmetric shadowcasting, after Albert Ford. A beam is followed row by row away from the viewer,
// in one of four quadrants. A wall cuts it at the middles of the wall's two sides, and is lit if
// the beam touches it. Any other cell is lit only if the beam holds its centre, which is what makes
// sight mutual. Most views end at a near wall, so the window starts small, and grows only where a
// beam gets to its edge.

#include "tilewright/sight/shadowcast.hpp"

#include <algorithm>

namespace tilewright::sight {
namespace {

constexpr int firstReach = 12;
constexpr int growth = 3;

/// One side of a beam: a line from the viewer, stepped as in Bresenham's method. In the current
/// row it lies `within` / `whole` of the way across `column`.
struct Edge {
  int drift; ///< What each row adds to `within`.
  int whole;
  int column;
  int within;

  /// The line through the low side of the cell at `column` in row `depth`.
  static Edge beside(int column, int depth) { return {2 * column - 1, 2 * depth, column, 0}; }

  /// The line from the viewer's own cell that moves `drift` / `whole` columns a row.
  static Edge sloped(int drift, int whole) {
    return {std::clamp(drift, -whole, whole), whole, 0, whole / 2};
  }

  /// To within one column.
  int columnAt(int depth) const { return static_cast<int>(std::int64_t{drift} * depth / whole); }

  void advance() {
    within += drift;
    const int carry = int{within >= whole} - int{within < 0};
    column += carry;
    within -= carry * whole;
  }
};

/// A quarter of the view, whose rows lie `forward` of the viewer.
struct Quadrant {
  Point forward;

  Point across() const { return {forward.y & 1, forward.x & 1}; }
  int depthOf(Point offset) const { return offset.x * forward.x + offset.y * forward.y; }
  int columnOf(Point offset) const { return offset.x * across().x + offset.y * across().y; }
  int rowStep(int stride) const { return depthOf({1, stride}); }
  int columnStep(int stride) const { return columnOf({1, stride}); }
};

struct Beam {
  Quadrant quadrant;
  int depth; ///< The last row that it has passed.
  Edge low;
  Edge high;
};

std::int64_t squared(std::int64_t length) { return length * length; }

class Shadowcaster {
public:
  Shadowcaster(CellSource& grid, const Window& bounds, Point from, int radius)
      : grid(grid), from(from), topLeft(Point{bounds.x, bounds.y} - from),
        bottomRight(topLeft + Point{bounds.width - 1, bounds.height - 1}), radius(radius) {
    constexpr std::size_t usualBeams = 16;
    beams.reserve(usualBeams);
  }

  void aim(Quadrant quadrant, Edge low, Edge high) { beams.push_back({quadrant, 0, low, high}); }

  FieldOfView shine() && {
    const int farthest = std::max({-topLeft.x, -topLeft.y, bottomRight.x, bottomRight.y});
    do {
      growTo(std::min(std::max(growth * reach, firstReach), farthest));
      if (*cells == Wall)
        throw Error(ErrorCode::InvalidInput, say("from ", from, " is in a wall."));
      while (!beams.empty()) follow();
      beams.swap(atEdge);
    } while (!beams.empty());
    return std::move(view);
  }

private:
  /// Stretches `least` and `most` over all that the beam can touch within `reach`.
  void makeWayFor(const Beam& beam) {
    const Point forward = beam.quadrant.forward;
    const Point across = beam.quadrant.across();
    for (const int column : {beam.low.columnAt(reach) - 1, beam.high.columnAt(reach) + 1}) {
      const int x = forward.x * reach + across.x * std::clamp(column, -reach, reach);
      const int y = forward.y * reach + across.y * std::clamp(column, -reach, reach);
      least = {std::min(least.x, x), std::min(least.y, y)};
      most = {std::max(most.x, x), std::max(most.y, y)};
    }
  }

  void growTo(int distance) {
    reach = distance;
    if (view.visible.empty()) {
      least = {-reach, -reach};
      most = {reach, reach};
    } else {
      for (const Beam& beam : beams) makeWayFor(beam);
    }
    const Point corner{std::max(topLeft.x, least.x), std::max(topLeft.y, least.y)};
    const int width = std::min(bottomRight.x, most.x) - corner.x + 1;
    const int height = std::min(bottomRight.y, most.y) - corner.y + 1;
    FieldOfView larger{{from.x + corner.x, from.y + corner.y, width, height},
                       Bytes(width * height)};
    for (int y = 0; y < view.height; ++y) {
      std::copy_n(&view.visible[y * view.width], view.width,
                  &larger.visible[larger.indexOf({view.x, view.y + y})]);
    }
    view = std::move(larger);
    visible = &view.visible[view.indexOf(from)];
    *visible = 1;

    const CellRows rows = grid.rowsOf(view);
    stride = rows.stride;
    cells = rows.first - corner.y * stride - corner.x;

    halfChords.resize(reach + 1);
    for (int depth = 0, half = reach; depth <= reach; ++depth) {
      while (squared(half) + squared(depth) > squared(radius)) --half;
      halfChords[depth] = half;
    }
  }

  /// Takes the newest beam as far as it goes. Where walls split it, it carries on through the last
  /// gap and leaves a beam for each of the others.
  void follow() {
    auto [quadrant, depth, low, high] = beams.back();
    beams.pop_back();
    const int lastRow = std::max(quadrant.depthOf(topLeft), quadrant.depthOf(bottomRight));
    const int lowest = quadrant.columnOf(topLeft);
    const int highest = quadrant.columnOf(bottomRight);
    const int cellStep = quadrant.columnStep(stride);
    const int litStep = quadrant.columnStep(view.width);
    const int cellRowStep = quadrant.rowStep(stride);
    const int litRowStep = quadrant.rowStep(view.width);
    const std::uint8_t* cellRow = cells + depth * cellRowStep;
    std::uint8_t* litRow = visible + depth * litRowStep;
    for (const int end = std::min(lastRow, reach); depth < end;) {
      ++depth;
      cellRow += cellRowStep;
      litRow += litRowStep;
      low.advance();
      high.advance();
      // A cell outside the circle shades only cells outside it, so rows can simply be cut short.
      const int half = halfChords[depth];
      const int first = std::max(low.column, std::max(lowest, -half));
      int last = std::min(high.column - int{high.within == 0}, std::min(highest, half));
      const auto isWall = [&](int column) { return cellRow[column * cellStep] == Wall; };
      const auto lit = [&](int column) -> std::uint8_t& { return litRow[column * litStep]; };

      for (; last >= first && isWall(last); --last) {
        lit(last) = 1;
        high = Edge::beside(last, depth);
      }
      if (last < first) return;
      // Only the cells at the two ends can have their centres outside the beam.
      const int firstCentre = low.column + int{2 * low.within > low.whole};
      const int lastCentre = high.column - int{2 * high.within < high.whole};
      const std::uint8_t firstLit = lit(first) | int{first >= firstCentre} | int{isWall(first)};
      const std::uint8_t lastLit = lit(last) | (int{last <= lastCentre} & int{last >= firstCentre});
      for (int column = first, gap = first; column < last; ++column) {
        lit(column) = 1;
        if (!isWall(column)) continue;
        if (column > gap) beams.push_back({quadrant, depth, low, Edge::beside(column, depth)});
        gap = column + 1;
        low = Edge::beside(gap, depth);
      }
      lit(first) = firstLit;
      lit(last) = lastLit;
    }
    if (depth < lastRow) atEdge.push_back({quadrant, depth, low, high});
  }

  CellSource& grid;
  Point from;
  Point topLeft; ///< The bounds that the window may grow to, from the viewer.
  Point bottomRight;
  int radius;

  FieldOfView view;
  Point least; ///< The corners that the beams have asked for, from the viewer.
  Point most;
  int reach = 0;                       ///< Of the window, from the viewer.
  Ints halfChords;                     ///< For each depth, the last column inside the circle.
  std::uint8_t* visible = nullptr;     ///< At the viewer.
  const std::uint8_t* cells = nullptr; ///< At the viewer.
  int stride = 0;

  std::vector<Beam> beams;
  std::vector<Beam> atEdge; ///< These wait for a larger window.
};

} // namespace

FieldOfView shadowcast(CellSource& grid, Point from, int radius, std::optional<Point> target) {
  if (target && squared(target->x - from.x) + squared(target->y - from.y) > squared(radius)) {
    target = from;
  }
  const Window bounds =
      windowRound(from, target.value_or(from), target ? 0 : radius, grid.width, grid.height);
  Shadowcaster caster(grid, bounds, from, radius);
  for (const Point forward : sideSteps) {
    const Quadrant quadrant{forward};
    const int depth = target ? quadrant.depthOf(*target - from) : 1;
    const int column = target ? quadrant.columnOf(*target - from) : 0;
    const int spread = target ? 1 : 2;
    if (depth == 0 || depth < std::abs(column)) continue;
    caster.aim(quadrant, Edge::sloped(2 * column - spread, 2 * depth),
               Edge::sloped(2 * column + spread, 2 * depth));
  }
  return std::move(caster).shine();
}

} // namespace tilewright::sight
