#include "tilewright/base/bit_rows.hpp"

#include <bit>
#include <cstring>

namespace tilewright {
namespace {

using Word = BitRows::Word;

static_assert(std::endian::native == std::endian::little, "Eight cells are read as one word.");

constexpr Word lowBits = 0x0101010101010101;

/// The low bit of each byte, as eight neighbouring bits.
Word gather(Word bytes) { return (bytes & lowBits) * 0x0102040810204080 >> 56U; }

/// For each eight bits, eight bytes of 0xFF or 0.
constexpr auto spread = [] {
  std::array<Word, 256> table{};
  for (unsigned bits = 1; bits < table.size(); ++bits) {
    table[bits] = table[bits >> 1U] << 8U | (bits & 1U) * 0xFFU;
  }
  return table;
}();

/// Eight cells from `at`, or as many as there are before `end`.
Word loadCells(const std::uint8_t* at, const std::uint8_t* end) {
  Word eight = 0;
  if (end - at >= 8) [[likely]] {
    std::memcpy(&eight, at, 8);
  } else {
    std::memcpy(&eight, at, end - at);
  }
  return eight;
}

void storeCells(std::uint8_t* at, const std::uint8_t* end, Word eight) {
  if (end - at >= 8) [[likely]] {
    std::memcpy(at, &eight, 8);
  } else {
    std::memcpy(at, &eight, end - at);
  }
}

/// The bytes of a row of bits, eight cells in each.
template <class Bits> auto* bytesOfRow(Bits& bits, int y) {
  using Byte = std::conditional_t<std::is_const_v<Bits>, const std::uint8_t, std::uint8_t>;
  return reinterpret_cast<Byte*>(bits.row(y));
}

/// `misses` takes eight cells and sets the low bit of each that is not wanted.
template <class Misses> BitRows pack(const Grid& grid, Misses misses) {
  const int width = grid.width;
  BitRows bits(width, grid.height);
  const std::uint8_t* cells = grid.cells.data();
  const std::uint8_t* end = cells + grid.cells.size();
  for (int y = 0; y < grid.height; ++y, cells += width) {
    std::uint8_t* out = bytesOfRow(bits, y);
    for (int x = 0; x < width; x += 8) *out++ = gather(~misses(loadCells(cells + x, end)));
    // The last eight ran on into the next row.
    bits.row(y)[bits.wordsPerRow - 1] &= bits.lastWordMask();
  }
  return bits;
}

} // namespace

BitRows packWalkable(const Grid& grid) {
  static_assert(Floor == 0b000 && Door == 0b011 && Ground == 0b100);
  return pack(grid, [](Word cells) { return (cells ^ cells >> 1U) | cells >> 2U; });
}

BitRows packCells(const Grid& grid, Cell kind) {
  return pack(grid, [wanted = lowBits * kind](Word cells) {
    const Word differs = cells ^ wanted;
    return differs | differs >> 1U | differs >> 2U;
  });
}

Grid unpack(const BitRows& bits, Cell whereSet, Cell whereClear) {
  Grid grid = filledGrid(bits.width, bits.height, whereClear);
  paint(grid, bits, whereSet);
  return grid;
}

void paint(Grid& grid, const BitRows& bits, Cell cell) {
  const int width = grid.width;
  std::uint8_t* cells = grid.cells.data();
  const std::uint8_t* end = cells + grid.cells.size();
  for (int y = 0; y < grid.height; ++y, cells += width) {
    const std::uint8_t* in = bytesOfRow(bits, y);
    for (int x = 0; x < width; x += 8) {
      const Word chosen = spread[*in++];
      storeCells(cells + x, end, (loadCells(cells + x, end) & ~chosen) | (lowBits * cell & chosen));
    }
  }
}

int countSet(const BitRows& bits) {
  int count = 0;
  for (const Word word : bits.words) count += std::popcount(word);
  return count;
}

} // namespace tilewright
