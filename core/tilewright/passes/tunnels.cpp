// Thin walls are broken through first, thinnest first, which joins nearly everything in a cave.
//
// The regions that are still apart from the largest then spread into the rock at once, in waves.
// Each cell of rock is claimed once and remembers the way back. Where a claim meets the floor or
// the claim of a region that it has not joined yet, the way back is dug. Hard rock holds a wave up,
// which bends the tunnels.

#include "tilewright/passes/tunnels.hpp"

#include "tilewright/base/rng.hpp"
#include "tilewright/passes/digger.hpp"
#include "tilewright/passes/gaps.hpp"

#include <algorithm>

namespace tilewright::passes {
namespace {

constexpr int hardRockDelay = 5;
constexpr int longestStraight = 3;

struct Claim {
  std::uint32_t region : 23;  ///< Enough, as no more than half the cells can be regions.
  std::uint32_t back : 2;     ///< An index of `sideSteps`.
  std::uint32_t straight : 2; ///< For how many cells the way back runs in that direction.
  std::uint32_t delay : 3;    ///< Waves to wait before spreading.
  std::uint32_t isMade : 1;
  std::uint32_t isDug : 1;
};

void breakThinWalls(Digger& digger) {
  GapFinder gaps(digger.oldFloor, digger.islands(), digger.rock);
  for (int length = 1; length <= GapFinder::longestGap && digger.apart > 1; ++length) {
    for (const auto& [from, step, to] : gaps.next()) {
      if (!digger.join(digger.regions.at(from), digger.regions.at(to), from + step)) continue;
      // A tunnel's mouths are as wide as the rest of it.
      for (int i = 0; i <= length; ++i) digger.openAround(from + Point{step.x * i, step.y * i});
      digger.openAround(to);
    }
  }
}

class Waves {
public:
  Waves(Digger& digger, std::uint64_t randomBits)
      : digger(digger), randomBits(randomBits), width(digger.floor.width),
        height(digger.floor.height), claims(static_cast<std::size_t>(width) * height) {}

  void run() {
    constexpr int usualWave = 128;
    std::vector<Point> wave;
    wave.reserve(usualWave);
    nextWave.reserve(usualWave);
    const BitRows islands = digger.islands();
    BitRows shores = grown(islands, false);
    keepOnly(shores, digger.rock);
    forEachCell(shores, [&](Point at) { claimShore(at, islands); });
    while (!nextWave.empty() && digger.apart > 1) {
      wave.swap(nextWave);
      nextWave.clear();
      for (const Point at : wave) spreadFrom(at);
    }
  }

private:
  Claim& claimAt(Point at) { return claims[at.y * width + at.x]; }

  bool isHard(Point at) const {
    // A tunnel that ran along the border would have a straight side.
    if (std::min({at.x, at.y, width - 1 - at.x, height - 1 - at.y}) < 2) return true;
    // Patches two cells wide give bends that a wide tunnel does not swallow.
    const auto patch = static_cast<Word>(at.y >> 1) << 32U | static_cast<Word>(at.x >> 1);
    return (mixBits(randomBits + patch) & 1U) != 0;
  }

  void claim(Point at, unsigned region, unsigned back, unsigned straight, unsigned delay) {
    claimAt(at) = {region, back, straight, delay, 1, 0};
    nextWave.push_back(at);
  }

  void claimShore(Point at, const BitRows& islands) {
    unsigned side = 0;
    while (!digger.contains(at + sideSteps[side]) || !islands.test(at + sideSteps[side])) ++side;
    claim(at, digger.regions.at(at + sideSteps[side]), side, 1, 0);
  }

  void spreadFrom(Point at) {
    Claim& here = claimAt(at);
    const int owner = here.region;
    if (digger.isOnMainland(owner)) return;
    if (here.delay > 0) {
      --here.delay;
      nextWave.push_back(at);
      return;
    }
    for (unsigned side = 0; side < sideSteps.size(); ++side) {
      const Point next = at + sideSteps[side];
      if (!digger.contains(next)) continue;
      const Claim there = claimAt(next);
      if (there.isMade || digger.oldFloor.test(next)) {
        const int region = there.isMade ? static_cast<int>(there.region) : digger.regions.at(next);
        if (region != owner && digger.join(owner, region, at)) dig(at, next);
      } else if (digger.rock.test(next)) {
        advance(at, side);
      }
    }
  }

  /// Claims the rock on one side, unless that would make too long a straight: then it waits, to
  /// give a way with a bend in it the chance to get there first.
  void advance(Point at, unsigned side) {
    Claim& here = claimAt(at);
    const Point next = at + sideSteps[side];
    const unsigned back = side ^ 2U;
    const unsigned straight = back == here.back ? here.straight + 1 : 1;
    if (straight <= longestStraight) {
      claim(next, here.region, back, straight, isHard(next) ? hardRockDelay : 0);
    } else {
      here.straight = longestStraight - 1;
      here.delay = hardRockDelay;
      nextWave.push_back(at);
    }
  }

  /// Digs back from two neighbouring cells to the floor that each was reached from.
  void dig(Point one, Point other) {
    for (Point at : {one, other}) {
      for (Claim* claim = &claimAt(at); claim->isMade && !claim->isDug; claim = &claimAt(at)) {
        claim->isDug = 1;
        digger.openAround(at);
        at = at + sideSteps[claim->back];
      }
      digger.openAround(at);
    }
  }

  Digger& digger;
  std::uint64_t randomBits;
  int width;
  int height;
  std::vector<Claim> claims;
  std::vector<Point> nextWave;
};

} // namespace

int digTunnels(BitRows& floor, const Regions& regions, const BitRows& diggable, TunnelStyle style,
               Recorder* recorder) {
  if (regions.remaining() < 2) return regions.remaining();
  Digger digger(floor, regions, diggable, style.width, recorder);
  breakThinWalls(digger);
  if (digger.apart > 1) Waves(digger, style.randomBits).run();
  return digger.apart;
}

} // namespace tilewright::passes
