#include "tilewright/base/packed_cells.hpp"

#include "tilewright/base/bytes.hpp"
#include "tilewright/base/grid.hpp"

#include <bit>
#include <charconv>
#include <utility>

namespace tilewright {
namespace {

constexpr std::size_t blockSize = 64;

/// A bit for each of 64 cells that differs from the cell after it.
std::uint64_t runEnds(const std::uint8_t* cells) {
  std::uint64_t ends = 0;
  for (unsigned at = 0; at < blockSize; at += 8) {
    const auto here = loadBytes<std::uint64_t>(cells + at);
    const auto next = loadBytes<std::uint64_t>(cells + at + 1);
    // Kinds are small, so the sum carries into a byte's top bit exactly when the two differ.
    const std::uint64_t tops = ((here ^ next) + 0x7F * eachByte) & 0x80 * eachByte;
    ends |= (tops * 0x0002040810204081U >> 56U) << at;
  }
  return ends;
}

/// Run lengths are random, so the short ones are written without a branch.
char* writeRun(char* out, std::uint8_t kind, unsigned length) {
  *out++ = static_cast<char>('a' + kind);
  if (length >= 100) return std::to_chars(out, out + 8, length).ptr;
  const unsigned hasTens = length >= 10 ? 1 : 0;
  out[0] = static_cast<char>('0' + length / 10);
  out[hasTens] = static_cast<char>('0' + length % 10);
  return out + hasTens + (length > 1 ? 1 : 0);
}

} // namespace

std::string packCells(std::span<const std::uint8_t> cells) {
  // No run's text is longer than the run; the rest is space that `writeRun` scribbles on.
  std::string packed(cells.size() + 8, '\0');
  char* out = packed.data();
  std::size_t begin = 0;
  const auto endRun = [&](std::size_t last) {
    out = writeRun(out, cells[last],
                   static_cast<unsigned>(last + 1 - std::exchange(begin, last + 1)));
  };
  std::size_t at = 0;
  for (; at + blockSize < cells.size(); at += blockSize) {
    for (std::uint64_t ends = runEnds(&cells[at]); ends != 0; ends &= ends - 1)
      endRun(at + std::countr_zero(ends));
  }
  for (; at < cells.size(); ++at) {
    if (at + 1 == cells.size() || cells[at] != cells[at + 1]) endRun(at);
  }
  packed.resize(static_cast<std::size_t>(out - packed.data()));
  return packed;
}

Bytes unpackCells(const Value& packed, const Place& place) {
  constexpr std::string_view allowed = "packed cells such as \"a3b\"";
  if (!packed.isText()) place.refuse(packed, allowed);
  const char* next = packed.text().data();
  const char* const end = next + packed.text().size();
  Bytes cells;
  while (next != end) {
    const int kind = *next++ - 'a';
    if (kind < Floor || kind > Ground) place.refuse(packed, allowed);
    std::uint32_t length = 1;
    const auto [after, problem] = std::from_chars(next, end, length);
    if (problem == std::errc::result_out_of_range || length > maxCells - cells.size()) {
      place.failPastLimit(maxCells, "cells");
    }
    cells.insert(cells.end(), length, static_cast<std::uint8_t>(kind));
    next = after;
  }
  return cells;
}

} // namespace tilewright
