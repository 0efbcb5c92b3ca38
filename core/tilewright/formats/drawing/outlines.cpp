#include "tilewright/formats/drawing/outlines.hpp"

// An outline is walked along the lines between cells with the area on its right hand. Every loop
// has an eastward stretch, the top of some cell, so a scan for tops not yet walked finds them all.
// A rounded loop takes the middles of the two edges at each turn in place of the corner, which
// makes a staircase a straight slope.

namespace tilewright {
namespace {

constexpr std::uint8_t member = 1;
constexpr std::uint8_t topWalked = 2;

void addPoint(Floats& out, float x, float y) {
  out.push_back(x);
  out.push_back(y);
}

class Tracer {
public:
  Tracer(const Grid& grid, const OutlinesOptions& options)
      : area(grid, options.of, false), rounded(options.rounded) {}

  bool startsLoop(int index) const {
    return area.flags[index] == member && area.flags[index - area.stride] == 0;
  }

  /// Walks the loop that runs along the top of the cell `first`.
  void trace(Point first) {
    const std::array<int, 4> steps{-area.stride, 1, area.stride, -1};
    const int firstIndex = area.indexOf(first);
    int onRight = firstIndex;
    Point corner = first;
    int heading = east;
    int run = 0;
    do {
      if (heading == east) area.flags[onRight] |= topWalked;
      corner = corner + sideSteps[heading];
      ++run;
      const int left = (heading + 3) % 4;
      const int ahead = onRight + steps[heading];
      int next = heading;
      if (area.flags[ahead] == 0) {
        next = (heading + 1) % 4;
      } else if (area.flags[ahead + steps[left]] != 0) {
        next = left;
        onRight = ahead + steps[left];
      } else {
        onRight = ahead;
      }
      if (next == heading) continue;
      addTurn(corner, heading, next, run);
      heading = next;
      run = 0;
    } while (onRight != firstIndex || heading != east);
    result.ends.push_back(static_cast<int>(result.points.size()));
  }

  Membership area;
  Outlines result;

private:
  void addTurn(Point corner, int from, int to, int run) {
    if (!rounded) {
      addAlong(corner, to, 0);
      return;
    }
    // A point further back on a long side keeps the bend from spreading along all of it.
    if (run > 3) addAlong(corner, from, 1.5F - static_cast<float>(run));
    if (run > 2) addAlong(corner, from, -1.5F);
    if (run > 1) addAlong(corner, from, -0.5F);
    addAlong(corner, to, 0.5F);
  }

  void addAlong(Point corner, int heading, float distance) {
    const Point step = sideSteps[heading];
    addPoint(result.points, static_cast<float>(corner.x) + static_cast<float>(step.x) * distance,
             static_cast<float>(corner.y) + static_cast<float>(step.y) * distance);
  }

  bool rounded;
};

} // namespace

void OutlinesOptions::declare(OptionVisitor& option) {
  option(of, {.name = "of", .help = "The cells to go round."});
  option(rounded, {.name = "rounded", .help = "Gives curves' control points in place of corners."});
}

Outlines outlines(const Grid& grid, const OutlinesOptions& options) {
  checkGrid(grid);
  checkOptions(options);
  Tracer tracer(grid, options);
  for (int y = 0; y < grid.height; ++y) {
    const int rowStart = tracer.area.indexOf({0, y});
    for (int x = 0; x < grid.width; ++x) {
      if (tracer.startsLoop(rowStart + x)) tracer.trace({x, y});
    }
  }
  return std::move(tracer.result);
}

Floats mazeWalls(const Grid& grid) {
  checkGrid(grid);
  const Membership walls(grid, CellSet::Wall, false);
  Floats segments;
  const auto add = [&segments](Point from, Point to) {
    for (const Point end : {from, to}) {
      addPoint(segments, static_cast<float>(end.x) + 0.5F, static_cast<float>(end.y) + 0.5F);
    }
  };
  const auto runFrom = [](const std::uint8_t* cell, std::ptrdiff_t step) {
    int length = 0;
    while (cell[(length + 1) * step] != 0) ++length;
    return length;
  };
  for (int y = 0; y < grid.height; ++y) {
    const std::uint8_t* cell = &walls.flags[walls.indexOf({0, y})];
    for (int x = 0; x < grid.width; ++x, ++cell) {
      if (*cell == 0) continue;
      const bool opensRow = cell[-1] == 0;
      const bool opensColumn = cell[-walls.stride] == 0;
      const int across = opensRow ? runFrom(cell, 1) : 0;
      const int down = opensColumn ? runFrom(cell, walls.stride) : 0;
      if (across > 0) add({x, y}, {x + across, y});
      if (down > 0 || (opensRow && opensColumn && across == 0)) add({x, y}, {x, y + down});
    }
  }
  return segments;
}

} // namespace tilewright
