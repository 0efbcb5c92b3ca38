#pragma once

#include "tilewright/base/bit_rows.hpp"
#include "tilewright/base/rng.hpp"

namespace tilewright::cavern {

/// Each cell is set with that chance, to the nearest 128th.
BitRows noise(int width, int height, double chance, Rng& rng);

/// Noise that smooths into caves `scale` times the size: a small cave blown up, and frayed to hide
/// its blocks.
BitRows coarseNoise(int width, int height, double chance, int scale, Rng& rng);

} // namespace tilewright::cavern
