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
  const BinnedBoid* own = &bins.sorted[group.members.begin];
  const lanes::Unsigned x{own[0].x, own[1].x, own[2].x, own[3].x};
  const lanes::Unsigned y{own[0].y, own[1].y, own[2].y, own[3].y};
  const float unitX = world.width * 0x1p-32F;
  const float unitY = world.height * 0x1p-32F;
  const float flocking = world.radius * world.radius;
  const float crowding = world.separationRadius * world.separationRadius;
  const float softening = crowding * 1e-6F + tiny * tiny;
  const float atRim = 1 / (crowding + softening);
  Sums sums;
  for (int run = 0; run < group.runCount; ++run) {
    const BinnedBoid* end = &bins.sorted[group.nearby[run].end];
    for (const BinnedBoid* other = &bins.sorted[group.nearby[run].begin]; other != end; ++other) {
      const Float dx = lanes::toFloat(std::bit_cast<Int>(other->x - x)) * unitX;
      const Float dy = lanes::toFloat(std::bit_cast<Int>(other->y - y)) * unitY;
      const Float squared = dx * dx + dy * dy;
      const Int isSame = squared == 0;
      const Int isNeighbour = (squared < flocking) & ~isSame;
      const Float pressure = lanes::positive(1 / (squared + softening) - atRim);
      // A comparison that holds is -1.
      sums.neighbours -= isNeighbour;
      sums.onSamePoint -= isSame;
      sums.offsetX += where(isNeighbour, dx);
      sums.offsetY += where(isNeighbour, dy);
      sums.velocityX += where(isNeighbour, lanes::all(other->vx));
      sums.velocityY += where(isNeighbour, lanes::all(other->vy));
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

Velocities steer(const BinnedBoid* own, const Sums& sums, const FlockWorld& world,
                 const FlockOptions& options) {
  const float force = agility * world.maxSpeed;
  const Int hasNeighbours = sums.neighbours > 0;
  const Float gathering =
      where(hasNeighbours, force * static_cast<float>(options.cohesion) /
                               (lanes::toFloat(sums.neighbours) * (3 * world.radius)));
  const Float heading = lanes::length(sums.velocityX, sums.velocityY) + tiny;
  const Float turning =
      where(hasNeighbours, lanes::all(agility * static_cast<float>(options.alignment)));
  const float parting = force * static_cast<float>(options.separation);
  const Float matching = world.maxSpeed / heading;
  const auto steerAxis = [&](Float velocity, Float offsets, Float velocities, Float crowd) {
    return velocity + gathering * offsets + turning * (velocities * matching - velocity) -
           parting * (crowd * world.separationRadius);
  };
  const Float vx{own[0].vx, own[1].vx, own[2].vx, own[3].vx};
  const Float vy{own[0].vy, own[1].vy, own[2].vy, own[3].vy};
  return {steerAxis(vx, sums.offsetX, sums.velocityX, sums.crowdX),
          steerAxis(vy, sums.offsetY, sums.velocityY, sums.crowdY)};
}

/// Boids on one point have no direction to part in, so each takes one from its index. Steps of the
/// golden ratio round a diamond keep those well apart.
Push scatterPush(int index) {
  const std::uint32_t turn = static_cast<std::uint32_t>(index) * 0x9E3779B9U;
  const float around = static_cast<float>(turn >> 8U) * 0x1p-22F;
  const float x = std::abs(around - 2) - 1;
  return {x, around < 2 ? 1 - std::abs(x) : std::abs(x) - 1};
}

void limitSpeeds(float* vx, float* vy, float maxSpeed) {
  // Just under, so that rounding cannot leave a boid over the limit.
  const float cruise = maxSpeed * (1 - 0x1p-21F);
  const auto x = loadBytes<Float>(vx);
  const auto y = loadBytes<Float>(vy);
  const Float speed = lanes::length(x, y);
  const Float scale = speed > cruise ? cruise / speed : lanes::all(1);
  storeBytes(vx, x * scale);
  storeBytes(vy, y * scale);
}

void checkBoids(std::span<const float> boids) {
  if (boids.size() % floatsPerBoid != 0) {
    Place{"boids"}.fail(
        say("has ", boids.size(), " numbers, but each boid takes four: x, y, vx, vy."));
  }
  if (boids.size() / floatsPerBoid > maxBoids) {
    Place{"boids"}.failPastLimit(maxBoids, "boids");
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
  const auto count = static_cast<int>(boids.size() / floatsPerBoid);
  const FlockBins bins(boids, world);
  checkPairs(bins, count);
  const auto placeOf = [&](int slot) {
    return world.wrapped(loadBytes<Boid>(&boids[bins.original[slot] * floatsPerBoid]));
  };
  const float swerve = 4 * agility * world.maxSpeed;

  // A short group spills into the next one's entries, which that one then overwrites.
  Floats vx(count + lanes::count);
  Floats vy(count + lanes::count);
  bins.forEachGroup([&](const BoidGroup& group) {
    const int first = group.members.begin;
    const Sums sums = gather(bins, group, world);
    const Velocities steered = steer(&bins.sorted[first], sums, world, options);
    storeBytes(&vx[first], steered.x);
    storeBytes(&vy[first], steered.y);
    const Int stacked = sums.onSamePoint > 1;
    if (!anyLane(stacked)) return;
    for (int slot = first; slot < group.members.end; ++slot) {
      if (stacked[slot - first] == 0) continue;
      const Push push = scatterPush(bins.original[slot]);
      vx[slot] += swerve * static_cast<float>(options.separation) * push.x;
      vy[slot] += swerve * static_cast<float>(options.separation) * push.y;
    }
  });
  for (int slot = 0; world.walls != nullptr && slot < count; ++slot) {
    const Push push = world.pushOfWalls(placeOf(slot));
    vx[slot] += swerve * static_cast<float>(options.avoidance) * push.x;
    vy[slot] += swerve * static_cast<float>(options.avoidance) * push.y;
  }
  for (int slot = 0; slot < count; slot += lanes::count) {
    limitSpeeds(&vx[slot], &vy[slot], world.maxSpeed);
  }

  Floats next(boids.size());
  for (int slot = 0; slot < count; ++slot) {
    const int at = bins.original[slot] * floatsPerBoid;
    Boid boid = world.wrapped({boids[at] + vx[slot], boids[at + 1] + vy[slot], vx[slot], vy[slot]});
    if (world.walls != nullptr) boid = world.stoppedByWalls(placeOf(slot), boid);
    storeBytes(&next[at], boid);
  }
  return next;
}

} // namespace tilewright
