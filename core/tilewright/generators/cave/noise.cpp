#include "tilewright/generators/cave/noise.hpp"

#include "tilewright/base/planes.hpp"
#include "tilewright/generators/cavern/coins.hpp"

namespace tilewright::cavern {

BitRows noise(int width, int height, double chance, Rng& rng) {
  constexpr int chanceDigits = 7;
  const Coins coins(chance, chanceDigits);
  BitRows walls(width, height);
  for (Word& word : walls.words) word = ~coins.toss(rng);
  return complement(std::move(walls));
}

BitRows coarseNoise(int width, int height, double chance, int scale, Rng& rng) {
  constexpr double frayedShare = 0.25;
  // A margin keeps the coarse caves from shrinking away from the border.
  constexpr int margin = 2;
  const BitRows coarse = majority(majority(
      noise(width / scale + 1 + 2 * margin, height / scale + 1 + 2 * margin, chance, rng)));
  BitRows cells = noise(width, height, frayedShare, rng);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const bool isOpen = coarse.test({x / scale + margin, y / scale + margin});
      cells.row(y)[x / BitRows::wordBits] ^= isOpen ? BitRows::bitOf(x) : 0;
    }
  }
  return cells;
}

} // namespace tilewright::cavern
