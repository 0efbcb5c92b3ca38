#pragma once

#include "tilewright/base/bit_rows.hpp"
#include "tilewright/base/seed.hpp"
#include "tilewright/base/trace.hpp"

namespace tilewright::cavern {

struct Crowd {
  int walkers;
  int steps; ///< For all of them together. A walker's first step marks the cell that it starts on.
  double forwardBias;
  int targetCells; ///< They stop once this many are marked.
};

struct Footprints {
  BitRows marked;
  int steps = 0; ///< How many were taken.
};

/// Walks from random cells of `area`, which must not be empty. A step out of it stays where it is.
/// The target only cuts a walk short, and changes no step. Time is linear in the steps and cells.
Footprints wander(const BitRows& area, const Crowd& crowd, const Seed& seed, Recorder* recorder);

} // namespace tilewright::cavern
