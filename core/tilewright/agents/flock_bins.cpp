#include "tilewright/agents/flock_bins.hpp"

namespace tilewright {
namespace {

/// Narrow bins fit a run closely to the boids that need it.
constexpr int columnsPerReach = 4;
constexpr int mostBinsPerBoid = 4;

int binOf(std::uint32_t fraction, int bins) {
  return static_cast<int>(std::uint64_t{fraction} * static_cast<std::uint32_t>(bins) >> 32U);
}

int binsThatFit(double side, double binSize, double most) {
  return static_cast<int>(std::clamp(side / binSize, 1.0, std::max(most, 1.0)));
}

} // namespace

FlockBins::FlockBins(std::span<const float> boids, const FlockWorld& world) {
  const auto count = static_cast<int>(boids.size() / floatsPerBoid);
  // A little over, so that rounding in a distance cannot reach past the bins that are searched.
  const double reach = std::max(world.radius, world.separationRadius) * 1.0001 + 1e-12;
  const double mostBins = mostBinsPerBoid * count;
  const double squareRows = std::sqrt(mostBins * world.height / world.width);
  rows = binsThatFit(world.height, reach, std::min(squareRows, mostBins));
  columns = binsThatFit(world.width, reach / columnsPerReach, mostBins / rows);
  reachInColumns = static_cast<int>(std::min(reach / world.width, 1.0) * columns) + 1;

  struct Placed {
    std::uint32_t x;
    std::uint32_t y;
    int bin;
  };
  std::vector<Placed> placed(count);
  starts.resize(rows * columns + 1);
  const double perX = 0x1p32 / world.width;
  const double perY = 0x1p32 / world.height;
  for (int i = 0; i < count; ++i) {
    const Boid boid = world.wrapped(loadBytes<Boid>(&boids[i * floatsPerBoid]));
    Placed& place = placed[i];
    place.x = static_cast<std::uint32_t>(static_cast<std::int64_t>(boid.x * perX));
    place.y = static_cast<std::uint32_t>(static_cast<std::int64_t>(boid.y * perY));
    place.bin = binOf(place.y, rows) * columns + binOf(place.x, columns);
    ++starts[place.bin];
  }
  int total = 0;
  for (int& end : starts) end = total += end;

  sorted.resize(count + lanes::count);
  original.resize(count);
  for (int i = count - 1; i >= 0; --i) {
    const int slot = --starts[placed[i].bin];
    const float* boid = &boids[i * floatsPerBoid];
    sorted[slot] = {placed[i].x, placed[i].y, boid[2], boid[3]};
    original[slot] = i;
  }
}

BoidGroup FlockBins::groupOf(int row, BoidRun members) const {
  int left = binOf(sorted[members.begin].x, columns) - reachInColumns;
  int right = binOf(sorted[members.end - 1].x, columns) + reachInColumns + 1;
  if (right - left >= columns) {
    left = 0;
    right = columns;
  }
  // The columns are in two parts where they wrap, which they can do at only one end.
  const int wrappedLeft = left < 0 ? columns + left : 0;
  const int wrappedRight = left < 0 ? columns : std::max(right - columns, 0);
  left = std::max(left, 0);
  right = std::min(right, columns);
  BoidGroup group{members, {}, 0};
  int runCount = 0;
  const auto addUnlessEmpty = [&](BoidRun run) {
    group.nearby[runCount] = run;
    runCount += int{run.end > run.begin};
  };
  int other = (row == 0 ? rows : row) - 1;
  for (int i = 0; i < std::min(rows, 3); ++i) {
    const int* start = &starts[other * columns];
    addUnlessEmpty({start[left], start[right]});
    addUnlessEmpty({start[wrappedLeft], start[wrappedRight]});
    other = other + 1 == rows ? 0 : other + 1;
  }
  group.runCount = runCount;
  return group;
}

} // namespace tilewright
