#include "tilewright/generators/path/reach.hpp"

namespace tilewright::path {

std::vector<Point> goalsOf(const Course& course) {
  const Course back = course.reversed();
  const LengthTable table(back);
  std::vector<Point> goals;
  for (int y = 0; y < back.frame.height; ++y) {
    for (int x = 0; x < back.frame.width; ++x) {
      const int column = back.frame.columnOf({x, y});
      // A route that begins here has not had to cross the columns before it.
      const Joint joint{column, back.frame.rowOf({x, y}), 0, back.needsTile, -column};
      if (column < back.span() && table.canFinish(joint)) goals.push_back({x, y});
    }
  }
  return goals;
}

Course withLengthsUpTo(const Course& course, int most) {
  Course bounded = course;
  bounded.minLength = course.span();
  bounded.maxLength = std::max(most, course.span());
  return bounded;
}

Ints lengthsOf(const Course& course, int most) {
  Ints lengths;
  if (course.span() == 0) return lengths;
  const LengthTable table(withLengthsUpTo(course, most));
  const Joint start = course.startOn(course.startRow);
  const int least = table.leastSlack(start);
  const int longest = table.mostSlack(start);
  for (int slack = least; slack <= longest; ++slack) {
    const int length = course.span() + slack;
    if (slack == least || slack == longest || (length <= most && table.hasSlack(start, slack))) {
      lengths.push_back(length);
    }
  }
  return lengths;
}

} // namespace tilewright::path
