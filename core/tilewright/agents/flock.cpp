// Reynolds's three rules. Four boids that lie close together share a vector, one a lane, and meet
// each boid of the bins around them in turn. A lane's sums are thus plain sums in bin order, and
// nothing depends on how a platform adds across lanes. docs/agents.md gives the formula.

#include "tilewright/agents/flock_bins.hpp"

namespace tilewright {
namespace {

using lanes::Float;
using lanes::Int;
using lanes::where;

/// The share of `maxSpeed` by which a rule of weight 1 can change a velocity in one tick.
constexpr float agility = 0.08F;
/// Stands in for a length of zero under a division.
constexpr float tiny = 1e-15F;

/// What each lane's boid has gathered from the boids around it.
struct Sums {
  Int neighbours{};
  Int onSamePoint{}; ///< Counts the boid itself.
  Float offsetX{};
  Float offsetY{};
  Float velocityX{};
  Float velocityY{};
  Float crowdX{};
  Float crowdY{};
};

Sums gather(const FlockBins& bins, const BoidGroup& group, const FlockWorld& world) {
  const auto x = lanes::load<lanes::Unsigned>(&bins.x[group.members.begin]);
  const auto y = lanes::load<lanes::Unsigned>(&bins.y[group.members.begin]);
  const float unitX = world.width * 0x1p-32F;
  const float unitY = world.height * 0x1p-32F;
  const float flocking = world.radius * world.radius;
  const float crowding = world.separationRadius * world.separationRadius;
  const float softening = crowding * 1e-6F + tiny * tiny;
  const float atRim = 1 / (crowding + softening);
  Sums sums;
  for (int run = 0; run < group.runCount; ++run) {
    for (int other = group.nearby[run].begin; other < group.nearby[run].end; ++other) {
      const Float dx = lanes::toFloat(std::bit_cast<Int>(bins.x[other] - x)) * unitX;
      const Float dy = lanes::toFloat(std::bit_cast<Int>(bins.y[other] - y)) * unitY;
      const Float squared = dx * dx + dy * dy;
      const Int isSame = squared == 0;
      const Int isNeighbour = (squared < flocking) & ~isSame;
      const Float pressure = where(squared < crowding, 1 / (squared + softening) - atRim);
      // A comparison that holds is -1.
      sums.neighbours -= isNeighbour;
      sums.onSamePoint -= isSame;
      sums.offsetX += where(isNeighbour, dx);
      sums.offsetY += where(isNeighbour, dy);
      sums.velocityX += where(isNeighbour, lanes::all(bins.vx[other]));
      sums.velocityY += where(isNeighbour, lanes::all(bins.vy[other]));
      sums.crowdX += dx * pressure;
      sums.crowdY += dy * pressure;
    }
  }
  return sums;
}

struct Velocities {
  Float x;
  Float y;
};

void steer(Velocities& velocity, const Sums& sums, const FlockWorld& world,
           const FlockOptions& options) {
  const float force = agility * world.maxSpeed;
  const Int hasNeighbours = sums.neighbours > 0;
  const Float gathering =
      where(hasNeighbours, force * static_cast<float>(options.cohesion) /
                               (lanes::toFloat(sums.neighbours) * world.radius));
  const Float heading = lanes::length(sums.velocityX, sums.velocityY) + tiny;
  const Float turning =
      where(hasNeighbours, lanes::all(agility * static_cast<float>(options.alignment)));
  const float parting = force * static_cast<float>(options.separation);
  const auto steerAxis = [&](Float own, Float offsets, Float velocities, Float crowd) {
    return own + gathering * offsets + turning * (velocities / heading * world.maxSpeed - own) -
           parting * (crowd * world.separationRadius);
  };
  velocity = {steerAxis(velocity.x, sums.offsetX, sums.velocityX, sums.crowdX),
              steerAxis(velocity.y, sums.offsetY, sums.velocityY, sums.crowdY)};
}

/// Boids on one point have no direction to part in, so each takes one from its index. Steps of the
/// golden ratio round a diamond keep those well apart.
void scatter(Boid& boid, int index, float strength) {
  const std::uint32_t turn = static_cast<std::uint32_t>(index) * 0x9E3779B9U;
  const float around = static_cast<float>(turn >> 8U) * 0x1p-22F;
  const float x = std::abs(around - 2) - 1;
  boid.vx += strength * x;
  boid.vy += strength * (around < 2 ? 1 - std::abs(x) : std::abs(x) - 1);
}

void limitSpeed(Velocities& velocity, float maxSpeed) {
  // Just under, so that rounding cannot leave a boid over the limit.
  const float cruise = maxSpeed * (1 - 0x1p-21F);
  const Float speed = lanes::length(velocity.x, velocity.y);
  const Int isTooFast = speed > cruise;
  const Float scale = where(isTooFast, cruise / speed) + where(~isTooFast, lanes::all(1));
  velocity = {velocity.x * scale, velocity.y * scale};
}

void checkBoids(std::span<const float> boids) {
  if (boids.size() % floatsPerBoid != 0) {
    Place{"boids"}.fail(
        say("has ", boids.size(), " numbers, but each boid takes four: x, y, vx, vy."));
  }
  if (boids.size() / floatsPerBoid > maxBoids) {
    Place{"boids"}.fail(say("is past the limit of ", maxBoids, " boids."), ErrorCode::Limit);
  }
  const auto isUsable = [](float number) { return std::abs(number) <= float{largestFlockNumber}; };
  int usable = 0;
  for (const float number : boids) usable += int{isUsable(number)};
  if (usable == static_cast<int>(boids.size())) return;
  const std::size_t index = std::ranges::find_if_not(boids, isUsable) - boids.begin();
  const Place list{"boids"};
  list.item(index).refuse(double{boids[index]}, "a finite number from -1e9 to 1e9");
}

void checkPairs(const FlockBins& bins, std::int64_t count) {
  if (count * count <= maxBoidPairs) return;
  std::int64_t pairs = 0;
  bins.forEachGroup([&](const BoidGroup& group) {
    for (const BoidRun run : group.nearby) {
      pairs += (run.end - run.begin) * (group.members.end - group.members.begin);
    }
  });
  if (pairs <= maxBoidPairs) return;
  throw Error(ErrorCode::Limit,
              say("These boids are so crowded that a step would compare ", pairs,
                  " pairs, past the limit of ", maxBoidPairs,
                  ". Use a smaller radius or fewer boids."),
              "radius");
}

} // namespace

Floats stepFlock(std::span<const float> boids, const FlockOptions& options) {
  const FlockWorld world(options);
  checkBoids(boids);
  const FlockBins bins(boids, world);
  checkPairs(bins, static_cast<std::int64_t>(boids.size() / floatsPerBoid));
  const float force = agility * world.maxSpeed;
  const float scattering = 4 * force * static_cast<float>(options.separation);
  const float shunning = 4 * force * static_cast<float>(options.avoidance);
  Floats next(boids.size());
  bins.forEachGroup([&](const BoidGroup& group) {
    const int first = group.members.begin;
    const int size = group.members.end - first;
    const Sums sums = gather(bins, group, world);
    Velocities velocity{lanes::load<Float>(&bins.vx[first]), lanes::load<Float>(&bins.vy[first])};
    steer(velocity, sums, world, options);
    const auto boidIn = [&](int lane) {
      const float* place = &boids[bins.original[first + lane] * floatsPerBoid];
      return Boid{place[0], place[1], velocity.x[lane], velocity.y[lane]};
    };
    for (int lane = 0; lane < size; ++lane) {
      if (sums.onSamePoint[lane] == 1 && world.walls == nullptr) continue;
      Boid boid = world.wrapped(boidIn(lane));
      if (sums.onSamePoint[lane] > 1) scatter(boid, bins.original[first + lane], scattering);
      if (world.walls != nullptr) world.shunWalls(boid, shunning);
      velocity.x[lane] = boid.vx;
      velocity.y[lane] = boid.vy;
    }
    limitSpeed(velocity, world.maxSpeed);
    for (int lane = 0; lane < size; ++lane) {
      const Boid boid = world.flown(boidIn(lane));
      std::memcpy(&next[bins.original[first + lane] * floatsPerBoid], &boid, sizeof boid);
    }
  });
  return next;
}

} // namespace tilewright
