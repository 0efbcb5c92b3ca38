#pragma once

#include "tilewright/base/bit_rows.hpp"
#include "tilewright/base/bytes.hpp"

namespace tilewright::search {

/// A grid's rows, or its columns, as one string of bits that can be read from any cell on. At least
/// one clear bit lies between each line and the next, and a clear line lies on either side.
class BitLines {
public:
  static BitLines ofRows(const BitRows& bits);
  static BitLines ofColumns(const BitRows& bits);

  /// How many bits apart the lines are: a multiple of 8.
  int pitch() const { return 8 * lineBytes; }
  int bitOf(int line, int along) const { return 8 * startOf(line) + along; }

  /// 1 or 0.
  int test(int bit) const { return bytes[bit >> 3] >> (bit & 7) & 1; }

  /// The 64 bits from that byte on, of the line itself (0) or a line beside it (-1 or 1).
  Word wordAt(int byte, int side) const { return loadBytes<Word>(&bytes[byte + side * lineBytes]); }

private:
  BitLines(int lineCount, int length)
      : lineBytes(length / 8 + 1), bytes(startOf(lineCount + 1) + sizeof(Word)) {}

  int startOf(int line) const { return static_cast<int>(sizeof(Word)) + (line + 1) * lineBytes; }

  int lineBytes;
  Bytes bytes;
};

} // namespace tilewright::search
