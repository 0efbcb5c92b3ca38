#include "support/requests.hpp"

#include "support/oracles.hpp"

#include <algorithm>
#include <cstdlib>

namespace tilewright::test {
namespace {

bool countsMazeCells(const Generator& generator) {
  static const Generator* last = nullptr;
  static bool counts = false;
  if (std::exchange(last, &generator) != &generator) {
    const Value options = generator.describeOptions();
    counts = std::ranges::any_of(
        options.list(), [](const Value& option) { return option["name"].text() == "columns"; });
  }
  return counts;
}

Value randomMask(int width, int height, Rng& rng) {
  Bytes mask(static_cast<std::size_t>(width) * height);
  const int left = rng.below(width);
  const int top = rng.below(height);
  const int side = rng.between(1, 6);
  for (int y = top; y < std::min(height, top + side); ++y) {
    for (int x = left; x < std::min(width, left + side); ++x) mask[y * width + x] = 1;
  }
  return mask;
}

Value randomValue(const Value& option, Point size, Rng& rng) {
  const std::string& kind = option["kind"].text();
  if (kind == "boolean") return rng.chance(0.5);
  if (kind == "choice") {
    const List& choices = option["choices"].list();
    return choices[rng.below(static_cast<int>(choices.size()))];
  }
  if (kind == "text") return std::to_string(rng.below(100));
  if (kind == "mask") return randomMask(size.x, size.y, rng);
  if (kind == "point") {
    const int x = rng.below(size.x);
    return toValue(Point{x | 1, rng.below(size.y) | 1});
  }
  if (kind != "integer" && kind != "number") return {};
  const double low = option["min"].isNumber() ? option["min"].number() : 0;
  const Value& high = option["sliderMax"].isNumber() ? option["sliderMax"] : option["max"];
  const double span = high.isNumber() ? std::min(high.number() - low, 1000.0) : 50;
  if (kind == "integer") return low + rng.between(0, static_cast<int>(span));
  return low + span * rng.between(0, 20) / 20;
}

} // namespace

Value sized(const Generator& generator, int across, int down, const Value& seed) {
  const bool maze = countsMazeCells(generator);
  return object(
      {{"seed", seed}, {maze ? "columns" : "width", across}, {maze ? "rows" : "height", down}});
}

Value sizedInCells(const Generator& generator, int width, int height, const Value& seed) {
  const int scale = countsMazeCells(generator) ? 2 : 1;
  return sized(generator, width / scale, height / scale, seed);
}

Value randomRequest(const Generator& generator, Rng& rng, int seed) {
  const int across = rng.between(3, 48);
  const int down = rng.between(3, 32);
  Value request = sized(generator, across, down, seed);
  const Value options = generator.describeOptions();
  for (const Value& option : options.list()) {
    const std::string& name = option["name"].text();
    if (request[name].isAbsent() && rng.chance(0.25))
      request.set(name, randomValue(option, {across, down}, rng));
  }
  return request;
}

int soakCount(int usual) {
  const char* setting = std::getenv("TILEWRIGHT_SOAK");
  return setting == nullptr ? usual : std::stoi(setting);
}

std::string faultIn(const Level& level, bool mustBeConnected) {
  checkLevel(level);
  if (!level.start || !level.exit) return "no start or no exit";
  if (level.start == level.exit) return "the start is the exit";
  if (!isWalkable(level[*level.start]) || !isWalkable(level[*level.exit]))
    return "an end is in a wall";
  for (const Marker& marker : level.markers) {
    if (!isWalkable(level[marker.at()])) return "a marker is in a wall";
  }
  const int regions = countRegions(level);
  if (mustBeConnected && regions != 1) return "the level is in pieces";
  if (level.stats["regions"] != Value(regions)) return "stats.regions is wrong";
  if (level.stats["floor"] != Value(std::ranges::count_if(level.cells, isWalkable)))
    return "stats.floor is wrong";
  const int shortest = floodFill(level, *level.start)[level.indexOf(*level.exit)];
  if (shortest < 0) return "the exit cannot be reached";
  const int length =
      level.routes.empty() ? shortest : static_cast<int>(level.routes[0].points.size()) - 1;
  return level.stats["solutionLength"] == Value(length) ? "" : "stats.solutionLength is wrong";
}

} // namespace tilewright::test
