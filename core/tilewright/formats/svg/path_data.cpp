#include "tilewright/formats/svg/path_data.hpp"

namespace tilewright::svg {
namespace {

constexpr int bendRadius = 9;

/// Takes absolute places and writes relative ones, which are shorter.
class Pen {
public:
  explicit Pen(TextBuffer& out) : out(out) {}

  void moveTo(Point to) {
    // Old XML parsers choke on very long lines.
    out << (++moves % 64 == 0 ? "\nM" : "M") << to.x << ' ' << to.y;
    at = to;
  }

  void lineTo(Point to) {
    if (to.y == at.y) {
      out << 'h' << to.x - at.x;
    } else if (to.x == at.x) {
      out << 'v' << to.y - at.y;
    } else {
      out << 'l' << to.x - at.x << ' ' << to.y - at.y;
    }
    at = to;
  }

  void curveTo(Point control, Point to) {
    out << 'q' << control.x - at.x << ' ' << control.y - at.y << ' ' << to.x - at.x << ' '
        << to.y - at.y;
    at = to;
  }

private:
  TextBuffer& out;
  Point at;
  int moves = 0;
};

Point pointAt(const Floats& numbers, std::size_t index) {
  // In halves first, since a float cannot hold twenty times a large coordinate exactly.
  const auto units = [](float cells) { return static_cast<int>(cells * 2) * (cellUnits / 2); };
  return {units(numbers[index]), units(numbers[index + 1])};
}

Point middleOf(Point a, Point b) { return {(a.x + b.x) / 2, (a.y + b.y) / 2}; }

} // namespace

void addOutlines(TextBuffer& out, const Grid& grid, const OutlinesOptions& options) {
  const Outlines loops = outlines(grid, options);
  Pen pen(out);
  int begin = 0;
  for (const int end : loops.ends) {
    const Point first = pointAt(loops.points, begin);
    Point previous = pointAt(loops.points, end - 2);
    pen.moveTo(options.rounded ? middleOf(previous, first) : first);
    previous = first;
    for (int index = begin + 2; index <= end; index += 2) {
      const Point next = index == end ? first : pointAt(loops.points, index);
      if (options.rounded) {
        pen.curveTo(previous, middleOf(previous, next));
      } else if (index < end) {
        pen.lineTo(next);
      }
      previous = next;
    }
    out << 'z';
    begin = end;
  }
}

void addMazeWalls(TextBuffer& out, const Grid& grid) {
  const Floats walls = mazeWalls(grid);
  Pen pen(out);
  for (std::size_t index = 0; index < walls.size(); index += 4) {
    pen.moveTo(pointAt(walls, index));
    pen.lineTo(pointAt(walls, index + 2));
  }
}

void addLine(TextBuffer& out, std::span<const Point> cells) {
  Pen pen(out);
  pen.moveTo(centreOf(cells.front()));
  for (std::size_t i = 1; i + 1 < cells.size(); ++i) {
    const Point in = cells[i] - cells[i - 1];
    const Point onward = cells[i + 1] - cells[i];
    if (in == onward) continue;
    const Point bend = centreOf(cells[i]);
    pen.lineTo(bend - Point{in.x * bendRadius, in.y * bendRadius});
    pen.curveTo(bend, bend + Point{onward.x * bendRadius, onward.y * bendRadius});
  }
  pen.lineTo(centreOf(cells.back()));
}

} // namespace tilewright::svg
