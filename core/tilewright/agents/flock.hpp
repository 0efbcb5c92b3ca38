#pragma once

// A flock is x, y, vx and vy for each boid, in a world that wraps at its edges.

#include "tilewright/base/grid.hpp"
#include "tilewright/base/options.hpp"

namespace tilewright {

inline constexpr int floatsPerBoid = 4;
inline constexpr int maxBoids = 1'000'000;
/// The highest `maxSpeed` among `walls`, in their cells.
inline constexpr int maxCellsPerTick = 64;
/// The most pairs that one step compares.
inline constexpr std::int64_t maxBoidPairs = std::int64_t{1} << 30;

/// Lengths are in the world's units, and speeds in those units a tick.
struct FlockOptions {
  double width = 0;
  double height = 0;
  std::optional<double> radius{};
  std::optional<double> separationRadius{};
  std::optional<double> maxSpeed{};
  double cohesion = 1;
  double alignment = 1;
  double separation = 1;
  std::optional<Grid> walls{};
  double avoidance = 1;

  void declare(OptionVisitor& option);
};

/// It takes a step's options too, so that one set serves both.
struct NewFlockOptions : FlockOptions {
  Seed seed{};
  int count = 100;

  void declare(OptionVisitor& option);
};

/// Boids at random places, clear of walls and masked cells, flying in random directions.
/// Throws `impossible` if `walls` leaves no such cell.
Floats newFlock(const NewFlockOptions& options);

/// The flock one tick later, in the same order and with the same bits on every platform. Each boid
/// ends inside the world and within `maxSpeed`, and none flies into a wall.
/// Throws `invalid-input` for a number that is not finite, and `limit` past `maxBoids` or
/// `maxBoidPairs`. Time is linear in the boids and their neighbours.
Floats stepFlock(std::span<const float> boids, const FlockOptions& options);

} // namespace tilewright
