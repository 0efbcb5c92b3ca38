#pragma once

#include "tilewright/agents/flock.hpp"

namespace tilewright {

/// No length, place or speed is larger, which keeps every sum and square inside a float.
inline constexpr double largestFlockNumber = 1e9;

struct Boid {
  float x;
  float y;
  float vx;
  float vy;
};

/// Checked options with their defaults worked out, and the geometry of wrapping and walls.
/// It borrows the options' `walls`.
class FlockWorld {
public:
  explicit FlockWorld(const FlockOptions& options);

  /// The same place inside the world.
  Boid wrapped(Boid boid) const {
    return {wrap(boid.x, width), wrap(boid.y, height), boid.vx, boid.vy};
  }

  /// The boid after a tick's flight.
  Boid flown(Boid boid) const {
    const Boid ahead = wrapped({boid.x + boid.vx, boid.y + boid.vy, boid.vx, boid.vy});
    return walls == nullptr ? ahead : stoppedByWalls(wrapped(boid), ahead);
  }

  /// Turns the boid away from the `walls` beside its cell, the harder the nearer they are.
  void shunWalls(Boid& boid, float strength) const;

  float width;
  float height;
  float radius;
  float separationRadius;
  float maxSpeed;
  const Grid* walls;

private:
  static float wrap(float place, float size) {
    return place >= 0 && place < size ? place : wrapFromOutside(place, size);
  }
  static float wrapFromOutside(float place, float size);
  /// A flight goes along x, then y. A wall in the way stops that part of it and reverses it.
  Boid stoppedByWalls(Boid boid, Boid ahead) const;
  Point cellOf(const Boid& boid) const;
  bool isWall(Point cell) const;
  bool meetsWall(Point from, Point to, Point step) const;

  double columnsPerUnit = 0;
  double rowsPerUnit = 0;
};

} // namespace tilewright
