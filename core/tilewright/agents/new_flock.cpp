#include "tilewright/agents/flock_world.hpp"
#include "tilewright/base/rng.hpp"

#include <cmath>

namespace tilewright {
namespace {

Ints openCells(const Grid& grid) {
  Ints open;
  for (int index = 0; index < grid.cellCount(); ++index) {
    if (grid.cells[index] != Wall && grid.cells[index] != Masked) open.push_back(index);
  }
  if (open.empty()) {
    throw Error(ErrorCode::Impossible, "walls has no open cell for a boid to start in.", "walls");
  }
  return open;
}

} // namespace

Floats newFlock(const NewFlockOptions& options) {
  checkOptions(options);
  const FlockWorld world(options);
  const Grid openSky{1, 1, {Floor}};
  const Grid& grid = options.walls ? *options.walls : openSky;
  const Ints open = openCells(grid);
  // Rounding must not carry a boid over the edge of its cell.
  const double margin = options.walls ? 0.25 : 0;
  Rng rng(options.seed, "flock");
  Floats boids;
  boids.reserve(static_cast<std::size_t>(options.count) * floatsPerBoid);
  for (int i = 0; i < options.count; ++i) {
    const Point cell = grid.pointAt(open[rng.below(static_cast<int>(open.size()))]);
    const double x = cell.x + margin + rng.fraction() * (1 - 2 * margin);
    const double y = cell.y + margin + rng.fraction() * (1 - 2 * margin);
    const double towardsX = rng.fraction() - 0.5;
    const double towardsY = rng.fraction() - 0.5;
    const double length = std::sqrt(towardsX * towardsX + towardsY * towardsY);
    const double scale = length > 0 ? 0.75 * world.maxSpeed / length : 0;
    const Boid boid =
        world.wrapped({static_cast<float>(x * world.width / grid.width),
                       static_cast<float>(y * world.height / grid.height),
                       static_cast<float>(towardsX * scale), static_cast<float>(towardsY * scale)});
    for (const float number : {boid.x, boid.y, boid.vx, boid.vy}) boids.push_back(number);
  }
  return boids;
}

} // namespace tilewright
