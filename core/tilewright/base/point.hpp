#pragma once

#include <array>
#include <string_view>

namespace tilewright {

/// A cell's place: x grows to the right and y downwards, from (0,0) at the top left.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

/// An index into `sideSteps`. The order decides ties, so it is part of every seed's level.
using Side = int;
inline constexpr Side north = 0;
inline constexpr Side east = 1;
inline constexpr Side south = 2;
inline constexpr Side west = 3;

inline constexpr std::array<Point, 4> sideSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
inline constexpr std::array<std::string_view, 4> sideNames{"north", "east", "south", "west"};

constexpr Side opposite(Side side) { return side ^ 2; }

constexpr int manhattan(Point a, Point b) {
  return (a.x < b.x ? b.x - a.x : a.x - b.x) + (a.y < b.y ? b.y - a.y : a.y - b.y);
}

} // namespace tilewright
