#include "tilewright/base/bit_rows.hpp"

#include "tilewright/base/bytes.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace tilewright {
namespace {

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

using Quads [[gnu::vector_size(16)]] = std::uint32_t;
constexpr int cellsAtOnce = 2 * byteLaneCount;

/// A bit for each of 32 cells, from `isWanted`'s lanes of all ones or all zeros.
template <class Test> std::uint32_t gather(const std::uint8_t* cells, Test isWanted) {
  const auto weighed = [&](const std::uint8_t* sixteen) {
    constexpr ByteLanes weights{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const auto lanes = loadBytes<ByteLanes>(sixteen);
    return std::bit_cast<Quads>(std::bit_cast<ByteLanes>(isWanted(lanes)) & weights);
  };
  const Quads low = weighed(cells);
  const Quads high = weighed(cells + byteLaneCount);
  Quads bits = __builtin_shufflevector(low, high, 0, 2, 4, 6) |
               __builtin_shufflevector(low, high, 1, 3, 5, 7);
  bits |= bits >> 16U;
  const auto bytes = std::bit_cast<ByteLanes>(bits | bits >> 8U);
  return std::bit_cast<std::uint32_t>(__builtin_shufflevector(bytes, bytes, 0, 4, 8, 12));
}

template <class Test> BitRows pack(const Grid& grid, Test isWanted) {
  const int width = grid.width;
  BitRows bits(width, grid.height);
  const int wordsPerRow = bits.wordsPerRow;
  const Word lastWordMask = bits.lastWordMask();
  // Reading runs on into the next row. At the grid's end, it goes on in a copy with room after it.
  const std::uint8_t* cells = grid.cells.data();
  const int safeCount = std::max(0, grid.cellCount() - cellsAtOnce);
  std::array<std::uint8_t, 2 * cellsAtOnce> tail{};
  std::copy(grid.cells.begin() + safeCount, grid.cells.end(), tail.begin());
  const auto gatherAt = [&](int index) -> Word {
    return gather(index < safeCount ? cells + index : &tail[index - safeCount], isWanted);
  };

  Word* out = bits.words.data();
  for (int row = 0, count = grid.cellCount(); row < count; row += width) {
    int index = row;
    for (int i = 1; i < wordsPerRow; ++i, index += BitRows::wordBits) {
      *out++ = gatherAt(index) | gatherAt(index + cellsAtOnce) << cellsAtOnce;
    }
    const Word upper = index + cellsAtOnce < row + width ? gatherAt(index + cellsAtOnce) : 0;
    *out++ = (gatherAt(index) | upper << cellsAtOnce) & lastWordMask;
  }
  return bits;
}

} // namespace

BitRows packWalkable(const Grid& grid) {
  return pack(grid, [](ByteLanes cells) { return (cells == +Floor) | (cells == +Door); });
}

BitRows packKind(const Grid& grid, Cell kind) {
  return pack(grid, [kind](ByteLanes cells) { return cells == static_cast<std::uint8_t>(kind); });
}

Grid unpack(const BitRows& bits, Cell whereSet, Cell whereClear) {
  // A row's last vector spills into the next row, or into the spare bytes at the end.
  const int count = bits.width * bits.height;
  Grid grid{bits.width, bits.height, Bytes(count + byteLaneCount)};
  std::uint8_t* cells = grid.cells.data();
  for (int y = 0; y < bits.height; ++y, cells += bits.width) {
    const auto* in = reinterpret_cast<const std::uint8_t*>(bits.row(y));
    for (int x = 0, width = bits.width; x < width; x += byteLaneCount, in += 2) {
      const auto chosen = std::bit_cast<ByteLanes>(WordPair{spread[in[0]], spread[in[1]]});
      storeBytes(cells + x, (chosen & static_cast<std::uint8_t>(whereSet ^ whereClear)) ^
                                static_cast<std::uint8_t>(whereClear));
    }
  }
  grid.cells.resize(count);
  return grid;
}

void paint(Grid& grid, const BitRows& bits, Cell cell) {
  const int width = grid.width;
  std::uint8_t* cells = grid.cells.data();
  const std::uint8_t* end = cells + grid.cells.size();
  for (int y = 0; y < grid.height; ++y, cells += width) {
    const auto* in = reinterpret_cast<const std::uint8_t*>(bits.row(y));
    for (int x = 0; x < width; x += 8) {
      const Word chosen = spread[*in++];
      storeCells(cells + x, end,
                 (loadCells(cells + x, end) & ~chosen) | (eachByte * cell & chosen));
    }
  }
}

int countSet(const BitRows& bits) {
  int count = 0;
  for (const Word word : bits.words) count += std::popcount(word);
  return count;
}

} // namespace tilewright
