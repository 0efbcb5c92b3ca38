// The shortest ways are those on which each cell is one step nearer the goal than the last. They
// are swept together, a step at a time, keeping for each cell and each axis of arrival the least
// blemish so far: a sum of penalties for turning and for passing close to a wall.

#include "tilewright/search/tidy_way.hpp"

#include "tilewright/base/planes.hpp"
#include "tilewright/search/distances.hpp"

#include <algorithm>
#include <limits>

namespace tilewright::search {
namespace {

constexpr int turnPenalty = 5;
constexpr std::array<int, 3> wallPenalties{8, 3, 1}; ///< For a wall 1, 2 or 3 cells away.
constexpr int unreached = std::numeric_limits<int>::max() / 2;

struct Arrival {
  Point at;
  std::array<int, 2> blemish; ///< Arriving along a column, and along a row.
};

/// How a cell is best reached along one axis. Each cell packs two of these into a byte.
struct Choice {
  int side;       ///< The index in `sideSteps` of the step into the cell.
  int axisBefore; ///< The axis of the step before that.
};

void store(std::uint8_t& packed, Choice choice) {
  const int shift = 4 * (choice.side % 2);
  packed = (packed & ~(0xF << shift)) | (choice.side * 2 + choice.axisBefore) << shift;
}

Choice load(std::uint8_t packed, int axis) {
  const int bits = packed >> (4 * axis) & 0xF;
  return {bits / 2, bits % 2};
}

/// For each entry of `wallPenalties`, the cells with no wall that near.
class Clearance {
public:
  explicit Clearance(const Grid& grid) {
    const BitRows walkable = packWalkable(grid);
    const BitRows* wider = &walkable;
    for (BitRows& cells : clear) {
      cells = shrunk(*wider, true);
      wider = &cells;
    }
  }

  int penaltyAt(Point at) const {
    for (std::size_t i = 0; i < clear.size(); ++i) {
      if (!clear[i].test(at)) return wallPenalties[i];
    }
    return 0;
  }

private:
  std::array<BitRows, wallPenalties.size()> clear;
};

} // namespace

std::vector<Point> tidyWay(const Grid& grid, Point from, Point to) {
  // Once a cell joins the sweep, its entry here turns into -2 minus its place in `next`.
  Ints stepsLeft = distances(grid, to);
  const int length = stepsLeft[grid.indexOf(from)];
  if (length < 0) return {};

  const Clearance clearance(grid);
  Bytes choices(grid.cells.size());
  std::vector<Arrival> current{{from, {0, 0}}};
  std::vector<Arrival> next;
  for (int left = length - 1; left >= 0; --left) {
    for (const Arrival& arrival : current) stepsLeft[grid.indexOf(arrival.at)] = -1;
    for (const Arrival& arrival : current) {
      const int penalty = clearance.penaltyAt(arrival.at);
      for (int side = 0; side < std::ssize(sideSteps); ++side) {
        const Point at = arrival.at + sideSteps[side];
        if (!grid.contains(at)) continue;
        int& entry = stepsLeft[grid.indexOf(at)];
        if (entry == left) {
          entry = -2 - static_cast<int>(next.size());
          next.push_back({at, {unreached, unreached}});
        }
        if (entry > -2) continue;
        const int axis = side % 2;
        const int straight = arrival.blemish[axis];
        const int turning = arrival.blemish[1 - axis] + turnPenalty;
        const int blemish = std::min(straight, turning) + penalty;
        int& least = next[-2 - entry].blemish[axis];
        if (blemish >= least) continue;
        least = blemish;
        store(choices[grid.indexOf(at)], {side, turning < straight ? 1 - axis : axis});
      }
    }
    current.swap(next);
    next.clear();
  }

  std::vector<Point> way(length + 1, to);
  int axis = current[0].blemish[1] < current[0].blemish[0] ? 1 : 0;
  for (int index = length; index > 0; --index) {
    const Choice choice = load(choices[grid.indexOf(way[index])], axis);
    way[index - 1] = way[index] - sideSteps[choice.side];
    axis = choice.axisBefore;
  }
  return way;
}

} // namespace tilewright::search
