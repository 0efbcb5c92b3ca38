#pragma once

// Four numbers at a time, as the compiler's vector types. Every operation is IEEE's own, so each
// lane gets the same bits on every platform.

#include "tilewright/base/bytes.hpp"

#include <cmath>

namespace tilewright::lanes {

inline constexpr int count = 4;

using Float [[gnu::vector_size(16)]] = float;
using Int [[gnu::vector_size(16)]] = std::int32_t;
using Unsigned [[gnu::vector_size(16)]] = std::uint32_t;

inline Float all(float number) { return Float{number, number, number, number}; }

inline Float toFloat(Int numbers) { return __builtin_convertvector(numbers, Float); }

/// `values` where a comparison held, and zero elsewhere.
inline Float where(Int held, Float values) {
  return std::bit_cast<Float>(held & std::bit_cast<Int>(values));
}

inline Float positive(Float values) { return values < all(0) ? all(0) : values; }

inline Float length(Float x, Float y) {
  const Float squared = x * x + y * y;
  return Float{std::sqrt(squared[0]), std::sqrt(squared[1]), std::sqrt(squared[2]),
               std::sqrt(squared[3])};
}

} // namespace tilewright::lanes
