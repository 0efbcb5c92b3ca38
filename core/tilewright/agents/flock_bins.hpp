#pragma once

#include "tilewright/agents/flock_world.hpp"
#include "tilewright/agents/lanes.hpp"

#include <algorithm>

namespace tilewright {

/// Its place is a 32-bit fraction of the world, so that subtracting two places gives the shorter
/// way round with no test for the wrap.
struct BinnedBoid {
  std::uint32_t x;
  std::uint32_t y;
  float vx;
  float vy;
};

/// Boids next to each other in bin order, from `begin` up to but not including `end`.
struct BoidRun {
  int begin;
  int end;
};

/// Up to four boids of one row of bins, and runs that hold each of their neighbours once.
struct BoidGroup {
  BoidRun members;
  std::array<BoidRun, 6> nearby;
  int runCount;
};

/// A flock after a counting sort into bins. A row of bins is at least as tall as a boid's reach, so
/// its neighbours lie in three rows.
class FlockBins {
public:
  FlockBins(std::span<const float> boids, const FlockWorld& world);

  template <class Visit> void forEachGroup(Visit visit) const {
    for (int row = 0; row < rows; ++row) {
      const int end = starts[(row + 1) * columns];
      for (int first = starts[row * columns]; first < end; first += lanes::count) {
        visit(groupOf(row, {first, std::min(first + lanes::count, end)}));
      }
    }
  }

  std::vector<BinnedBoid> sorted; ///< With spare ones at the end, so that any group loads whole.
  Ints original;                  ///< Where each boid is in the caller's order.

private:
  BoidGroup groupOf(int row, BoidRun members) const;

  int columns;
  int rows;
  int reachInColumns;
  Ints starts; ///< Of each bin's boids, and then their count.
};

} // namespace tilewright
