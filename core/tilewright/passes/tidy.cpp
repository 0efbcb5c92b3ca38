#include "tilewright/passes/tidy.hpp"

#include "tilewright/base/rng.hpp"
#include "tilewright/passes/tunnels.hpp"

namespace tilewright {

void ConnectOptions::declare(OptionVisitor& option) {
  option(tunnelWidth, {.name = "tunnelWidth",
                       .help = "How wide the tunnels are, in cells.",
                       .min = 1,
                       .max = passes::maxTunnelWidth});
  option(seed, {.name = "seed", .help = "Decides how the tunnels bend.", .advanced = true});
}

void RemoveSpecksOptions::declare(OptionVisitor& option) {
  option(minSize, {.name = "minSize",
                   .help = "Pockets and islands of fewer cells than this are removed.",
                   .min = 1,
                   .max = maxCells,
                   .sliderMax = 50});
}

namespace passes {
namespace {

[[noreturn]] void refuseSplit(const BitRows& floor) {
  const Regions regions(floor);
  const BitRows mainland = regions.select(regions.largest());
  throw Error(ErrorCode::Impossible,
              say("No tunnel can join ", firstCell(without(floor, mainland)), " to ",
                  firstCell(mainland),
                  ": each way between them crosses a masked cell or the closed border."));
}

/// Fills the regions of fewer than `size` cells, but for the largest and those with a pinned cell.
void fillRegionsUnder(int size, Draft& draft) {
  remove(draft.floor, Regions(draft.floor).dropPockets(size, draft.pinned));
}

} // namespace

void run(ConnectOptions& options, Draft& draft) {
  const Regions regions(draft.floor);
  const TunnelStyle style{options.tunnelWidth, Rng(options.seed, "tunnels").next()};
  draft.regions = digTunnels(draft.floor, regions, draft.diggable, style, draft.recorder);
  if (*draft.regions > 1) refuseSplit(draft.floor);
}

void run(KeepLargestOptions& /*options*/, Draft& draft) {
  fillRegionsUnder(maxCells, draft);
  draft.show("Filling all but the largest region.");
}

void run(RemoveSpecksOptions& options, Draft& draft) {
  fillRegionsUnder(options.minSize, draft);
  draft.show("Filling pockets.");
  if (countSet(draft.floor) == 0) return;
  // A marker in a wall, such as a torch, keeps its wall.
  BitRows spared = complement(draft.diggable);
  for (const Marker& marker : draft.level.markers) spared.set(marker.at());
  add(spared, grown(packKind(draft.level, Door), false));
  const Regions walls(complement(draft.floor));
  add(draft.floor, walls.specks(options.minSize, spared));
  draft.show("Clearing islands of wall.");
}

} // namespace passes
} // namespace tilewright
