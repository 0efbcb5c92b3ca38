// Every region but the largest spreads into the rock at once, in waves, and each cell of rock is
// claimed once and remembers the way back. Where a claim meets the floor or the claim of a region
// that it has not joined yet, the way back is dug. A region stops spreading once it is joined to
// the largest. Hard rock holds a wave up, which bends the tunnels.

#include "tilewright/passes/tunnels.hpp"

#include "tilewright/base/disjoint_sets.hpp"
#include "tilewright/base/rng.hpp"
#include "tilewright/base/text.hpp"

#include <algorithm>
#include <utility>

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

class Digger {
public:
  Digger(BitRows& floor, const Regions& regions, const BitRows& diggable, TunnelStyle style,
         Recorder* recorder)
      : floor(floor), oldFloor(floor), rock(without(diggable, floor)), regions(regions),
        style(style), recorder(recorder), largest(regions.largest()), groups(regions.count()),
        claims(static_cast<std::size_t>(floor.width) * floor.height) {}

  int run() {
    const BitRows mainland = regions.select(largest);
    const BitRows islands = without(oldFloor, mainland);
    BitRows shores = grown(islands, false);
    keepOnly(shores, rock);
    // Most islands are one cell from the mainland, and then need look no further.
    const BitRows farShores = without(shores, grown(mainland, false));
    remove(shores, farShores);
    for (const BitRows* cells : {&std::as_const(shores), &farShores}) {
      forEachCell(*cells, [&](Point at) { claimShore(at); });
    }
    std::vector<Point> wave;
    while (!nextWave.empty()) {
      wave.swap(nextWave);
      nextWave.clear();
      for (const Point at : wave) spreadFrom(at);
    }
    return tunnels;
  }

private:
  bool contains(Point at) const {
    return static_cast<unsigned>(at.x) < static_cast<unsigned>(floor.width) &&
           static_cast<unsigned>(at.y) < static_cast<unsigned>(floor.height);
  }
  Claim& claimAt(Point at) { return claims[at.y * floor.width + at.x]; }
  bool isJoined(int region) { return groups.find(region) == groups.find(largest); }

  bool isHard(Point at) const {
    // A tunnel that ran along the border would have a straight side.
    if (std::min({at.x, at.y, floor.width - 1 - at.x, floor.height - 1 - at.y}) < 2) return true;
    // Patches two cells wide give bends that a wide tunnel does not swallow.
    const auto patch = static_cast<Word>(at.y >> 1) << 32U | static_cast<Word>(at.x >> 1);
    return (mixBits(style.randomBits + patch) & 1U) != 0;
  }

  void claim(Point at, unsigned region, unsigned back, unsigned straight, unsigned delay) {
    claimAt(at) = {region, back, straight, delay, 1, 0};
    nextWave.push_back(at);
  }

  /// Digs through a cell that touches two regions, so that the shortest tunnels come first.
  void claimShore(Point at) {
    int owner = -1;
    for (unsigned side = 0; side < sideSteps.size(); ++side) {
      const Point next = at + sideSteps[side];
      if (!contains(next) || !oldFloor.test(next)) continue;
      const int region = regions.at(next);
      if (owner < 0) {
        owner = region;
        claim(at, owner, side, 1, 0);
      } else if (region != owner && groups.unite(owner, region)) {
        dig(at, next);
      }
    }
  }

  void spreadFrom(Point at) {
    Claim& here = claimAt(at);
    const int owner = here.region;
    if (isJoined(owner)) return;
    if (here.delay > 0) {
      --here.delay;
      nextWave.push_back(at);
      return;
    }
    for (unsigned side = 0; side < sideSteps.size(); ++side) {
      const Point next = at + sideSteps[side];
      if (!contains(next)) continue;
      const Claim there = claimAt(next);
      if (there.isMade || oldFloor.test(next)) {
        const int region = there.isMade ? static_cast<int>(there.region) : regions.at(next);
        if (region != owner && groups.unite(owner, region)) dig(at, next);
      } else if (rock.test(next)) {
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
    ++tunnels;
    if (isRecording(recorder)) {
      recorder->step({.caption = say("Tunnel ", tunnels, " joins two regions."), .at = one});
    }
    for (Point at : {one, other}) {
      for (Claim* claim = &claimAt(at); claim->isMade && !claim->isDug; claim = &claimAt(at)) {
        claim->isDug = 1;
        openAround(at);
        at = at + sideSteps[claim->back];
      }
      // A tunnel's mouth is as wide as the rest of it.
      openAround(at);
    }
  }

  /// Opens a square as wide as a tunnel, working outwards so that it never jumps a masked cell.
  void openAround(Point centre) {
    const auto reach = [&](int sign) { return (style.width - (sign < 0 ? 1 : 0)) / 2; };
    for (const int across : {-1, 1}) {
      for (int dx = 0; dx <= reach(across) && open(centre + Point{dx * across, 0}); ++dx) {
        for (const int down : {-1, 1}) {
          int dy = 1;
          while (dy <= reach(down) && open(centre + Point{dx * across, dy * down})) ++dy;
        }
      }
    }
  }

  /// Whether the cell is floor afterwards.
  bool open(Point at) {
    if (!contains(at)) return false;
    if (!rock.test(at)) return floor.test(at);
    floor.set(at);
    if (isRecording(recorder)) recorder->set(at, Floor);
    return true;
  }

  BitRows& floor;
  const BitRows oldFloor;
  const BitRows rock;
  const Regions& regions;
  TunnelStyle style;
  Recorder* recorder;
  int largest;
  DisjointSets groups;
  std::vector<Claim> claims;
  std::vector<Point> nextWave;
  int tunnels = 0;
};

} // namespace

int digTunnels(BitRows& floor, const Regions& regions, const BitRows& diggable, TunnelStyle style,
               Recorder* recorder) {
  if (regions.count() < 2) return 0;
  return Digger(floor, regions, diggable, style, recorder).run();
}

} // namespace tilewright::passes
