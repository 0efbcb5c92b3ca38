#include "tilewright/generators/cavern/site.hpp"

#include "tilewright/passes/regions.hpp"

#include <algorithm>

namespace tilewright::cavern {
namespace {

using namespace passes;

/// Four cells across is the least floor that smoothing leaves standing.
constexpr int narrowestSmoothFloor = 4;

/// A part that the mask cuts off stays rock if the main part is over this many times its size.
constexpr int pocketRatio = 4;

void checkSize(const SitePlan& plan) {
  const int side = (plan.isSmoothed ? narrowestSmoothFloor : 1) + (plan.hasBorder ? 2 : 0);
  // Unsmoothed, one side needs a second cell, for the exit.
  const int longSide = plan.isSmoothed ? side : side + 1;
  if (std::min(plan.width, plan.height) >= side && std::max(plan.width, plan.height) >= longSide) {
    checkCellCount(plan.width, plan.height, plan.width >= plan.height ? "width" : "height");
    return;
  }
  const int height = std::max(plan.height, side);
  const int width = std::max(plan.width, height < longSide ? longSide : side);
  throw Error(ErrorCode::Impossible,
              say(plan.width, " x ", plan.height, " is too small for a ",
                  plan.isSmoothed ? "smoothed " : "", "cave. The smallest size is ", longSide,
                  " x ", side, '.'),
              width > plan.width ? "width" : "height",
              {{say(width, " x ", height), object({{"width", width}, {"height", height}})},
               {"No smoothing", object({{"smooth", 0}})}});
}

[[noreturn]] void refuseMask(std::string message) {
  throw Error(ErrorCode::Impossible, std::move(message), "mask",
              {{"Leave the parts apart", object({{"connect", false}})},
               {"No mask", object({{"mask", {}}})}});
}

BitRows mainPart(const Regions& parts) {
  const int largest = parts.largest();
  BitRows main = parts.select(largest);
  for (int part = 0; part < parts.count(); ++part) {
    if (part == largest || parts.sizeOf(part) * pocketRatio < parts.sizeOf(largest)) continue;
    refuseMask(say("The mask splits the level: ", firstCell(parts.select(part)),
                   " is cut off from ", firstCell(main), '.'));
  }
  return main;
}

/// How far the rock may reach in from a side, where the level is `across` cells to the other side.
int deepestRim(int across) {
  constexpr int deepest = 8;
  return std::clamp((across - 6) / 2, 0, std::min(deepest, 1 + across / 9));
}

/// Clears a strip whose depth climbs and falls by turns, as a line of hills does.
void roughenSide(BitRows& area, Point corner, Point along, Point inwards, Rng& rng) {
  const int length = along.x != 0 ? area.width : area.height;
  const int deepest = deepestRim(along.x != 0 ? area.height : area.width);
  if (deepest == 0) return;
  const int leastClimb = (deepest + 1) / 2;
  int depth = rng.below(deepest + 1);
  int goal = depth;
  int slope = 2 * depth > deepest ? 1 : -1;
  Point edge = corner;
  for (int done = 0; done < length; depth += slope) {
    int stretch = rng.between(1, 3);
    if (depth == goal) {
      // Smoothing would flatten a narrower peak.
      stretch += 2;
      slope = -slope;
      goal =
          slope > 0 ? rng.between(depth + leastClimb, deepest) : rng.below(depth - leastClimb + 1);
    }
    for (const int end = std::min(length, done + stretch); done < end; ++done) {
      for (int in = 1; in <= depth; ++in) area.clear(edge + Point{inwards.x * in, inwards.y * in});
      edge = edge + along;
    }
  }
}

} // namespace

Site::Site(const SitePlan& plan, Recorder* recorder) : recorder(recorder) {
  checkSize(plan);
  floor = BitRows(plan.width, plan.height);
  if (plan.mask) {
    Grid picture{plan.width, plan.height, plan.mask->cells};
    for (std::uint8_t& cell : picture.cells) cell = cell != 0 ? Masked : Wall;
    masked = packCells(picture, Masked);
  }
  diggable = complement(masked ? *masked : floor);
  if (plan.hasBorder) clearBorder(diggable);
  if (masked) {
    const Regions parts(diggable);
    if (parts.count() == 0 || parts.sizeOf(parts.largest()) < 2) {
      refuseMask(say("The mask leaves no two cells side by side",
                     plan.hasBorder ? " inside the border" : "", " for a start and an exit."));
    }
    if (plan.isOnePiece) diggable = mainPart(parts);
  }
  if (recorder != nullptr) recorder->begin(toGrid());
}

BitRows Site::raggedArea(const Seed& seed, int cellsNeeded) const {
  BitRows area = diggable;
  Rng rng(seed, "rim");
  roughenSide(area, {0, 0}, {1, 0}, {0, 1}, rng);
  roughenSide(area, {0, area.height - 1}, {1, 0}, {0, -1}, rng);
  roughenSide(area, {0, 0}, {0, 1}, {1, 0}, rng);
  roughenSide(area, {area.width - 1, 0}, {0, 1}, {-1, 0}, rng);
  if (countSet(area) < cellsNeeded) return diggable;
  return area;
}

void Site::smooth(int times, const BitRows& area, const BitRows& surroundings) {
  for (int time = 1; time <= times; ++time) {
    if (time < times) add(floor, surroundings);
    floor = majority(floor);
    keepOnly(floor, area);
    if (isRecording(recorder)) show(say("Smoothing, ", time, " of ", times, '.'));
  }
}

Grid Site::toGrid() const {
  Grid grid = unpack(floor, Floor, Wall);
  if (masked) paint(grid, *masked, Masked);
  return grid;
}

void Site::show(std::string_view caption) const {
  if (!isRecording(recorder)) return;
  recorder->step({.caption = std::string(caption)});
  recorder->match(toGrid());
}

} // namespace tilewright::cavern
