#include "tilewright/search/board.hpp"

#include "tilewright/base/bytes.hpp"
#include "tilewright/base/error.hpp"

#include <algorithm>

namespace tilewright::search {
namespace {

void markWalkable(const std::uint8_t* cells, std::uint8_t* states, int count) {
  if (count < byteLaneCount) {
    for (int x = 0; x < count; ++x) states[x] = isWalkable(cells[x]) ? unseen : blocked;
    return;
  }
  const auto markLanes = [&](int x) {
    const auto lanes = loadBytes<ByteLanes>(cells + x);
    storeBytes(states + x, ((lanes == +Floor) | (lanes == +Door)) & unseen);
  };
  for (int x = 0; x < count - byteLaneCount; x += byteLaneCount) markLanes(x);
  markLanes(count - byteLaneCount);
}

} // namespace

Board::Board(const Grid& grid)
    : stride(grid.width + 1), size(stride * (grid.height + 2) + 1),
      states(scratch<std::uint8_t>(size)) {
  const int width = grid.width;
  const std::uint8_t* cells = grid.cells.data();
  std::uint8_t* row = std::fill_n(states.get(), stride + 1, blocked);
  for (int rowsLeft = grid.height; rowsLeft > 0; --rowsLeft, cells += width, row += width + 1) {
    markWalkable(cells, row, width);
    row[width] = blocked;
  }
  std::fill_n(row, stride, blocked);
}

std::vector<Point> Board::wayBetween(Point from, Point to) const {
  std::array<int, moveSteps.size()> offsets{};
  for (int move = 0; move < std::ssize(offsets); ++move) offsets[move] = offsetOf(move);
  std::vector<Point> points;
  points.reserve(2 * manhattan(from, to) + 1);
  points.push_back(to);
  const int start = spotOf(from);
  for (int spot = spotOf(to); spot != start;) {
    const int move = moveInto(states[spot]);
    spot -= offsets[move];
    to = to - moveSteps[move];
    points.push_back(to);
  }
  std::ranges::reverse(points);
  return points;
}

void checkEndpoint(const Grid& grid, Point at, std::string_view name) {
  checkInside(grid, at, name);
  if (isWalkable(grid[at])) return;
  throw Error(ErrorCode::InvalidInput, say(name, ' ', at, " is in a ", cellNames[grid[at]],
                                           " cell; only floor and door can be walked on."));
}

} // namespace tilewright::search
