#include "tilewright/passes/digger.hpp"

#include "tilewright/base/say.hpp"

namespace tilewright::passes {

Digger::Digger(BitRows& floor, const Regions& regions, const BitRows& diggable, int width,
               Recorder* recorder)
    : floor(floor), oldFloor(floor), rock(without(diggable, floor)), regions(regions),
      apart(regions.remaining()), width(width), recorder(recorder), largest(regions.largest()),
      groups(regions.count()) {}

BitRows Digger::islands() {
  Bytes chosen(regions.count());
  for (int region = 0; region < regions.count(); ++region) {
    chosen[region] = regions.sizeOf(region) > 0 && !isOnMainland(region) ? 1 : 0;
  }
  return regions.select(chosen);
}

void Digger::countTunnel(Point near) {
  --apart;
  if (!isRecording(recorder)) return;
  recorder->step({.caption = say("Digging a tunnel. Regions left: ", apart, '.'), .at = near});
}

void Digger::openAround(Point centre) {
  const auto reach = [&](int sign) { return (width - (sign < 0 ? 1 : 0)) / 2; };
  if (width == 1) {
    open(centre);
    return;
  }
  for (const int across : {-1, 1}) {
    for (int dx = across < 0 ? 0 : 1; dx <= reach(across); ++dx) {
      const Point middle = centre + Point{dx * across, 0};
      if (!open(middle)) break;
      for (const int down : {-1, 1}) {
        int dy = 1;
        while (dy <= reach(down) && open(middle + Point{0, dy * down})) ++dy;
      }
    }
  }
}

/// Whether the cell is floor afterwards.
bool Digger::open(Point at) {
  if (!floor.contains(at)) return false;
  if (isRecording(recorder) && rock.test(at)) recorder->set(at, Floor);
  const int column = at.x / BitRows::wordBits;
  floor.row(at.y)[column] |= rock.row(at.y)[column] & BitRows::bitOf(at.x);
  return floor.test(at);
}

} // namespace tilewright::passes
