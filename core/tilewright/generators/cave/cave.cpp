// Cells are opened at random and smoothed by the majority rule, 64 at a time, until the noise has
// gathered into caves. Tunnels then join them.

#include "tilewright/generators/cave/cave.hpp"

#include "tilewright/generators/cave/noise.hpp"
#include "tilewright/generators/cavern/finish.hpp"
#include "tilewright/generators/cavern/options.hpp"
#include "tilewright/generators/cavern/rim.hpp"

#include <algorithm>

namespace tilewright {
namespace {

using namespace cavern;
using namespace passes;

/// A small cave is at the mercy of its noise, so it is rolled again if too little of it is open.
constexpr int mostRolls = 64;
constexpr int cellsForAllRolls = 50'000;

/// Smoothing eats in from the edges, so a narrow or small site starts with more floor.
double defaultFill(const BitRows& diggable) {
  const int cells = countSet(diggable);
  const int edgeCells = cells - countSet(shrunk(diggable, false));
  const int percent = 50 + 15 * edgeCells / cells + 400 / cells;
  return std::min(percent, 100) / 100.0;
}

void roll(Site& site, const CaveOptions& options, const BitRows& area, Rng& rng) {
  site.floor = options.scale == 1
                   ? noise(options.width, options.height, *options.fill, rng)
                   : coarseNoise(options.width, options.height, *options.fill, options.scale, rng);
  const BitRows surroundings = without(site.floor, area);
  keepOnly(site.floor, area);
  site.show("Opening cells at random.");
  site.smooth(options.smooth, area, surroundings);
}

[[noreturn]] void refuseSolid(const CaveOptions& options) {
  throw Error(*options.fill == 0 ? ErrorCode::Impossible : ErrorCode::GaveUp,
              say("With fill ", *options.fill, " and smooth ", options.smooth,
                  options.mask ? " inside this mask" : "",
                  ", too little floor is left for a start and an exit."),
              "fill",
              {changing("The usual fill", "fill", {}), changing("No smoothing", "smooth", 0)});
}

} // namespace

void CaveOptions::declare(OptionVisitor& option) {
  option(seed, seedOption);
  option(width, widthOption);
  option(height, heightOption);
  option(fill, {.name = "fill",
                .help = "The share of cells that start as floor. More gives a more open cave.",
                .min = 0,
                .max = 1,
                .unset = "about 0.5, and more for a small or narrow cave"});
  option(smooth, smoothOption);
  option(scale,
         {.name = "scale", .help = "Makes chambers this many times wider.", .min = 1, .max = 8});
  option(connect, connectOption);
  declareLastOptions(*this, option);
}

std::vector<Preset> CaveOptions::presets() {
  return {{"caverns", "A few great chambers.", object({{"scale", 2}, {"minSize", 16}})},
          {"catacombs", "Small cells joined by narrow crawls.",
           object({{"fill", 0.44}, {"smooth", 2}, {"tunnelWidth", 1}, {"minSize", 6}})},
          {"lakes", "An open cave with pools of water.",
           object({{"fill", 0.57}, {"smooth", 6}, {"lakes", true}})},
          {"pillars", "One rough hall, held up by columns of rock.",
           object({{"fill", 0.6}, {"smooth", 2}, {"minSize", 4}})}};
}

Level build(CaveOptions& options, const BuildContext& context) {
  const bool isSmoothed = options.smooth > 0;
  Site site({options.width, options.height, options.mask, true, isSmoothed, options.connect},
            context.recorder);
  if (!options.fill) options.fill = defaultFill(site.diggable);
  const BitRows area = isSmoothed
                           ? withRaggedRim(site.diggable, options.seed, countSet(site.diggable) / 2)
                           : site.diggable;

  const double enough = 0.7 * *options.fill * countSet(area);
  const int rolls = std::clamp(cellsForAllRolls / (options.width * options.height), 1, mostRolls);
  Rng rng(options.seed, "fill");
  roll(site, options, area, rng);
  for (int tried = 1; tried < rolls && countSet(site.floor) < enough; ++tried) {
    BitRows best = std::move(site.floor);
    roll(site, options, area, rng);
    if (countSet(site.floor) >= countSet(best)) continue;
    site.floor = std::move(best);
    site.show("Going back to the more open cave.");
  }

  std::optional<Level> level = finish(site, resolveFinish(options));
  if (!level) refuseSolid(options);
  return std::move(*level);
}

} // namespace tilewright
