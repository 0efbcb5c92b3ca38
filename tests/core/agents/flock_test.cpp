#include "tilewright/agents/flock.hpp"

#include "support/catch.hpp"
#include "support/oracles.hpp"
#include "tilewright/base/rng.hpp"

#include <bit>
#include <cmath>
#include <complex>

using namespace tilewright;
using namespace tilewright::test;

namespace {

using Vector = std::complex<double>;

Vector placeOf(const Floats& boids, int i) { return {boids[4 * i], boids[4 * i + 1]}; }
Vector velocityOf(const Floats& boids, int i) { return {boids[4 * i + 2], boids[4 * i + 3]}; }

Vector shorterWay(Vector offset, const FlockOptions& world) {
  return {std::remainder(offset.real(), world.width), std::remainder(offset.imag(), world.height)};
}

/// The formula of docs/agents.md, over all pairs and in doubles.
Vector velocityByAllPairs(const Floats& boids, int self, const FlockOptions& world) {
  Vector offsets;
  Vector heading;
  Vector crowd;
  int neighbours = 0;
  const double room = *world.separationRadius;
  for (int other = 0; other < static_cast<int>(boids.size() / 4); ++other) {
    if (other == self) continue;
    const Vector offset = shorterWay(placeOf(boids, other) - placeOf(boids, self), world);
    if (abs(offset) < *world.radius) {
      ++neighbours;
      offsets += offset;
      heading += velocityOf(boids, other);
    }
    if (abs(offset) < room)
      crowd += offset * (room / (norm(offset) + 1e-6 * room * room) - 1 / room);
  }
  Vector velocity = velocityOf(boids, self);
  Vector steering = -world.separation * crowd;
  if (neighbours > 0) {
    steering += world.cohesion * offsets / (3 * neighbours * *world.radius) +
                world.alignment * (heading / abs(heading) - velocity / *world.maxSpeed);
  }
  velocity += 0.08 * *world.maxSpeed * steering;
  return velocity * std::min(1.0, *world.maxSpeed / abs(velocity));
}

Floats flockIn(const FlockOptions& world, int count, int seed) {
  return newFlock({world, seed, count});
}

} // namespace

TEST_CASE("A step matches an all-pairs oracle in worlds of every shape", "[flock]") {
  Rng rng(7);
  for (int round = 0; round < 300; ++round) {
    FlockOptions world;
    world.width = rng.between(5, 400);
    world.height = rng.between(5, 400);
    world.radius = rng.between(1, 90);
    world.separationRadius = rng.between(1, 40);
    world.maxSpeed = rng.between(1, 8);
    world.cohesion = 3 * rng.fraction();
    world.alignment = 3 * rng.fraction();
    world.separation = 3 * rng.fraction();
    const int count = rng.between(1, 90);
    const Floats boids = flockIn(world, count, round);
    const Floats next = stepFlock(boids, world);
    double worst = 0;
    for (int i = 0; i < count; ++i) {
      const Vector velocity = velocityByAllPairs(boids, i, world);
      const Vector flight = placeOf(next, i) - placeOf(boids, i);
      worst = std::max(worst, abs(velocityOf(next, i) - velocity) +
                                  abs(shorterWay(flight - velocity, world)));
    }
    CAPTURE(round);
    REQUIRE(worst < 2e-3);
  }
}

TEST_CASE("Boids feel each other across both edges of the world", "[flock]") {
  const FlockOptions world{.width = 100, .height = 80, .radius = 10, .separationRadius = 1};
  const Floats next = stepFlock(Floats{2, 2, 0, 0, 98, 78, 0, 0}, world);
  CHECK((next[2] < 0 && next[3] < 0));
  CHECK((next[6] > 0 && next[7] > 0));
}

TEST_CASE("A lone boid flies straight on and wraps", "[flock]") {
  const FlockOptions world{.width = 100, .height = 80, .maxSpeed = 9};
  CHECK(stepFlock(Floats{99, 1, 3, -4}, world) == Floats{2, 77, 3, -4});
  CHECK(stepFlock(Floats{0, -160, -1e-20F, 0}, world)[0] == 0);
  CHECK(stepFlock({}, world).empty());
}

TEST_CASE("Boids on one point all move apart", "[flock]") {
  const FlockOptions world{.width = 100, .height = 100};
  for (const int count : {2, 3, 40}) {
    Floats boids;
    for (int i = 0; i < count; ++i) boids.insert(boids.end(), {50, 50, 0, 0});
    for (int tick = 0; tick < 40; ++tick) boids = stepFlock(boids, world);
    for (int a = 0; a < count; ++a) {
      for (int b = 0; b < a; ++b) REQUIRE(abs(placeOf(boids, a) - placeOf(boids, b)) > 0.5);
    }
  }
}

TEST_CASE("Extreme options leave every boid in the world and within the speed limit", "[flock]") {
  Rng rng(3);
  const auto pick = [&](std::array<double, 4> choices) { return choices[rng.below(4)]; };
  for (int round = 0; round < 400; ++round) {
    FlockOptions world{.cohesion = 10, .alignment = 10, .separation = 10};
    for (double* side : {&world.width, &world.height}) *side = pick({0.001, 1, 640, 1e9});
    for (auto* length : {&world.radius, &world.separationRadius, &world.maxSpeed}) {
      *length = pick({0, 1e-30, 3, 1e9});
    }
    Floats boids = flockIn(world, 9, round);
    boids.insert(boids.end(), {0, 0, 1e9F, -1e9F, 0, 0, 0, 0, -1e9F, 1e9F, 0, 0});
    boids = stepFlock(stepFlock(boids, world), world);
    CAPTURE(round);
    for (int i = 0; i < 12; ++i) {
      const Vector place = placeOf(boids, i);
      REQUIRE((place.real() >= 0 && place.real() < world.width && place.imag() >= 0 &&
               place.imag() < world.height &&
               abs(velocityOf(boids, i)) <= *world.maxSpeed + 1e-20));
    }
  }
}

TEST_CASE("By default a scattered flock comes to fly one way at speed", "[flock]") {
  const FlockOptions world{.width = 500, .height = 500};
  Floats boids = flockIn(world, 150, 1);
  for (int tick = 0; tick < 800; ++tick) boids = stepFlock(boids, world);
  Vector total;
  for (int i = 0; i < 150; ++i) total += velocityOf(boids, i);
  CHECK(abs(total) / 150 > 1.5);
}

TEST_CASE("No boid enters or jumps a wall", "[flock]") {
  const Grid grid = gridOf({"#########", "#...#...#", "#.#.#...#", "#...#...#", "#########"});
  for (const double maxSpeed : {1.0, 35.0}) {
    const FlockOptions world{.width = 90, .height = 50, .maxSpeed = maxSpeed, .walls = grid};
    const Floats start = flockIn(world, 30, 2);
    Floats boids = start;
    int strays = 0;
    for (int tick = 0; tick < 300; ++tick) {
      boids = stepFlock(boids, world);
      for (std::size_t i = 0; i < boids.size(); i += 4) {
        const Point cell{static_cast<int>(boids[i] / 10), static_cast<int>(boids[i + 1] / 10)};
        strays += int{grid[cell] == Wall || (boids[i] < 45) != (start[i] < 45)};
      }
    }
    CHECK(strays == 0);
  }
}

TEST_CASE("A boid slows before a wall that it is flying at", "[flock]") {
  FlockOptions world{.width = 3, .height = 1, .walls = gridOf({"..#"})};
  CHECK(stepFlock(Floats{1.6F, 0.5F, 0.1F, 0}, world)[2] < 0.09F);
  world.avoidance = 0;
  CHECK(stepFlock(Floats{1.6F, 0.5F, 0.1F, 0}, world)[2] == 0.1F);
}

TEST_CASE("A flock that is malformed or too large is refused", "[flock]") {
  const FlockOptions world{.width = 10, .height = 10};
  CHECK(mentions(errorOf([&] { stepFlock(Floats(5), world); }), "has 5 numbers"));
  CHECK(mentions(errorOf([&] { stepFlock(Floats{0, 0, NAN, 0}, world); }), "boids[2]"));
  CHECK(errorOf([&] { stepFlock(Floats(4), {}); }).option == "width");
  CHECK(errorOf([&] { stepFlock(Floats(4 * 40'000), world); }).code == ErrorCode::Limit);
  CHECK(errorOf([&] { stepFlock(Floats(4 * maxBoids + 4), world); }).code == ErrorCode::Limit);
  const FlockOptions solid{.width = 1, .height = 1, .walls = gridOf({"#"})};
  CHECK(errorOf([&] { flockIn(solid, 1, 0); }).code == ErrorCode::Impossible);
}

TEST_CASE("A flock has the same bits here as in the package's test", "[flock]") {
  const FlockOptions world{.width = 640, .height = 480};
  Floats boids = flockIn(world, 200, 5);
  for (int tick = 0; tick < 200; ++tick) boids = stepFlock(boids, world);
  std::uint32_t sum = 0;
  for (const float number : boids) sum += std::bit_cast<std::uint32_t>(number);
  CHECK(sum == 945160345U);
}
