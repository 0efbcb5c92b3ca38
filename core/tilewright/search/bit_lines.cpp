#include "tilewright/search/bit_lines.hpp"

#include <algorithm>

namespace tilewright::search {
namespace {

constexpr int side = BitRows::wordBits;

/// Two squares of 64 x 64 bits, one in each lane.
using Squares = std::array<WordPair, side>;

/// For two rows `half` apart, swaps the upper right and lower left quarter of every square whose
/// side is twice that. Doing so at every size transposes.
template <int half> void swapQuarters(WordPair& upper, WordPair& lower) {
  constexpr Word leftHalves = ~Word{0} / ((Word{1} << half) + 1);
  const WordPair differs = (upper >> half ^ lower) & leftHalves;
  upper ^= differs << half;
  lower ^= differs;
}

/// Three sizes at once for eight rows `gap` apart, which fit in registers.
template <int gap> void swapAmongEight(WordPair* rows) {
#pragma GCC unroll 4
  for (int y = 0; y < 4; ++y) swapQuarters<4 * gap>(rows[y * gap], rows[(y + 4) * gap]);
#pragma GCC unroll 4
  for (int i = 0; i < 4; ++i)
    swapQuarters<2 * gap>(rows[(i + (i & 2)) * gap], rows[(i + (i & 2) + 2) * gap]);
#pragma GCC unroll 4
  for (int y = 0; y < 8; y += 2) swapQuarters<gap>(rows[y * gap], rows[(y + 1) * gap]);
}

/// Rows from `rowCount` on are clear.
void transpose(Squares& squares, int rowCount) {
  for (int y = 0; y < rowCount; y += 8) swapAmongEight<1>(&squares[y]);
  for (int y = 0; y < 8; ++y) swapAmongEight<8>(&squares[y]);
}

/// A line's last word may spill clear bits into the lines after it, so those are stored later.
void store(std::uint8_t* at, Word word) { storeBytes(at, word); }

} // namespace

BitLines BitLines::ofRows(const BitRows& bits) {
  BitLines lines(bits.height, bits.width);
  const int wordsPerRow = bits.wordsPerRow;
  const int lineBytes = lines.lineBytes;
  std::uint8_t* line = &lines.bytes[lines.startOf(0)];
  int index = 0;
  for (const Word word : bits.words) {
    store(line + index * sizeof word, word);
    if (++index < wordsPerRow) continue;
    index = 0;
    line += lineBytes;
  }
  return lines;
}

BitLines BitLines::ofColumns(const BitRows& bits) {
  BitLines lines(bits.width, bits.height);
  const int wordsPerRow = bits.wordsPerRow;
  const int lineBytes = lines.lineBytes;
  for (int band = (bits.height - 1) / side; band >= 0; --band) {
    const int rowCount = std::min(side, bits.height - band * side);
    std::uint8_t* line = &lines.bytes[lines.startOf(0) + band * sizeof(Word)];
    for (int i = 0; i < wordsPerRow; i += 2) {
      const int second = i + 1 < wordsPerRow ? 1 : 0;
      const Word* words = bits.row(band * side) + i;
      Squares squares{};
      for (int y = 0; y < rowCount; ++y, words += wordsPerRow) {
        squares[y] = WordPair{words[0], words[second]};
      }
      transpose(squares, rowCount);
      const int columnsLeft = bits.width - i * side;
      for (int x = 0; x < std::min(side, columnsLeft); ++x, line += lineBytes) {
        store(line, squares[x][0]);
      }
      for (int x = 0; x < std::min(side, columnsLeft - side); ++x, line += lineBytes) {
        store(line, squares[x][1]);
      }
    }
  }
  return lines;
}

} // namespace tilewright::search
