#include "tilewright/generators/path/terrain.hpp"

namespace tilewright::path {
namespace {

constexpr std::uint8_t everyShape = 0xFF;

/// The shapes that leave a cell by the side that `step` points to.
int shapesTowards(Point step) {
  if (step.x == 0) return Vertical | (step.y < 0 ? NorthEast | NorthWest : SouthEast | SouthWest);
  return Horizontal | (step.x < 0 ? NorthWest | SouthWest : NorthEast | SouthEast);
}

/// The shape that may cross the route at its point `i`, if any.
int crossingShape(std::span<const Point> points, std::size_t i) {
  if (i == 0 || i + 1 == points.size()) return 0;
  const Shape shape = shapeBetween(points[i - 1], points[i], points[i + 1]);
  if (shape == Horizontal) return Vertical;
  return shape == Vertical ? Horizontal : 0;
}

} // namespace

Shape shapeBetween(Point before, Point at, Point after) {
  return static_cast<Shape>(shapesTowards(before - at) & shapesTowards(after - at));
}

Terrain::Terrain(int width, int height, const std::optional<Mask>& mask)
    : width(width), height(height) {
  if (!mask) return;
  forbidden.resize(mask->cells.size());
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (mask->cells[y * width + x] != 0) block({x, y});
    }
  }
}

std::uint8_t& Terrain::cell(Point at) {
  if (isOpen()) forbidden.resize(static_cast<std::size_t>(width) * height);
  bounds.include(at);
  return forbidden[at.y * width + at.x];
}

void Terrain::block(Point at) { cell(at) = everyShape; }

void Terrain::addRoute(std::span<const Point> points, bool crossable) {
  for (std::size_t i = 0; i < points.size(); ++i) {
    const bool isFirstPass = allows(points[i], RouteEnd);
    cell(points[i]) = everyShape ^ (crossable && isFirstPass ? crossingShape(points, i) : 0);
  }
}

void Terrain::keepClearOf(std::span<const Point> points) {
  for (const Point at : points) {
    for (const Point step : sideSteps) {
      const Point beside = at - step;
      if (beside.x < 0 || beside.y < 0 || beside.x >= width || beside.y >= height) continue;
      if (allows(beside, RouteEnd)) cell(beside) |= everyShape ^ (shapesTowards(step) | RouteEnd);
    }
  }
}

} // namespace tilewright::path
