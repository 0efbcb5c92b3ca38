#include "tilewright/generators/cavern/site.hpp"

#include "tilewright/generators/fixes.hpp"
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
    checkLevelSize(plan.width, plan.height);
    return;
  }
  const int height = std::max(plan.height, side);
  const int width = std::max(plan.width, height < longSide ? longSide : side);
  throw Error(ErrorCode::Impossible,
              say(plan.width, " x ", plan.height, " is too small for a ",
                  plan.isSmoothed ? "smoothed " : "", "cave. The smallest size is ", longSide,
                  " x ", side, '.'),
              width > plan.width ? "width" : "height",
              {resizing(width, height), changing("No smoothing", "smooth", 0)});
}

[[noreturn]] void refuseMask(std::string message) {
  throw Error(ErrorCode::Impossible, std::move(message), "mask",
              {changing("Leave the parts apart", "connect", false), leavingOut("mask")});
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

} // namespace

Site::Site(const SitePlan& plan, Recorder* recorder) : recorder(recorder) {
  checkSize(plan);
  floor = BitRows(plan.width, plan.height);
  if (plan.mask) {
    Grid picture{plan.width, plan.height, plan.mask->cells};
    for (std::uint8_t& cell : picture.cells) cell = cell != 0 ? Masked : Wall;
    masked = packKind(picture, Masked);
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
