#pragma once

#include "tilewright/base/point.hpp"

#include <span>
#include <string_view>

namespace tilewright {

/// Left to right, right to left, top to bottom, bottom to top.
enum class Direction { Ltr, Rtl, Ttb, Btt };

inline constexpr std::array<std::string_view, 4> directionNames{"ltr", "rtl", "ttb", "btt"};
constexpr std::span<const std::string_view> namesOf(Direction /*tag*/) { return directionNames; }

namespace path {

constexpr bool isVertical(Direction direction) {
  return direction == Direction::Ttb || direction == Direction::Btt;
}
constexpr bool isBackward(Direction direction) {
  return direction == Direction::Rtl || direction == Direction::Btt;
}
constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(static_cast<unsigned>(direction) ^ 1U);
}

/// The grid as a route sees it: columns count from its starting edge, and rows lie across its way.
struct Frame {
  Direction direction = Direction::Ltr;
  int width = 0;
  int height = 0;

  constexpr bool vertical() const { return isVertical(direction); }
  constexpr int columns() const { return vertical() ? height : width; }
  constexpr int rows() const { return vertical() ? width : height; }

  constexpr int rowOf(Point at) const { return vertical() ? at.x : at.y; }
  constexpr int columnOf(Point at) const { return fromStart(vertical() ? at.y : at.x); }
  constexpr Point pointAt(int column, int row) const {
    return vertical() ? Point{row, fromStart(column)} : Point{fromStart(column), row};
  }

  constexpr Frame resized(int columnCount, int rowCount) const {
    return vertical() ? Frame{direction, rowCount, columnCount}
                      : Frame{direction, columnCount, rowCount};
  }

  // The options that hold these, for messages and fixes.
  constexpr std::string_view columnsOption() const { return vertical() ? "height" : "width"; }
  constexpr std::string_view rowsOption() const { return vertical() ? "width" : "height"; }
  constexpr std::string_view startOption() const { return vertical() ? "startX" : "startY"; }

private:
  constexpr int fromStart(int along) const {
    return isBackward(direction) ? columns() - 1 - along : along;
  }
};

} // namespace path
} // namespace tilewright
