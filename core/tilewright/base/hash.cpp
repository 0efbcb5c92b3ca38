#include "tilewright/base/hash.hpp"

#include "tilewright/base/bytes.hpp"

#include <algorithm>
#include <array>

namespace tilewright {
namespace {

/// Sixteen cells in one word, as each kind fits in four bits.
[[gnu::always_inline]] inline std::uint64_t sixteenCells(const std::uint8_t* cells) {
  return loadBytes<std::uint64_t>(cells) | loadBytes<std::uint64_t>(cells + 8) << 4U;
}

/// Two rounds, since neighbouring cells differ in ways that one round could cancel.
[[gnu::always_inline]] inline void absorb(std::uint64_t& lane, std::uint64_t word) {
  lane = mixBits(lane ^ word);
}

} // namespace

void Hash::addCells(std::span<const std::uint8_t> cells) {
  add(std::uint64_t{cells.size()});
  // Four lanes keep the multiplier busy.
  std::uint64_t first = 1;
  std::uint64_t second = 2;
  std::uint64_t third = 3;
  std::uint64_t fourth = 4;
  std::array<std::uint8_t, 64> tail{};
  const std::size_t whole = cells.size() - cells.size() % tail.size();
  std::ranges::copy(cells.subspan(whole), tail.begin());
  for (std::size_t at = 0; at <= whole; at += tail.size()) {
    const std::uint8_t* block = at < whole ? &cells[at] : tail.data();
    absorb(first, sixteenCells(block));
    absorb(second, sixteenCells(block + 16));
    absorb(third, sixteenCells(block + 32));
    absorb(fourth, sixteenCells(block + 48));
  }
  for (const std::uint64_t lane : {first, second, third, fourth}) add(lane);
}

} // namespace tilewright
