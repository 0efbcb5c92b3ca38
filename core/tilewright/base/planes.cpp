#include "tilewright/base/planes.hpp"

#include <algorithm>

namespace tilewright {
namespace {

/// A word of cells, with each one's west and east neighbours moved into its place.
struct Strip {
  Word west = 0;
  Word middle = 0;
  Word east = 0;
};

/// The sum of three bits in each of 64 places.
struct Sum {
  Word ones;
  Word twos;
};

Sum sumOf(Word a, Word b, Word c) { return {a ^ b ^ c, (a & b) | (c & (a ^ b))}; }
Sum sumOf(const Strip& strip) { return sumOf(strip.west, strip.middle, strip.east); }
Word anyOf(const Strip& strip) { return strip.west | strip.middle | strip.east; }
Word allOf(const Strip& strip) { return strip.west & strip.middle & strip.east; }

void clearPastWidth(BitRows& cells) {
  const Word inside = cells.lastWordMask();
  for (int y = 0; y < cells.height; ++y) cells.row(y)[cells.wordsPerRow - 1] &= inside;
}

/// Each word becomes `rule(above, level, below)`. It goes down one column of words at a time, so
/// that each strip is read once.
template <class Rule> BitRows byNeighbours(const BitRows& cells, Rule rule) {
  constexpr unsigned lastBit = BitRows::wordBits - 1;
  const int stride = cells.wordsPerRow;
  const auto size = static_cast<int>(cells.words.size());
  const Word* const in = cells.words.data();
  BitRows result(cells.width, cells.height);
  Word* const out = result.words.data();
  for (int column = 0; column < stride; ++column) {
    const bool isFirst = column == 0;
    const bool isLast = column == stride - 1;
    const Word inside = isLast ? cells.lastWordMask() : ~Word{0};
    const auto stripAt = [&](int i) {
      return Strip{in[i] << 1U | (isFirst ? 0 : in[i - 1] >> lastBit), in[i],
                   in[i] >> 1U | (isLast ? 0 : in[i + 1] << lastBit)};
    };
    Strip above;
    Strip level = stripAt(column);
    for (int i = column; i < size; i += stride) {
      const Strip below = i + stride < size ? stripAt(i + stride) : Strip{};
      out[i] = rule(above, level, below) & inside;
      above = level;
      level = below;
    }
  }
  return result;
}

} // namespace

void add(BitRows& cells, const BitRows& others) {
  const Word* other = others.words.data();
  for (Word& word : cells.words) word |= *other++;
}

void remove(BitRows& cells, const BitRows& others) {
  const Word* other = others.words.data();
  for (Word& word : cells.words) word &= ~*other++;
}

void keepOnly(BitRows& cells, const BitRows& others) {
  const Word* other = others.words.data();
  for (Word& word : cells.words) word &= *other++;
}

BitRows without(BitRows cells, const BitRows& others) {
  remove(cells, others);
  return cells;
}

BitRows complement(BitRows cells) {
  for (Word& word : cells.words) word = ~word;
  clearPastWidth(cells);
  return cells;
}

void clearBorder(BitRows& cells) {
  std::fill_n(cells.row(0), cells.wordsPerRow, 0);
  std::fill_n(cells.row(cells.height - 1), cells.wordsPerRow, 0);
  for (int y = 0; y < cells.height; ++y) {
    cells.clear({0, y});
    cells.clear({cells.width - 1, y});
  }
}

BitRows majority(const BitRows& cells) {
  return byNeighbours(cells, [](const Strip& above, const Strip& level, const Strip& below) {
    const Sum top = sumOf(above);
    const Sum middle = sumOf(level);
    const Sum bottom = sumOf(below);
    const auto [one, two] = sumOf(top.ones, middle.ones, bottom.ones);
    const auto [otherTwo, four] = sumOf(top.twos, middle.twos, bottom.twos);
    return (four & (one | two | otherTwo)) | (one & two & otherTwo);
  });
}

BitRows grown(const BitRows& cells, bool diagonals) {
  const Word corners = diagonals ? ~Word{0} : 0;
  return byNeighbours(cells, [=](const Strip& above, const Strip& level, const Strip& below) {
    return above.middle | anyOf(level) | below.middle | ((anyOf(above) | anyOf(below)) & corners);
  });
}

BitRows shrunk(const BitRows& cells, bool diagonals) {
  const Word ignored = diagonals ? 0 : ~Word{0};
  return byNeighbours(cells, [=](const Strip& above, const Strip& level, const Strip& below) {
    return above.middle & allOf(level) & below.middle & ((allOf(above) & allOf(below)) | ignored);
  });
}

RowExtent extentOfRow(const BitRows& cells, int y) {
  const Word* const row = cells.row(y);
  int last = cells.wordsPerRow - 1;
  while (last >= 0 && row[last] == 0) --last;
  if (last < 0) return {};
  int first = 0;
  while (row[first] == 0) ++first;
  return {first * BitRows::wordBits + std::countr_zero(row[first]),
          (last + 1) * BitRows::wordBits - 1 - std::countl_zero(row[last])};
}

Point firstCell(const BitRows& cells) {
  int y = 0;
  while (extentOfRow(cells, y).last < 0) ++y;
  return {extentOfRow(cells, y).first, y};
}

} // namespace tilewright
