#pragma once

#include "tilewright/generators/cavern/coins.hpp"

namespace tilewright::cavern {

/// Draws the headings of many steps at once. A word holds 32, two bits each, the first lowest.
class Headings {
public:
  static constexpr int mostAtOnce = 32;

  Headings(double forwardBias, const Seed& seed)
      : keeps(forwardBias, biasDigits), rng(seed, "steps") {}

  /// For the next `count` steps of a walker that faces `heading`. Higher bits mean nothing.
  [[gnu::always_inline]] std::uint64_t draw(unsigned heading, int count) {
    if (count > mostAtOnce - used) refill();
    std::uint64_t unknown = kept >> 2 * used;
    std::uint64_t headings = (picks >> 2 * used & ~unknown) | (heading & unknown);
    unknown &= ~std::uint64_t{3};
    used += count;
    // Each heading is copied on to the steps that keep it, twice as far each time.
    for (unsigned reach = 2; unknown != 0; reach *= 2) {
      headings |= headings << reach & unknown;
      unknown &= unknown << reach;
    }
    return headings;
  }

private:
  static constexpr int biasDigits = 12;

  void refill() {
    constexpr std::uint64_t evenBits = 0x5555555555555555;
    // One toss serves twice: its even bits, then its odd ones.
    isFreshToss = !isFreshToss;
    toss = isFreshToss ? keeps.toss(rng) : toss >> 1U;
    kept = (toss & evenBits) * 3;
    picks = rng.next();
    used = 0;
  }

  Coins keeps;
  Rng rng;
  std::uint64_t toss = 0;
  bool isFreshToss = false;
  std::uint64_t kept = 0;  ///< Both bits are set for a step that keeps its heading.
  std::uint64_t picks = 0; ///< The headings of the other steps.
  int used = mostAtOnce;
};

} // namespace tilewright::cavern
