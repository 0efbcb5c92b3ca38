#pragma once

#include "tilewright/base/rng.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace tilewright::cavern {

/// Tosses 64 weighted coins at once, for a draw a binary digit of the chance.
class Coins {
public:
  /// Rounds `chance` to that many binary digits, but never to 0 or to 1.
  Coins(double chance, int digitCount)
      : digitCount(digitCount), isCertain(chance == 1),
        digits(chance == 0 || isCertain ? 0
                                        : std::clamp<long>(std::lround(chance * (1 << digitCount)),
                                                           1, (1 << digitCount) - 1)) {}

  /// From the last digit to the first, a 1 ORs random bits in and a 0 ANDs them.
  std::uint64_t toss(Rng& rng) const {
    std::uint64_t heads = isCertain ? ~std::uint64_t{0} : 0;
    for (int place = std::countr_zero(digits); place < digitCount; ++place) {
      const std::uint64_t random = rng.next();
      heads = (digits >> place & 1U) != 0 ? heads | random : heads & random;
    }
    return heads;
  }

private:
  int digitCount;
  bool isCertain;
  std::uint32_t digits;
};

} // namespace tilewright::cavern
