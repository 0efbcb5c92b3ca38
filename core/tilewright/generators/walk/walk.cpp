#include "tilewright/generators/walk/walk.hpp"

#include "tilewright/generators/cavern/finish.hpp"
#include "tilewright/generators/cavern/options.hpp"
#include "tilewright/generators/cavern/rim.hpp"
#include "tilewright/generators/walk/walkers.hpp"
#include "tilewright/passes/regions.hpp"

#include <algorithm>
#include <cmath>

namespace tilewright {
namespace {

using namespace cavern;

constexpr int cellsPerWalker = 50;
constexpr int usualFillPercent = 40;

/// Enough for one walker to mark every cell, as a rule.
constexpr std::int64_t ampleStepsPerCell = 1000;

void resolveCrowd(WalkOptions& options, int freeCells) {
  const int cells = options.width * options.height;
  if (!options.targetFill) {
    // Too few cells make no cave, so a tiny site is filled further.
    constexpr int fewestCells = 24;
    const int wanted =
        std::max(std::min(freeCells, fewestCells), freeCells * usualFillPercent / 100);
    options.targetFill = options.steps ? 0 : static_cast<double>(wanted) / cells;
  }
  if (!options.steps) {
    const std::int64_t steps = *options.targetFill > 0 ? ampleStepsPerCell * cells : freeCells;
    options.steps = static_cast<int>(std::min<std::int64_t>(steps, maxWalkSteps));
  }
  if (!options.walkers) {
    constexpr int fewestStepsEach = 100;
    const int wanted = freeCells / cellsPerWalker + std::min(freeCells / 20, 8);
    options.walkers = std::max(1, std::min(wanted, *options.steps / fewestStepsEach));
  }
}

/// The fewest cells that make up the share. The allowance is for shares such as 0.07, whose product
/// with 100 is just over 7.
int cellsForShare(double share, int cells) {
  return static_cast<int>(std::ceil(share * cells - 1e-6));
}

/// Leaves out the nooks that the rim cuts off, in which a walker would be trapped.
BitRows areaInsideRim(const Site& site, const Seed& seed, int cellsNeeded) {
  constexpr int smallestRoom = 32;
  const BitRows area = withRaggedRim(site.diggable, seed, cellsNeeded);
  return without(area, passes::Regions(area).dropPockets(smallestRoom, {}));
}

/// Smoothing wipes out trails that are one cell wide. If that is most of the walk, they are put
/// back.
bool smoothOrKeepTrails(Site& site, int times, const BitRows& area) {
  if (times == 0) return false;
  const BitRows trails = site.floor;
  site.smooth(times, area, BitRows(area.width, area.height));
  if (2 * countSet(site.floor) > countSet(trails)) return false;
  add(site.floor, trails);
  site.show("Restoring trails that were too thin to smooth.");
  return true;
}

[[noreturn]] void refuseScant(const WalkOptions& options, bool metTarget) {
  throw Error(ErrorCode::GaveUp,
              say("The walk left no two floor cells side by side for a start and an exit. Raise ",
                  metTarget ? "targetFill" : "steps",
                  options.forwardBias == 1 ? ", or lower forwardBias." : "."),
              metTarget ? "targetFill" : "steps",
              {{"A longer walk", object({{"steps", {}}, {"targetFill", {}}})},
               changing("Let walkers turn", "forwardBias", {})});
}

} // namespace

void WalkOptions::declare(OptionVisitor& option) {
  option(seed, seedOption);
  option(width, widthOption);
  option(height, heightOption);
  option(walkers, {.name = "walkers",
                   .help = "How many walk, each from a random cell. More spread the cave evenly.",
                   .min = 1,
                   .max = maxWalkers,
                   .maxIsLimit = true,
                   .sliderMax = 100,
                   .unset = "about one for every 50 cells"});
  option(steps, {.name = "steps",
                 .help = "The most steps that the walkers take between them.",
                 .min = 1,
                 .max = maxWalkSteps,
                 .maxIsLimit = true,
                 .sliderMax = 20'000,
                 .unset = "enough to reach targetFill, or one a cell if there is no target",
                 .advanced = true});
  option(forwardBias, {.name = "forwardBias",
                       .help = "The chance of keeping a heading. More gives longer, thinner arms.",
                       .min = 0,
                       .max = 1});
  option(targetFill,
         {.name = "targetFill",
          .help = "Stops the walk once this share of width x height is floor; 0 for no target.",
          .min = 0,
          .max = 1,
          .unset = "0.4 of the free cells, or no target if steps is given"});
  option(smooth, smoothOption);
  option(connect, connectOption);
  option(border, {.name = "border",
                  .help = "Keeps the walkers inside a ragged wall round the level.",
                  .unset = "true, or false without smoothing",
                  .advanced = true});
  declareLastOptions(*this, option);
}

std::vector<Preset> WalkOptions::presets() {
  return {
      {"winding-tunnels", "Long passages that twist and branch.",
       object({{"forwardBias", 0}, {"targetFill", 0.27}, {"smooth", 3}})},
      {"chambers", "A few large rooms with tunnels between them.",
       object({{"walkers", 12}, {"forwardBias", 0}, {"targetFill", 0.23}})},
      {"burrows", "Rough dens and narrow crawls.",
       object({{"forwardBias", 0.55}, {"targetFill", 0.32}, {"smooth", 1}, {"tunnelWidth", 1}})},
      {"mines", "Long, straight galleries.",
       object({{"forwardBias", 0.88}, {"targetFill", 0.2}, {"smooth", 0}, {"border", true}})}};
}

Level build(WalkOptions& options, const BuildContext& context) {
  const bool isSmoothed = options.smooth > 0;
  if (!options.border) options.border = isSmoothed;
  Site site(
      {options.width, options.height, options.mask, *options.border, isSmoothed, options.connect},
      context.recorder);
  const int freeCells = countSet(site.diggable);
  resolveCrowd(options, freeCells);
  const int cells = options.width * options.height;
  const bool hasTarget = *options.targetFill > 0;
  const int target = hasTarget ? std::max(1, cellsForShare(*options.targetFill, cells)) : 0;
  const BitRows area = *options.border
                           ? areaInsideRim(site, options.seed, std::max(target, freeCells / 2 + 1))
                           : site.diggable;

  const Crowd crowd{*options.walkers, *options.steps, options.forwardBias,
                    hasTarget ? std::min(target, countSet(area)) : maxWalkSteps};
  Footprints walk = wander(area, crowd, options.seed, context.recorder);
  site.floor = std::move(walk.marked);

  Finish plan = resolveFinish(options);
  if (smoothOrKeepTrails(site, options.smooth, area)) plan.minSize = 1;
  plan.isKnownConnected = crowd.walkers == 1 && !isSmoothed;
  std::optional<Level> level = finish(site, plan);
  if (!level) refuseScant(options, walk.steps < crowd.steps);
  level->stats.set("steps", walk.steps);
  return std::move(*level);
}

} // namespace tilewright
