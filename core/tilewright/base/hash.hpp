#pragma once

#include "tilewright/base/rng.hpp"

#include <cstdint>
#include <span>
#include <string_view>

namespace tilewright {

/// A 64-bit hash that is the same on every platform. It is not cryptographic.
class Hash {
public:
  void add(std::uint64_t word) {
    const std::uint64_t product = (state ^ word) * 0xBF58476D1CE4E5B9ULL;
    state = product ^ (product >> 29U);
  }
  void add(int first, int second) {
    add(std::uint64_t{static_cast<std::uint32_t>(first)} << 32U |
        static_cast<std::uint32_t>(second));
  }
  void add(std::string_view text) {
    // The length goes in first, so that no text reads as the start of another.
    std::uint64_t word = text.size();
    for (const char letter : text) {
      if (word >> 48U != 0) add(std::exchange(word, 1));
      word = word << 8U | static_cast<std::uint8_t>(letter);
    }
    add(word);
  }
  void addCells(std::span<const std::uint8_t> cells);

  std::uint64_t value() const { return mixBits(state); }

private:
  std::uint64_t state = 0x243F6A8885A308D3ULL;
};

} // namespace tilewright
