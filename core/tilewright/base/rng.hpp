#pragma once

#include "tilewright/base/seed.hpp"

#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

namespace tilewright {

/// SplitMix64's finaliser: a bijection in which every input bit changes about half the output.
constexpr std::uint64_t mixBits(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
  return bits ^ (bits >> 31U);
}

/// SplitMix64, which needs no 128-bit product and so is as quick in WebAssembly as natively.
/// Make one draw a statement: C++ leaves the order of arguments to the compiler.
class Rng {
public:
  /// The stream of one stage, such as "rooms". Stages of one seed do not affect each other.
  Rng(const Seed& seed, std::string_view stage);
  explicit constexpr Rng(std::uint64_t state) : state(state) {}

  /// 64 random bits, which hot loops cut into several draws.
  constexpr std::uint64_t next() { return mixBits(state += 0x9E3779B97F4A7C15ULL); }

  /// From 0 to `count` - 1, with a bias under 2^-32. `count` must be positive.
  constexpr int below(int count) {
    const std::uint64_t bits = next();
    const auto range = static_cast<std::uint64_t>(count);
    const std::uint64_t carry = ((bits & 0xFFFFFFFFU) * range) >> 32U;
    return static_cast<int>(((bits >> 32U) * range + carry) >> 32U);
  }

  /// From `low` to `high`, both included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }

  /// From 0 up to but not including 1.
  constexpr double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

  constexpr bool chance(double probability) { return fraction() < probability; }

  template <class Items> void shuffle(Items& items) {
    for (auto count = static_cast<int>(std::size(items)); count > 1; --count) {
      std::swap(items[count - 1], items[below(count)]);
    }
  }

private:
  std::uint64_t state;
};

} // namespace tilewright
