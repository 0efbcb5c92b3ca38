#include "tilewright/generators/maze/lattice.hpp"

#include "tilewright/base/bytes.hpp"

#include <bit>

namespace tilewright::maze {
namespace {

/// Signed, as comparisons give.
using Lanes [[gnu::vector_size(byteLaneCount)]] = std::int8_t;

/// Writes one of `even`, then one of `odd`, and so on.
void storeInterleaved(std::uint8_t* to, Lanes even, Lanes odd) {
  const std::array<Lanes, 2> halves{
      __builtin_shufflevector(even, odd, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23),
      __builtin_shufflevector(even, odd, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15,
                              31)};
  storeBytes(to, halves);
}

Lanes maskedWhereZero(Lanes touching) { return (touching == 0) & std::int8_t{Masked}; }

/// What stands between maze cells, given all their open sides and those of them that lead through.
Lanes wallBetween(Lanes touching, Lanes through) {
  return maskedWhereZero(touching) | ((touching != 0) & (through == 0) & std::int8_t{Wall});
}

Lanes withSide(Lanes cells, Side side) { return cells & static_cast<std::int8_t>(only(side)); }

} // namespace

// The spare bytes at the end let rows be read a whole vector or word at a time.
Lattice::Lattice(int columns, int rows)
    : columns(columns), rows(rows), stride(columns + 2), steps{-stride, 1, stride, -1},
      cells(stride * (rows + 2) + byteLaneCount) {}

Lattice::Lattice(const Grid& shape) : Lattice(shape.width, shape.height) {
  const int width = columns;
  for (int y = 0; y < rows; ++y) {
    const std::uint8_t* from = &shape.cells[shape.indexOf({0, y})];
    std::uint8_t* to = &cells[indexOf({0, y})];
    int x = 0;
    for (; x + byteLaneCount <= width; x += byteLaneCount) {
      const auto isFloor = std::bit_cast<ByteLanes>(loadBytes<ByteLanes>(from + x) == +Floor);
      storeBytes(to + x, isFloor & uncarved);
    }
    for (; x < width; ++x) to[x] = from[x] == Floor ? uncarved : 0;
  }
}

Sides Lattice::carvedSides(int index) const {
  Sides sides = 0;
  for (Side side = north; side <= west; ++side) {
    sides |= (cells[beside(index, side)] & allSides) != 0 ? only(side) : 0;
  }
  return sides;
}

void Lattice::close(int index, Side side) {
  cells[index] &= ~only(side);
  cells[beside(index, side)] &= ~only(opposite(side));
}

bool Lattice::isOpenBlock(int centre) const {
  if (cells[centre] != allSides) return false;
  for (Side side = north; side <= west; ++side) {
    if ((cells[beside(centre, side)] | only(side)) != allSides) return false;
  }
  return true;
}

Grid expand(const Lattice& lattice) {
  Grid grid{2 * lattice.columns + 1, 2 * lattice.rows + 1};
  // A row's last vector spills into the next rows, which are written afterwards.
  grid.cells = Bytes(grid.cellCount() + 2 * byteLaneCount);
  const int columns = lattice.columns;
  const int stride = lattice.stride;
  for (int y = 0; y < grid.height; ++y) {
    const std::uint8_t* from = &lattice.cells[lattice.indexOf({0, y / 2})];
    std::uint8_t* to = &grid.cells[grid.indexOf({0, y})];
    for (std::ptrdiff_t x = 0; x <= columns; x += byteLaneCount) {
      const Lanes here = loadBytes<Lanes>(from + x);
      const Lanes left = loadBytes<Lanes>(from + x - 1);
      if (y % 2 == 1) {
        const Lanes through = withSide(here, west) | withSide(left, east);
        storeInterleaved(to + 2 * x, wallBetween(here | left, through), maskedWhereZero(here));
      } else {
        const Lanes above = loadBytes<Lanes>(from + x - stride);
        const Lanes corner = here | left | above | loadBytes<Lanes>(from + x - stride - 1);
        const Lanes through = withSide(here, north) | withSide(above, south);
        storeInterleaved(to + 2 * x, wallBetween(corner, Lanes{}),
                         wallBetween(here | above, through));
      }
    }
  }
  grid.cells.resize(grid.cellCount());
  return grid;
}

Census takeCensus(const Lattice& lattice) {
  Census census;
  for (int index = 0; index + 8 <= lattice.size(); index += 8) {
    const auto sides = loadBytes<std::uint64_t>(&lattice.cells[index]);
    const std::uint64_t pairs = sides - ((sides >> 1U) & (5 * eachByte));
    const std::uint64_t degrees = (pairs & (3 * eachByte)) + ((pairs >> 2U) & (3 * eachByte));
    const auto countAtLeast = [degrees](unsigned least) {
      return std::popcount((degrees + (4 - least) * eachByte) & (4 * eachByte));
    };
    census.cells += countAtLeast(1);
    census.openSides += std::popcount(sides);
    census.deadEnds += countAtLeast(1) - countAtLeast(2);
    census.junctions += countAtLeast(3);
  }
  return census;
}

} // namespace tilewright::maze
