#include "tilewright/base/grid.hpp"

#include "tilewright/base/read.hpp"

#include <algorithm>

namespace tilewright {

void checkCellCount(std::int64_t width, std::int64_t height, std::string_view option) {
  if (width > maxCells || height > maxCells || width * height > maxCells) {
    throw Error(ErrorCode::Limit,
                say("A level of ", width, " x ", height, " is past the limit of ", maxCells,
                    " cells (4096 x 4096)."),
                option);
  }
}

Grid filledGrid(int width, int height, Cell cell) {
  checkCellCount(width, height, width >= height ? "width" : "height");
  return {width, height, Bytes(static_cast<std::size_t>(width) * height, cell)};
}

void checkGridShape(int width, int height, std::size_t cellCount) {
  if (width < 1 || height < 1) {
    throw Error(ErrorCode::InvalidInput, say("A grid's width and height must be at least 1, not ",
                                             width, " x ", height, '.'));
  }
  checkCellCount(width, height);
  if (cellCount != static_cast<std::size_t>(width) * height) {
    throw Error(ErrorCode::InvalidInput, say("cells has ", cellCount, " entries, but a ", width,
                                             " x ", height, " grid needs ", width * height, '.'));
  }
}

void checkGridShape(const Grid& grid) {
  checkGridShape(grid.width, grid.height, grid.cells.size());
}

void refuseCell(std::uint8_t cell, Point at) {
  throw Error(ErrorCode::InvalidInput,
              say("cells holds ", +cell, " at ", at,
                  "; a cell is 0 (floor), 1 (wall), 2 (masked), 3 (door) or 4 (ground)."));
}

void checkGrid(const Grid& grid) {
  checkGridShape(grid);
  // A maximum with no early exit is a loop that compilers vectorise.
  std::uint8_t largest = 0;
  for (const std::uint8_t cell : grid.cells) largest = std::max(largest, cell);
  if (largest <= Ground) return;
  const auto index = static_cast<int>(std::ranges::find(grid.cells, largest) - grid.cells.begin());
  refuseCell(largest, grid.pointAt(index));
}

void checkInside(const Grid& grid, Point at, std::string_view name) {
  if (grid.contains(at)) return;
  throw Error(ErrorCode::InvalidInput,
              say(name, ' ', at, " is outside the grid, which runs from (0,0) to ",
                  Point{grid.width - 1, grid.height - 1}, '.'));
}

void read(const Value& value, Grid& out, const Place& place) {
  readFields(value, out, place);
  checkGrid(out);
}

} // namespace tilewright
