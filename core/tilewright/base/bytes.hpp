#pragma once

// Many bytes at a time: eight in a word, or sixteen in the compiler's vector type, which is one
// SIMD source for native code and WebAssembly.

#include <bit>
#include <cstdint>
#include <cstring>

namespace tilewright {

static_assert(std::endian::native == std::endian::little, "A word's first byte is its lowest.");

/// Times a byte, that byte in all eight places of a word.
inline constexpr std::uint64_t eachByte = 0x0101010101010101U;

/// A comparison of these gives all ones in each lane where it holds.
using ByteLanes [[gnu::vector_size(16)]] = std::uint8_t;
inline constexpr int byteLaneCount = sizeof(ByteLanes);

/// Neither this nor `storeBytes` needs the address to be aligned.
template <class T> [[gnu::always_inline]] inline T loadBytes(const void* from) {
  T value;
  std::memcpy(static_cast<void*>(&value), from, sizeof value);
  return value;
}

template <class T> [[gnu::always_inline]] inline void storeBytes(void* to, const T& value) {
  std::memcpy(to, &value, sizeof value);
}

using WordPair [[gnu::vector_size(16)]] = std::uint64_t;

template <class Lanes> [[gnu::always_inline]] inline bool anyLane(Lanes lanes) {
  const auto words = std::bit_cast<WordPair>(lanes);
  return (words[0] | words[1]) != 0;
}

} // namespace tilewright
