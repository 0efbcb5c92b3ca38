#include "support/oracles.hpp"

namespace tilewright::test {
namespace {

constexpr std::string_view glyphs = ".#~+,";

bool isOpen(const Grid& grid, Point at) {
  return grid.contains(at) && (grid[at] == Floor || grid[at] == Door);
}

void flood(const Grid& grid, Point from, std::vector<int>& steps) {
  std::vector<Point> queue{from};
  steps[grid.indexOf(from)] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Point at = queue[head];
    for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
      const Point next = at + step;
      if (!isOpen(grid, next) || steps[grid.indexOf(next)] >= 0) continue;
      steps[grid.indexOf(next)] = steps[grid.indexOf(at)] + 1;
      queue.push_back(next);
    }
  }
}

} // namespace

Grid gridOf(const std::vector<std::string>& rows) {
  Grid grid{static_cast<int>(rows.at(0).size()), static_cast<int>(rows.size())};
  for (const std::string& row : rows) {
    for (const char glyph : row)
      grid.cells.push_back(static_cast<std::uint8_t>(glyphs.find(glyph)));
  }
  checkGrid(grid);
  return grid;
}

std::string pictureOf(const Grid& grid) {
  std::string picture;
  for (int index = 0; index < grid.cellCount(); ++index) {
    picture += glyphs.at(grid.cells[index]);
    if ((index + 1) % grid.width == 0) picture += '\n';
  }
  return picture;
}

std::vector<int> floodFill(const Grid& grid, Point from) {
  std::vector<int> steps(grid.cells.size(), -1);
  if (isOpen(grid, from)) flood(grid, from, steps);
  return steps;
}

int countRegions(const Grid& grid) {
  std::vector<int> steps(grid.cells.size(), -1);
  int regions = 0;
  for (int index = 0; index < grid.cellCount(); ++index) {
    if (steps[index] >= 0 || !isOpen(grid, grid.pointAt(index))) continue;
    flood(grid, grid.pointAt(index), steps);
    ++regions;
  }
  return regions;
}

Bytes replay(const Trace& trace) {
  Bytes cells = trace.cells;
  const int count = trace.steps.empty() ? 0 : trace.steps.back().changesEnd;
  for (int i = 0; i < count; ++i) cells.at(trace.changed.at(i)) = trace.after.at(i) % markScale;
  return cells;
}

} // namespace tilewright::test
