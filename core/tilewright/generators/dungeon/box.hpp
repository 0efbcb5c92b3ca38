#pragma once

#include "tilewright/base/level.hpp"

#include <algorithm>

namespace tilewright::dungeon {

/// Cells from `begin` up to but not including `end`, along one axis.
struct Range {
  int begin = 0;
  int end = 0;

  int size() const { return end - begin; }
  Range grown(int by) const { return {begin - by, end + by}; }
  Range within(Range other) const {
    return {std::max(begin, other.begin), std::min(end, other.end)};
  }
};

/// A rectangle indexed by axis, 0 for x and 1 for y, so that code is written once for both.
using Box = std::array<Range, 2>;

inline Box boxAlong(int axis, Range along, Range across) {
  return axis == 0 ? Box{along, across} : Box{across, along};
}

inline Point pointAlong(int axis, int along, int across) {
  return axis == 0 ? Point{along, across} : Point{across, along};
}

inline Point centreOf(const Box& box) {
  return {box[0].begin + box[0].size() / 2, box[1].begin + box[1].size() / 2};
}

template <class Visit> void forEachCell(const Box& box, Visit visit) {
  for (int y = box[1].begin; y < box[1].end; ++y) {
    for (int x = box[0].begin; x < box[0].end; ++x) visit(Point{x, y});
  }
}

} // namespace tilewright::dungeon
