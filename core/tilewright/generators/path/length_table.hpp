#pragma once

#include "tilewright/generators/path/course.hpp"

namespace tilewright::path {

inline constexpr std::int64_t maxTableBytes = std::int64_t{1} << 27;
/// In the units of `Course::scanWork`: about a second.
inline constexpr std::int64_t maxTableWork = std::int64_t{1} << 28;

/// For every joint of a course, the lengths with which its end can still be reached. A length is
/// kept as slack, the steps beyond one a column. Time and memory are linear in the joints times
/// the lengths that must be told apart, which is one unless the course has both bounds.
class LengthTable {
public:
  /// Throws `limit` at once if the table would pass `maxTableBytes` or `maxTableWork`.
  explicit LengthTable(const Course& course);

  /// What the constructor would take; past `maxTableWork` exactly if it would refuse.
  static std::int64_t workFor(const Course& course);

  /// Whether a chain that has come to `joint` can end within the course's lengths.
  bool canFinish(const Joint& joint) const;

  /// The least and most slack from `joint` to the end, whatever the course's lengths. The first is
  /// above the second if there is no way.
  int leastSlack(const Joint& joint) const { return ranges[index.of(joint)].least; }
  int mostSlack(const Joint& joint) const { return ranges[index.of(joint)].most; }

  /// Whether a route from `joint` has exactly that slack. The course must have both bounds, and
  /// `slack` must be within the upper one.
  bool hasSlack(const Joint& joint, int slack) const {
    return hasSlackBetween(index.of(joint), slack, slack);
  }

private:
  struct Range {
    int least = unbounded;
    int most = -1;
  };

  void markEnd(const Joint& joint);
  void extend(int column, int row, const Move& move, const MoveSet& moves);
  void merge(std::size_t into, std::size_t from, int slack);
  bool hasSlackBetween(std::size_t at, int low, int high) const;

  JointIndex index;
  int span;
  int minLength;
  int maxLength;
  int words; ///< Of `slacks`, for each joint.
  std::vector<Range> ranges;
  std::vector<std::uint64_t> slacks;
};

} // namespace tilewright::path
