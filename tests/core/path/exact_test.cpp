#include "path/oracle.hpp"
#include "support/catch.hpp"
#include "tilewright/generators/generate.hpp"

#include <algorithm>

namespace tilewright::test {
namespace {

PathOptions randomRequest(int seed) {
  Rng rng(seed, "request");
  PathOptions options{.seed = seed};
  options.direction = static_cast<Direction>(rng.below(4));
  const int along = rng.between(1, 9);
  const int across = rng.between(2, 7);
  const bool vertical = path::isVertical(options.direction);
  options.width = vertical ? across : along;
  options.height = vertical ? along : across;
  options.tiles.emplace();
  for (int count = rng.between(1, 5); count > 0; --count) {
    options.tiles->emplace_back(randomTile(rng, say("tile", count)));
  }
  if (rng.chance(0.5)) (vertical ? options.startX : options.startY) = rng.below(across);
  if (rng.chance(0.3)) {
    options.mask.emplace();
    for (int i = 0; i < along * across; ++i) options.mask->cells.push_back(rng.chance(0.08));
  }
  if (rng.chance(0.2)) options.requiredTile = "tile1";
  if (rng.chance(0.15)) options.weights = {{say("tile", options.tiles->size()), 0}};
  options.crossings = rng.chance(0.8);

  // Half of the goals and lengths are those of some chain, or few requests would have an answer.
  const std::set<Ending> endings = everyEnding(options);
  Ending wish{rng.below(options.height), 0, 0};
  wish.x = rng.below(options.width);
  wish.length = rng.between(1, 3 * along);
  if (!endings.empty() && rng.chance(0.5)) {
    wish = *std::next(endings.begin(), rng.below(static_cast<int>(endings.size())));
  }
  if (rng.chance(0.5)) options.goal = {wish.x, wish.y};
  if (rng.chance(0.5)) options.minLength = wish.length;
  if (rng.chance(0.5)) options.maxLength = wish.length + rng.below(5) / 3;
  return options;
}

Reachable slowReachable(const PathOptions& options) {
  Reachable found;
  std::set<int> lengths;
  for (const Ending& ending : everyEnding(options)) {
    if (meetsGoal(options, ending)) lengths.insert(ending.length);
    const Point goal{ending.x, ending.y};
    if (meetsLength(options, ending) && (found.goals.empty() || found.goals.back() != goal)) {
      found.goals.push_back(goal);
    }
  }
  found.lengths.assign(lengths.begin(), lengths.end());
  return found;
}

bool offersLength(const Error& error, int length) {
  return std::ranges::any_of(error.fixes, [&](const Fix& fix) {
    return fix.options["minLength"] == Value(length) || fix.options["maxLength"] == Value(length);
  });
}

void checkFixes(const Error& error, const PathOptions& options, const Reachable& possible) {
  int goalDistance = -1;
  for (const Fix& fix : error.fixes) {
    CAPTURE(fix.label);
    const auto fixed = readOptions<PathOptions>(overlay(writeOptions(options), fix.options));
    REQUIRE(faultOf(generate(fixed), fixed) == noFault);
    if (options.goal && fixed.goal != options.goal) {
      goalDistance = manhattan(*fixed.goal, *options.goal);
    }
  }
  const auto above = std::ranges::lower_bound(possible.lengths, options.minLength.value_or(0));
  if (above != possible.lengths.end()) REQUIRE(offersLength(error, *above));
  if (above != possible.lengths.begin()) REQUIRE(offersLength(error, above[-1]));
  if (!options.goal || possible.goals.empty()) return;
  const auto distanceTo = [&](Point goal) { return manhattan(goal, *options.goal); };
  REQUIRE(goalDistance == distanceTo(std::ranges::min(possible.goals, {}, distanceTo)));
}

} // namespace

TEST_CASE("A path's verdict, route, fixes and reachable set agree with brute force", "[path]") {
  constexpr int requests = 4000;
  int solved = 0;
  for (int seed = 0; seed < requests; ++seed) {
    CAPTURE(seed);
    const PathOptions options = randomRequest(seed);
    const Reachable possible = slowReachable(options);
    const Reachable listed = reachable(options);
    REQUIRE(listed.goals == possible.goals);
    REQUIRE(listed.lengths == possible.lengths);

    if (std::ranges::any_of(possible.lengths,
                            [&](int length) { return meetsLength(options, {0, 0, length}); })) {
      REQUIRE(faultOf(generate(options), options) == noFault);
      ++solved;
    } else {
      const Error error = errorOf([&] { generate(options); });
      CAPTURE(error.message);
      REQUIRE(error.code == ErrorCode::Impossible);
      checkFixes(error, options, possible);
    }
  }
  CHECK(solved > requests / 5);
  CHECK(solved < requests * 4 / 5);
}

TEST_CASE("Lengths that span many words of the table are all exact", "[path]") {
  // A tile has 2 steps or 2 + 70 or 2 + 128, so the shifts cross words and fall on their edges.
  const auto bump = [](int rise) {
    const std::string up(rise, 'U');
    const std::string down(rise, 'D');
    return tileOfSteps(say("bump", rise), 32, 33, say('R', up, 'R', down, 'R', up, 'R', down, 'R'));
  };
  PathOptions options{.width = 31, .height = 33, .startY = 32};
  options.tiles = {tileOfSteps("line", 0, 1, "RRRRR"), bump(17), bump(32)};
  const Ints lengths = slowReachable(options).lengths;
  REQUIRE(lengths.size() == 28);
  REQUIRE(reachable(options).lengths == lengths);
  for (const int length : lengths) {
    options.minLength = options.maxLength = length;
    REQUIRE(faultOf(generate(options), options) == noFault);
    options.minLength = options.maxLength = length + 2;
    REQUIRE(offersLength(errorOf([&] { generate(options); }), length));
  }
}

TEST_CASE("Tiles that would overlap in their shared column do not join", "[path]") {
  const Tile dropsToExit = tileOfSteps("drops", 1, 2, "RURD");
  const Tile climbsFromEntry = tileOfSteps("climbs", 1, 2, "URDRR");
  PathOptions options{.width = 6, .height = 2, .startY = 1};
  options.tiles = {dropsToExit, climbsFromEntry};
  for (int seed = 0; seed < 20; ++seed) {
    options.seed = seed;
    CHECK(generate(options).routes[0].tiles.front().name == "climbs");
  }
}

} // namespace tilewright::test
