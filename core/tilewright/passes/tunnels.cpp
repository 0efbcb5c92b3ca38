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

constexpr unsigned hardest = 3;

struct Claim {
  std::uint32_t region : 24; ///< Enough, as there are fewer regions than cells.
  std::uint32_t back : 2;    ///< An index of `sideSteps`.
  std::uint32_t delay : 4;   ///< Waves to wait before spreading.
  std::uint32_t isMade : 1;
  std::uint32_t isDug : 1;
};

Point stepsFrom(Point from, Point step, int count) {
  return {from.x + step.x * count, from.y + step.y * count};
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

  /// How many waves the cell holds a claim up for. The rock is hard in diamonds, round which no way
  /// is straight: large ones give a tunnel its bends, and small ones its roughness.
  unsigned hardness(Point at) const {
    // A tunnel that ran along the border would have a straight side.
    if (std::min({at.x, at.y, width - 1 - at.x, height - 1 - at.y}) < 2) return hardest;
    const auto isHard = [&](unsigned size) {
      const Word diamond = Word{static_cast<unsigned>(at.x + at.y) / size} << 32U |
                           static_cast<unsigned>(at.x - at.y + height) / size;
      return (mixBits(randomBits * size + diamond) & 1U) != 0;
    };
    return (isHard(4) ? hardest - 1 : 0) + (isHard(2) ? 1 : 0);
  }

  void claim(Point at, unsigned region, unsigned back, unsigned delay) {
    claimAt(at) = {region, back, delay, 1, 0};
    nextWave.push_back(at);
  }

  /// Claims a cell for one island beside it. Any other is joined now, as it may have no other way
  /// out, and the owner may stop spreading before it looks.
  void claimShore(Point at, const BitRows& islands) {
    const Claim& here = claimAt(at);
    for (unsigned side = 0; side < sideSteps.size(); ++side) {
      const Point next = at + sideSteps[side];
      if (!digger.floor.contains(next) || !islands.test(next)) continue;
      if (here.isMade) {
        meet(at, next, digger.regions.at(next));
      } else {
        claim(at, digger.regions.at(next), side, 0);
      }
    }
  }

  void meet(Point at, Point next, int region) {
    const int owner = claimAt(at).region;
    if (region == owner || !digger.join(owner, region, at)) return;
    digBack(at);
    digBack(next);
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
      if (!digger.floor.contains(next)) continue;
      const Claim there = claimAt(next);
      if (there.isMade || digger.oldFloor.test(next)) {
        meet(at, next, there.isMade ? static_cast<int>(there.region) : digger.regions.at(next));
      } else if (digger.rock.test(next)) {
        claim(next, owner, side ^ 2U, hardness(next));
      }
    }
  }

  /// Digs back from a cell to the floor that it was reached from, or to an earlier tunnel.
  void digBack(Point at) {
    for (Claim* claim = &claimAt(at); claim->isMade && !claim->isDug; claim = &claimAt(at)) {
      claim->isDug = 1;
      digger.openAround(at);
      at = isLongStraight(at) ? swerve(at, claim->back) : at + sideSteps[claim->back];
    }
    digger.openAround(at);
  }

  bool isLongStraight(Point at) {
    constexpr int longStraight = 7;
    const unsigned back = claimAt(at).back;
    for (int i = 1; i < longStraight; ++i) {
      at = at + sideSteps[back];
      if (!claimAt(at).isMade || claimAt(at).isDug || claimAt(at).back != back) return false;
    }
    return true;
  }

  /// Digs a few cells of a long straight in the lane beside it, if that is rock, and returns where
  /// to go on from.
  Point swerve(Point from, unsigned heading) {
    const Word bits = mixBits(randomBits + from.y * width + from.x);
    const int length = 4 + static_cast<int>(bits >> 1U & 1U);
    const Point step = sideSteps[heading];
    const unsigned firstSide = (bits & 1U) * 2 + 1;
    for (const unsigned side : {firstSide, firstSide + 2}) {
      const Point lane = from + sideSteps[(heading + side) % sideSteps.size()];
      const auto isRock = [&](Point at) {
        return digger.floor.contains(at) && digger.rock.test(at);
      };
      int clear = 0;
      while (clear <= length && isRock(stepsFrom(lane, step, clear))) ++clear;
      if (clear <= length) continue;
      for (int i = 0; i <= length; ++i) digger.openAround(stepsFrom(lane, step, i));
      const Point end = stepsFrom(from, step, length);
      // Two cells on the line keep one swerve from running into the next.
      digger.openAround(end);
      digger.openAround(end + step);
      return end + step + step;
    }
    return from + step;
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
