#include "tilewright/agents/flock_world.hpp"

#include <algorithm>
#include <cmath>

namespace tilewright {
namespace {

int wrapIndex(int index, int count) {
  if (index < 0) return count - 1;
  return index < count ? index : 0;
}

} // namespace

FlockWorld::FlockWorld(const FlockOptions& options)
    : width(static_cast<float>(options.width)), height(static_cast<float>(options.height)),
      walls(options.walls ? &*options.walls : nullptr) {
  checkOptions(options);
  double usualRadius = std::min(options.width, options.height) / 10;
  if (walls != nullptr) {
    checkGrid(*walls);
    columnsPerUnit = walls->width / double{width};
    rowsPerUnit = walls->height / double{height};
    usualRadius = 3 / std::max(columnsPerUnit, rowsPerUnit);
  }
  radius = static_cast<float>(options.radius.value_or(usualRadius));
  separationRadius = static_cast<float>(options.separationRadius.value_or(radius / 3));
  maxSpeed = static_cast<float>(options.maxSpeed.value_or(usualRadius / 25));
  if (walls != nullptr && maxSpeed * std::max(columnsPerUnit, rowsPerUnit) > maxCellsPerTick) {
    throw Error(ErrorCode::Limit,
                say("maxSpeed is past the limit of ", maxCellsPerTick, " cells of walls a tick."),
                "maxSpeed");
  }
}

float FlockWorld::wrapFromOutside(float place, float size) {
  const auto inside = static_cast<float>(place - std::floor(double{place} / size) * size);
  // Just below 0 rounds up to the size itself.
  return inside >= 0 && inside < size ? inside : 0;
}

Point FlockWorld::cellOf(const Boid& boid) const {
  return {std::min(static_cast<int>(boid.x * columnsPerUnit), walls->width - 1),
          std::min(static_cast<int>(boid.y * rowsPerUnit), walls->height - 1)};
}

bool FlockWorld::isWall(Point cell) const {
  return (*walls)[{wrapIndex(cell.x, walls->width), wrapIndex(cell.y, walls->height)}] == Wall;
}

Push FlockWorld::pushOfWalls(Boid boid) const {
  const Point cell = cellOf(boid);
  if (isWall(cell)) return {};
  const auto across = static_cast<float>(boid.x * columnsPerUnit - cell.x);
  const auto down = static_cast<float>(boid.y * rowsPerUnit - cell.y);
  const auto push = [&](Point side, float nearness) {
    return isWall(cell + side) ? nearness * nearness : 0;
  };
  return {push({-1, 0}, 1 - across) - push({1, 0}, across),
          push({0, -1}, 1 - down) - push({0, 1}, down)};
}

bool FlockWorld::meetsWall(Point from, Point to, Point step) const {
  while (from != to) {
    from = {wrapIndex(from.x + step.x, walls->width), wrapIndex(from.y + step.y, walls->height)};
    if (isWall(from)) return true;
  }
  return false;
}

Boid FlockWorld::stoppedByWalls(Boid before, Boid ahead) const {
  const Point from = cellOf(before);
  // One that starts in a wall flies freely until it is out.
  if (isWall(from)) return ahead;
  const Point to = cellOf(ahead);
  const bool stopsX = meetsWall(from, {to.x, from.y}, {ahead.vx < 0 ? -1 : 1, 0});
  const int column = stopsX ? from.x : to.x;
  const bool stopsY = meetsWall({column, from.y}, {column, to.y}, {0, ahead.vy < 0 ? -1 : 1});
  return {stopsX ? before.x : ahead.x, stopsY ? before.y : ahead.y, stopsX ? -ahead.vx : ahead.vx,
          stopsY ? -ahead.vy : ahead.vy};
}

} // namespace tilewright
