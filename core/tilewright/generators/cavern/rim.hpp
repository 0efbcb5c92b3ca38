#pragma once

#include "tilewright/base/bit_rows.hpp"
#include "tilewright/base/seed.hpp"

namespace tilewright::cavern {

/// `diggable`, whose border is clear, without a strip of changing depth along that border, so that
/// no wall there is straight for long. All of `diggable` if fewer than `cellsNeeded` would be left.
BitRows withRaggedRim(const BitRows& diggable, const Seed& seed, int cellsNeeded);

/// A narrow level has too shallow a rim to keep its walls from lining up, so this puts a nick or a
/// bump in each long straight one. It splits no region, and returns false for a level that is not
/// narrow.
bool roughenNarrowLevel(BitRows& floor, const BitRows& diggable);

} // namespace tilewright::cavern
