#include "tilewright/generators/cavern/finish.hpp"

#include "tilewright/base/rng.hpp"
#include "tilewright/generators/cavern/rim.hpp"
#include "tilewright/generators/fixes.hpp"
#include "tilewright/passes/measure.hpp"
#include "tilewright/passes/tunnels.hpp"
#include "tilewright/search/distances.hpp"

#include <algorithm>
#include <limits>

namespace tilewright::cavern {
namespace {

using namespace passes;

[[noreturn]] void refuseEnd(std::string_view name, Point at, std::string_view complaint,
                            ErrorCode code = ErrorCode::InvalidOption) {
  std::vector<Fix> fixes{leavingOut(name)};
  if (code == ErrorCode::Impossible) fixes.push_back(changing("Connect", "connect", true));
  throw Error(code, say(name, ' ', at, ' ', complaint), name, std::move(fixes));
}

void checkEnd(const Site& site, const std::optional<Point>& end, std::string_view name) {
  if (!end) return;
  const Point last{site.floor.width - 1, site.floor.height - 1};
  if (!site.floor.contains(*end)) {
    refuseEnd(name, *end, say("is outside the level, which runs from (0,0) to ", last, '.'));
  }
  if (site.diggable.test(*end)) return;
  if (site.masked && site.masked->test(*end)) refuseEnd(name, *end, "is on a masked cell.");
  const bool onBorder = end->x == 0 || end->y == 0 || end->x == last.x || end->y == last.y;
  refuseEnd(name, *end, onBorder ? "is on the border." : "is cut off by the mask.");
}

TunnelStyle styleOf(const Finish& plan) {
  return {plan.tunnelWidth, Rng(plan.seed, "tunnels").next()};
}

void fillPocketsAndConnect(Site& site, const Finish& plan) {
  if (plan.isKnownConnected || (plan.minSize == 1 && !plan.connect)) return;
  Regions regions(site.floor);
  if (plan.minSize > 1) {
    remove(site.floor, regions.dropPockets(plan.minSize, {}));
    site.show("Filling pockets.");
  }
  if (plan.connect) digTunnels(site.floor, regions, site.diggable, styleOf(plan), site.recorder);
}

void digOutEnds(Site& site, const Finish& plan) {
  for (const std::optional<Point>& end : {plan.start, plan.exit}) {
    if (!end || site.floor.test(*end)) continue;
    site.floor.set(*end);
    site.show("Opening a given start or exit.");
    if (!plan.connect) continue;
    digTunnels(site.floor, Regions(site.floor), site.diggable, styleOf(plan), site.recorder);
  }
}

/// Comes after the tunnels, which can cut chips off the rock.
void clearIslands(Site& site, const Finish& plan) {
  if (plan.minSize == 1 && !plan.lakes) return;
  const Regions walls(complement(site.floor));
  BitRows inland = site.diggable;
  clearBorder(inland);
  const BitRows bedrock = complement(std::move(inland));
  if (plan.minSize > 1) {
    add(site.floor, walls.specks(plan.minSize, bedrock));
    site.show("Clearing islands of wall.");
  }
  if (plan.lakes) {
    BitRows water = without(walls.specks(maxCells, bedrock), site.floor);
    if (site.masked) add(water, *site.masked);
    site.masked = std::move(water);
    site.show("Flooding the lakes.");
  }
}

/// A corner, so that the farthest cell from it is a long way off.
Point nearRandomCorner(const BitRows& cells, const Seed& seed) {
  const int which = Rng(seed, "start").below(4);
  const Point corner{which % 2 * (cells.width - 1), which / 2 * (cells.height - 1)};
  Point nearest;
  int least = std::numeric_limits<int>::max();
  for (int rows = 0; rows < std::min(cells.height, least); ++rows) {
    const int y = corner.y == 0 ? rows : corner.y - rows;
    const auto [first, last] = extentOfRow(cells, y);
    const Point at{corner.x == 0 ? first : last, y};
    if (last < 0 || manhattan(at, corner) >= least) continue;
    nearest = at;
    least = manhattan(at, corner);
  }
  return nearest;
}

/// Returns the steps between the ends, which is 0 if there is nowhere to go.
int placeEnds(Level& level, const BitRows& mainland, const Finish& plan) {
  const Point from = plan.start  ? *plan.start
                     : plan.exit ? *plan.exit
                                 : nearRandomCorner(mainland, plan.seed);
  Farthest to;
  if (plan.start && plan.exit) {
    to = {*plan.exit, distances(level, from)[level.indexOf(*plan.exit)]};
  } else {
    to = farthest(level, from);
  }
  if (to.steps <= 0 && !plan.connect && (plan.start || plan.exit)) {
    refuseEnd(plan.exit ? "exit" : "start", plan.exit.value_or(from),
              "is walled off, and connect is false.", ErrorCode::Impossible);
  }
  const bool isBackwards = plan.exit && !plan.start;
  level.start = isBackwards ? to.at : from;
  level.exit = isBackwards ? from : to.at;
  return to.steps;
}

} // namespace

std::optional<Level> finish(Site& site, const Finish& plan) {
  checkEnd(site, plan.start, "start");
  checkEnd(site, plan.exit, "exit");
  if (plan.start && plan.start == plan.exit) refuseEnd("exit", *plan.exit, "is also the start.");
  if (countSet(site.floor) == 0) return {};
  fillPocketsAndConnect(site, plan);
  if (plan.isSmoothed && roughenNarrowLevel(site.floor, site.diggable)) {
    site.show("Roughening straight walls.");
  }
  digOutEnds(site, plan);
  clearIslands(site, plan);

  std::optional<Level> level(site.toGrid());
  int regionCount = 1;
  int steps = 0;
  if (plan.connect || (plan.isKnownConnected && !plan.start && !plan.exit)) {
    steps = placeEnds(*level, site.floor, plan);
  } else {
    const Regions regions(site.floor);
    regionCount = regions.count();
    steps = placeEnds(*level, regions.select(regions.largest()), plan);
  }
  if (steps == 0) return {};
  level->stats = measureFloor(site.floor, regionCount);
  level->stats.set("solutionLength", steps);
  return level;
}

} // namespace tilewright::cavern
