#pragma once

#include "tilewright/base/bit_rows.hpp"
#include "tilewright/base/seed.hpp"

namespace tilewright::cavern {

/// `diggable`, whose border is clear, without a strip of changing depth along that border, so that
/// no wall there is straight for long. All of `diggable` if fewer than `cellsNeeded` would be left.
BitRows withRaggedRim(const BitRows& diggable, const Seed& seed, int cellsNeeded);

} // namespace tilewright::cavern
