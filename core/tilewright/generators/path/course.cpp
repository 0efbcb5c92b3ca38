#include "tilewright/generators/path/course.hpp"

namespace tilewright::path {

std::int64_t Course::scanWork() const {
  constexpr int cellsAUnit = 4;
  return std::ssize(moves().all) + (terrain->isOpen() ? 0 : moves().cellCount / cellsAUnit);
}

Course Course::withAnyLength() const {
  Course other = *this;
  other.minLength = 0;
  other.maxLength = unbounded;
  return other;
}

Course Course::withoutTile() const {
  Course other = *this;
  other.needsTile = false;
  return other;
}

Course Course::withoutGoal() const {
  Course other = *this;
  other.goal.reset();
  return other;
}

Course Course::on(const Terrain& other) const {
  Course moved = *this;
  moved.terrain = &other;
  return moved;
}

Course Course::reversed() const {
  Course back = *this;
  back.frame.direction = opposite(frame.direction);
  back.goal = start();
  back.isReversed = true;
  return back;
}

JointIndex::JointIndex(const Course& course)
    : rows(course.frame.rows()), cells((course.span() + 1) * rows),
      edges(static_cast<int>(course.moves().edges.size())),
      layers(course.needsTile ? 2 * edges : edges) {}

std::vector<Point> pointsOf(const Frame& frame, std::span<const Link> links) {
  std::vector<Point> points;
  for (const Link& link : links) {
    const Point joint = frame.pointAt(link.from.column, link.from.row);
    if (!points.empty()) points.pop_back();
    for (const MoveCell& cell : link.move->cells) points.push_back(joint + cell.offset);
  }
  return points;
}

} // namespace tilewright::path
