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

struct Push {
  float x = 0;
  float y = 0;
};

/// Checked options with their defaults worked out, and the geometry of wrapping and walls.
/// It borrows the options' `walls`.
class FlockWorld {
public:
  explicit FlockWorld(const FlockOptions& options);

  /// The same place inside the world.
  [[gnu::always_inline]] Boid wrapped(Boid boid) const {
    return {wrap(boid.x, width), wrap(boid.y, height), boid.vx, boid.vy};
  }

  // These two need `walls`, and a boid that is inside the world.

  /// Away from the walls beside its cell, and stronger the nearer they are.
  Push pushOfWalls(Boid boid) const;
  /// A flight goes along x, then y. A wall in the way stops that part of it and reverses it.
  Boid stoppedByWalls(Boid before, Boid ahead) const;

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
  Point cellOf(const Boid& boid) const;
  bool isWall(Point cell) const;
  bool meetsWall(Point from, Point to, Point step) const;

  double columnsPerUnit = 0;
  double rowsPerUnit = 0;
};

} // namespace tilewright
