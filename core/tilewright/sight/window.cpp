#include "tilewright/sight/window.hpp"

#include <algorithm>

namespace tilewright {

Window windowRound(Point a, Point b, int margin, int gridWidth, int gridHeight) {
  margin = std::min(margin, maxCells);
  const int left = std::max(std::min(a.x, b.x) - margin, 0);
  const int top = std::max(std::min(a.y, b.y) - margin, 0);
  const int right = std::min(std::max(a.x, b.x) + margin + 1, gridWidth);
  const int bottom = std::min(std::max(a.y, b.y) + margin + 1, gridHeight);
  return {left, top, right - left, bottom - top};
}

CellSource::CellSource(int width, int height, std::size_t cellCount)
    : width(width), height(height) {
  checkGridShape(width, height, cellCount);
}

CellRows CellSource::rowsOf(const Window& window) {
  const CellRows rows = fetch(window);
  checkCells(rows.first, rows.stride, {window.x, window.y}, window.width, window.height);
  return rows;
}

CellRows GridSource::fetch(const Window& window) {
  return {cells + window.y * width + window.x, width};
}

} // namespace tilewright
