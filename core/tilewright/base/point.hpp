#pragma once

#include <array>

namespace tilewright {

/// A cell's place: x grows to the right and y downwards, from (0,0) at the top left.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

/// North, east, south, west. The order decides ties, so it is part of every seed's level.
inline constexpr std::array<Point, 4> sideSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

constexpr int manhattan(Point a, Point b) {
  return (a.x < b.x ? b.x - a.x : a.x - b.x) + (a.y < b.y ? b.y - a.y : a.y - b.y);
}

} // namespace tilewright
