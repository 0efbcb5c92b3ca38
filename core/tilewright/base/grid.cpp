#include "tilewright/base/grid.hpp"

#include "tilewright/base/read.hpp"

#include <algorithm>
#include <cstring>

namespace tilewright {
namespace {

/// Every query checks its whole grid, so this takes 64 cells at a time.
bool allAreKinds(std::span<const std::uint8_t> cells) {
  // Adding this to a byte sets its top bit, or finds it set, exactly when it is past the last kind.
  constexpr std::uint64_t eachByte = 0x0101010101010101U;
  std::array<std::uint64_t, 8> strays{};
  std::size_t at = 0;
  for (; at + sizeof strays <= cells.size(); at += sizeof strays) {
    for (std::size_t lane = 0; lane < strays.size(); ++lane) {
      std::uint64_t word = 0;
      std::memcpy(&word, &cells[at + lane * sizeof word], sizeof word);
      strays[lane] |= word | (word + eachByte * (0x7F - Ground));
    }
  }
  std::uint64_t any = 0;
  for (const std::uint64_t lane : strays) any |= lane;
  for (; at < cells.size(); ++at) any |= cells[at] > Ground ? 0x80U : 0U;
  return (any & eachByte * 0x80) == 0;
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
  if (allAreKinds(grid.cells)) return;
  const auto stray = std::ranges::find_if(grid.cells, [](int cell) { return cell > Ground; });
  refuseCell(*stray, grid.pointAt(static_cast<int>(stray - grid.cells.begin())));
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
