// Symmetric shadowcasting, after Albert Ford. Each quadrant is scanned row by row away from the
// viewer, with a list of the beams that still shine. A wall cuts a beam at the middles of its two
// sides and is lit if the beam touches it. Any other cell is lit only if the beam holds its centre,
// which is what makes sight mutual. `canSee` runs the same scan with a beam one cell wide.

#include "tilewright/sight/sight.hpp"

#include <algorithm>

namespace tilewright {
namespace {

constexpr int unlimited = std::numeric_limits<int>::max();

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

  void advance() {
    within += drift;
    const int carry = int{within >= whole} - int{within < 0};
    column += carry;
    within -= carry * whole;
  }
};

struct Beam {
  Edge low;
  Edge high;

  int firstTouched() const { return low.column; }
  int lastTouched() const { return high.column - int{high.within == 0}; }
  int firstCentre() const { return low.column + int{2 * low.within > low.whole}; }
  int lastCentre() const { return high.column - int{2 * high.within < high.whole}; }
};

/// A quarter of the view, whose rows lie `forward` of the viewer and whose columns run `across`.
struct Quadrant {
  explicit Quadrant(Point forward) : forward(forward), across{forward.y & 1, forward.x & 1} {}

  int depthOf(Point offset) const { return offset.x * forward.x + offset.y * forward.y; }
  int columnOf(Point offset) const { return offset.x * across.x + offset.y * across.y; }

  Point forward;
  Point across;
};

std::int64_t squared(std::int64_t length) { return length * length; }

class Shadowcaster {
public:
  Shadowcaster(CellSource& grid, const Window& window, Point from, int radius)
      : rows(grid.rowsOf(window)), topLeft(Point{window.x, window.y} - from),
        bottomRight(topLeft + Point{window.width - 1, window.height - 1}), radius(radius),
        viewer(rows.first - topLeft.y * rows.stride - topLeft.x) {
    if (*viewer == Wall) throw Error(ErrorCode::InvalidInput, say("from ", from, " is in a wall."));
  }

  /// Calls `reach(depth, column, isLit)` for each cell that the beam touches, perhaps twice.
  template <class Reach> void cast(const Quadrant& quadrant, const Beam& whole, Reach reach) {
    const int rowStep = quadrant.forward.y * rows.stride + quadrant.forward.x;
    const int columnStep = quadrant.across.y * rows.stride + quadrant.across.x;
    const int lastRow = std::max(quadrant.depthOf(topLeft), quadrant.depthOf(bottomRight));
    int lowest = quadrant.columnOf(topLeft);
    int highest = quadrant.columnOf(bottomRight);
    beams.assign(1, whole);
    for (int depth = 1; depth <= lastRow && !beams.empty(); ++depth) {
      // A cell outside the circle shades only cells outside it, so rows can simply be cut short.
      const std::int64_t room = squared(radius) - squared(depth);
      while (squared(lowest) > room) ++lowest;
      while (squared(highest) > room) --highest;
      const std::uint8_t* row = viewer + depth * rowStep;
      onward.clear();
      for (Beam beam : beams) {
        beam.low.advance();
        beam.high.advance();
        const int last = std::min(beam.lastTouched(), highest);
        const int firstCentre = beam.firstCentre();
        const int lastCentre = beam.lastCentre();
        const int first = std::max(beam.firstTouched(), lowest);
        for (int column = first; column <= last;) {
          for (; column <= last && row[column * columnStep] == Wall; ++column) {
            reach(depth, column, true);
          }
          if (column > last) break;
          const Edge low = column == first ? beam.low : Edge::beside(column, depth);
          for (; column <= last && row[column * columnStep] != Wall; ++column) {
            reach(depth, column, (column >= firstCentre) & (column <= lastCentre));
          }
          onward.push_back({low, column > last ? beam.high : Edge::beside(column, depth)});
        }
      }
      beams.swap(onward);
    }
  }

  void expectBeams(std::size_t count) {
    beams.reserve(count);
    onward.reserve(count);
  }

private:
  CellRows rows;
  Point topLeft; ///< Of the window, from the viewer.
  Point bottomRight;
  int radius;
  const std::uint8_t* viewer;
  std::vector<Beam> beams;
  std::vector<Beam> onward;
};

int radiusOf(const SightOptions& options) {
  if (options.radius.value_or(0) < 0) checkOptions(options);
  return options.radius.value_or(unlimited);
}

} // namespace

void SightOptions::declare(OptionVisitor& option) {
  option(radius, {.name = "radius",
                  .help = "How far sight reaches: a cell is in range if dx² + dy² ≤ radius².",
                  .min = 0,
                  .max = unlimited,
                  .sliderMax = 40,
                  .unset = "no limit"});
}

FieldOfView fieldOfView(CellSource& grid, Point from, const SightOptions& options) {
  const int radius = radiusOf(options);
  checkInside({grid.width, grid.height}, from, "from");
  FieldOfView view{windowRound(from, from, radius, grid.width, grid.height)};
  Shadowcaster caster(grid, view, from, radius);
  caster.expectBeams(16);
  view.visible.resize(static_cast<std::size_t>(view.width) * view.height);
  std::uint8_t* centre = &view.visible[view.indexOf(from)];
  *centre = 1;
  for (const Point forward : sideSteps) {
    const Quadrant quadrant(forward);
    const int rowStep = forward.y * view.width + forward.x;
    const int columnStep = quadrant.across.y * view.width + quadrant.across.x;
    caster.cast(quadrant, {Edge::sloped(-2, 2), Edge::sloped(2, 2)},
                [=](int depth, int column, bool isLit) {
                  centre[depth * rowStep + column * columnStep] |= std::uint8_t{isLit};
                });
  }
  return view;
}

bool canSee(CellSource& grid, Point from, Point to, const SightOptions& options) {
  const int radius = radiusOf(options);
  checkInside({grid.width, grid.height}, from, "from");
  checkInside({grid.width, grid.height}, to, "to");
  const bool inRange = squared(to.x - from.x) + squared(to.y - from.y) <= squared(radius);
  const Window window = windowRound(from, inRange ? to : from, 0, grid.width, grid.height);
  Shadowcaster caster(grid, window, from, radius);
  bool seen = from == to;
  for (const Point forward : sideSteps) {
    const Quadrant quadrant(forward);
    const int toDepth = quadrant.depthOf(to - from);
    const int toColumn = quadrant.columnOf(to - from);
    if (seen || !inRange || toDepth < std::abs(toColumn)) continue;
    const Beam beam{Edge::sloped(2 * toColumn - 1, 2 * toDepth),
                    Edge::sloped(2 * toColumn + 1, 2 * toDepth)};
    caster.cast(quadrant, beam, [&](int depth, int column, bool isLit) {
      seen = seen || (isLit && depth == toDepth && column == toColumn);
    });
  }
  return seen;
}

FieldOfView fieldOfView(const Grid& grid, Point from, const SightOptions& options) {
  GridSource source(grid);
  return fieldOfView(source, from, options);
}

bool canSee(const Grid& grid, Point from, Point to, const SightOptions& options) {
  GridSource source(grid);
  return canSee(source, from, to, options);
}

} // namespace tilewright
