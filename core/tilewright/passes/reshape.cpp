#include "tilewright/passes/reshape.hpp"

#include "tilewright/passes/locks.hpp"
#include "tilewright/passes/tunnels.hpp"

namespace tilewright {
namespace {

constexpr Option timesOption{.name = "times",
                             .help = "How often to repeat it.",
                             .min = 1,
                             .max = maxPassTimes,
                             .maxIsLimit = true,
                             .sliderMax = 8};
constexpr Option diagonalsOption{
    .name = "diagonals",
    .help = "Counts cells that touch at a corner too, which keeps rooms square."};
constexpr Option keepConnectedOption{
    .name = "keepConnected",
    .help = "Leaves a thin passage wherever closing it would split a region.",
    .unset = "true for a level with a start and an exit, or with locks"};

} // namespace

void SmoothOptions::declare(OptionVisitor& option) {
  option(times, timesOption);
  option(keepConnected, keepConnectedOption);
}

void ErodeOptions::declare(OptionVisitor& option) {
  option(times, timesOption);
  option(diagonals, diagonalsOption);
  option(keepConnected, keepConnectedOption);
}

void ExpandOptions::declare(OptionVisitor& option) {
  option(times, timesOption);
  option(diagonals, diagonalsOption);
}

namespace passes {
namespace {

using Rule = BitRows (*)(const BitRows& floor, bool diagonals);

/// Returns the cells that were walkable at any time.
BitRows repeat(Draft& draft, Rule rule, bool diagonals, int times, std::string_view doing) {
  BitRows doors = packKind(draft.level, Door);
  add(doors, lockCells(draft));
  const BitRows doorways = grown(doors, true);
  BitRows mayBeFloor = without(draft.diggable, doorways);
  add(mayBeFloor, draft.before);
  BitRows mustBeFloor = doorways;
  keepOnly(mustBeFloor, draft.before);
  add(mustBeFloor, draft.pinned);

  BitRows everOpen = draft.before;
  for (int time = 1; time <= times; ++time) {
    BitRows next = rule(draft.floor, diagonals);
    keepOnly(next, mayBeFloor);
    add(next, mustBeFloor);
    if (next == draft.floor) break;
    add(everOpen, next);
    draft.floor = std::move(next);
    if (isRecording(draft.recorder)) draft.show(say(doing, ", ", time, " of ", times, '.'));
  }
  return everOpen;
}

/// Joins the pieces of each old region again, through cells that were floor. Locks count as walls,
/// so that each piece is joined on its own side of them.
void reconnect(Draft& draft, const BitRows& everOpen, std::optional<bool>& isWanted) {
  const BitRows locks = lockCells(draft);
  if (!isWanted) isWanted = (draft.level.start && draft.level.exit) || countSet(locks) > 0;
  if (!*isWanted) return;
  remove(draft.floor, locks);
  digTunnels(draft.floor, Regions(draft.floor), without(everOpen, locks), {}, nullptr);
  add(draft.floor, locks);
  draft.show("Reopening the passages that hold the level together.");
}

} // namespace

void run(SmoothOptions& options, Draft& draft) {
  const Rule rule = [](const BitRows& floor, bool /*diagonals*/) { return majority(floor); };
  const BitRows everOpen = repeat(draft, rule, true, options.times, "Smoothing");
  reconnect(draft, everOpen, options.keepConnected);
}

void run(ErodeOptions& options, Draft& draft) {
  const BitRows everOpen = repeat(draft, shrunk, options.diagonals, options.times, "Eroding");
  reconnect(draft, everOpen, options.keepConnected);
}

void run(ExpandOptions& options, Draft& draft) {
  repeat(draft, grown, options.diagonals, options.times, "Expanding");
}

} // namespace passes
} // namespace tilewright
