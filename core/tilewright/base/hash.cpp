#include "tilewright/base/hash.hpp"

#include "tilewright/base/rng.hpp"

#include <array>
#include <bit>
#include <cstring>

namespace tilewright {

static_assert(std::endian::native == std::endian::little, "Words are read as little-endian.");

void Hash::add(std::uint64_t word) { state = mixBits(state ^ word) + 0x9E3779B97F4A7C15ULL; }

void Hash::add(int first, int second) {
  add(std::uint64_t{static_cast<std::uint32_t>(first)} << 32U | static_cast<std::uint32_t>(second));
}

void Hash::add(std::span<const std::uint8_t> bytes) {
  add(std::uint64_t{bytes.size()});
  // Four lanes keep the multiplier busy on the cells of a large level.
  std::array<std::uint64_t, 4> lanes{1, 2, 3, 4};
  if (bytes.size() >= sizeof lanes) {
    for (; bytes.size() >= sizeof lanes; bytes = bytes.subspan(sizeof lanes)) {
      for (std::size_t i = 0; i < lanes.size(); ++i) {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes[i * sizeof word], sizeof word);
        const std::uint64_t product = (lanes[i] ^ word) * 0xBF58476D1CE4E5B9ULL;
        lanes[i] = product ^ (product >> 29U);
      }
    }
    for (const std::uint64_t lane : lanes) add(lane);
  }
  std::uint64_t word = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    word = word << 8U | bytes[i];
    if (i % sizeof word == sizeof word - 1) add(std::exchange(word, 0));
  }
  add(word);
}

void Hash::add(std::string_view text) {
  add(std::span(reinterpret_cast<const std::uint8_t*>(text.data()), text.size()));
}

} // namespace tilewright
