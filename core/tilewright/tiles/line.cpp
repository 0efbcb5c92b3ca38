#include "tilewright/tiles/line.hpp"

namespace tilewright {

std::size_t Line::slotOf(Point cell) {
  constexpr unsigned side = maxTileSide;
  return static_cast<unsigned>(cell.y) % side * side + static_cast<unsigned>(cell.x) % side;
}

bool Line::canCross(Point cell, Point step) const {
  const std::size_t visit = firstVisits[slotOf(cell)];
  if (visit < 2 || visit == drawn.size()) return false;
  const Point through = drawn[visit] - drawn[visit - 2];
  return step.x == 0 ? through.y == 0 : through.x == 0;
}

bool Line::isMidCrossing() const { return firstVisits[slotOf(head())] != drawn.size(); }

bool Line::allows(Point next) const {
  const Point step = next - head();
  if (drawn.size() > 1) {
    const Point before = drawn[drawn.size() - 2];
    if (next == before || (isMidCrossing() && step != head() - before)) return false;
  }
  return !covers(next) || canCross(next, step);
}

void Line::push(Point cell) {
  drawn.push_back(cell);
  if (!covers(cell)) firstVisits[slotOf(cell)] = drawn.size();
}

void Line::pop() {
  if (!isMidCrossing()) firstVisits[slotOf(head())] = 0;
  drawn.pop_back();
}

} // namespace tilewright
