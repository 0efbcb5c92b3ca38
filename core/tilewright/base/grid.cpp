#include "tilewright/base/grid.hpp"

#include "tilewright/base/bytes.hpp"
#include "tilewright/base/read.hpp"

#include <algorithm>

namespace tilewright {
namespace {

bool allAreKinds(const std::uint8_t* row, int stride, int width, int height) {
  ByteLanes strays{};
  const auto test = [&](int x) {
    strays |= std::bit_cast<ByteLanes>(loadBytes<ByteLanes>(row + x) > +Ground);
  };
  for (; height > 0; --height, row += stride) {
    if (width < byteLaneCount) {
      if (*std::max_element(row, row + width) > Ground) return false;
      continue;
    }
#pragma GCC unroll 4
    for (int x = 0; x < width - byteLaneCount; x += byteLaneCount) test(x);
    test(width - byteLaneCount);
  }
  return !anyLane(strays);
}

} // namespace

void checkCellCount(std::int64_t width, std::int64_t height, std::string_view option) {
  if (width > maxCells || height > maxCells || width * height > maxCells) {
    throw Error(ErrorCode::Limit,
                say("A level of ", width, " x ", height, " is past the limit of ", maxCells,
                    " cells (4096 x 4096)."),
                option);
  }
}

void checkLevelSize(int width, int height) {
  checkCellCount(width, height, width >= height ? "width" : "height");
}

Bytes filledBytes(std::size_t count, std::uint8_t byte) {
  Bytes bytes(count, byte);
  return bytes;
}

Grid filledGrid(int width, int height, Cell cell) {
  checkLevelSize(width, height);
  return {width, height, filledBytes(static_cast<std::size_t>(width) * height, cell)};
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

void checkCells(const std::uint8_t* first, int stride, Point corner, int width, int height) {
  if (stride == width ? allAreKinds(first, 0, width * height, 1)
                      : allAreKinds(first, stride, width, height)) {
    return;
  }
  int index = 0;
  while (first[index] <= Ground || index % stride >= width) ++index;
  throw Error(ErrorCode::InvalidInput,
              say("cells holds ", +first[index], " at ",
                  corner + Point{index % stride, index / stride},
                  "; a cell is 0 (floor), 1 (wall), 2 (masked), 3 (door) or 4 (ground)."));
}

void checkGrid(const Grid& grid) {
  checkGridShape(grid);
  checkCells(grid.cells.data(), grid.width, {}, grid.width, grid.height);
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
