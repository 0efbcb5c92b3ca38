// With every lock shut, the floor falls into zones. The locks do their job for as long as no two
// zones that touch one become the same zone.

#include "tilewright/passes/locks.hpp"

#include "tilewright/base/error.hpp"
#include "tilewright/passes/regions.hpp"

#include <algorithm>

namespace tilewright::passes {
namespace {

bool isLock(const Marker& marker) { return marker.kind == "lock"; }

[[noreturn]] void refuse(std::string_view pass, std::string_view harm) {
  throw Error(ErrorCode::Impossible,
              say(pass, " would ", harm, ". Use this pass on a level without locks."));
}

/// Notes for each zone of one map the zone of the other that it was first seen to overlap.
struct ZoneMatch {
  explicit ZoneMatch(const Regions& zones) : partners(zones.count(), -1) {}

  bool agrees(int zone, int partner) {
    if (partners[zone] < 0) partners[zone] = partner;
    return partners[zone] == partner;
  }

  Ints partners;
};

} // namespace

BitRows lockCells(const Draft& draft) {
  BitRows locks(draft.level.width, draft.level.height);
  for (const Marker& marker : draft.level.markers) {
    if (isLock(marker)) locks.set(marker.at());
  }
  keepOnly(locks, draft.before);
  return locks;
}

void checkLocksHold(const Draft& draft, std::string_view pass) {
  const Level& level = draft.level;
  if (std::ranges::none_of(level.markers, isLock)) return;
  const BitRows locks = lockCells(draft);
  const Regions before(without(draft.before, locks));
  const Regions after(without(draft.floor, locks));
  const auto isInZone = [&](Point at) { return level.contains(at) && before.cells().test(at); };
  ZoneMatch origins(after);
  ZoneMatch fates(before);
  const auto checkNotCutOff = [&](Point at) {
    if (fates.agrees(before.at(at), after.at(at))) return;
    refuse(pass, say("cut off ", at, ", and no tunnel could safely join it past the locks"));
  };

  forEachCell(locks, [&](Point lock) {
    for (const Point step : sideSteps) {
      const Point side = lock + step;
      if (!isInZone(side)) continue;
      if (!origins.agrees(after.at(side), before.at(side))) {
        refuse(pass, say("open a way round the lock at ", lock));
      }
      checkNotCutOff(side);
    }
  });
  // In a level that is in pieces, the start may touch no lock and yet be joined to an exit that
  // does.
  if (level.start && level.exit && isInZone(*level.start) && isInZone(*level.exit)) {
    const int exitZone = before.at(*level.exit);
    if (fates.partners[exitZone] == after.at(*level.start) && before.at(*level.start) != exitZone) {
      refuse(pass, "open a way to the exit that passes no lock");
    }
  }
  forEachCell(without(draft.pinned, locks), checkNotCutOff);
}

} // namespace tilewright::passes
