// Partition, lay out rooms, join them into a tree, choose locks, then add loops that pass no lock.
// A layout that leaves a room unjoined, or lacks space for the loops, gives way to the next; the
// last is a lattice, which can always be joined.

#include "tilewright/generators/dungeon/dungeon.hpp"

#include "tilewright/generators/dungeon/furnish.hpp"
#include "tilewright/generators/dungeon/links.hpp"

namespace tilewright {
namespace dungeon {
namespace {

constexpr int freeLayouts = 12;

int farthestRoom(const Survey& survey, const Ints& zoneOfRoom, int zone) {
  int farthest = -1;
  for (const int room : survey.order) {
    if (zoneOfRoom[room] != zone) continue;
    if (farthest < 0 || survey.stepsToRoom(room) > survey.stepsToRoom(farthest)) farthest = room;
  }
  return farthest;
}

class Builder {
public:
  Builder(DungeonOptions& options, Recorder* recorder)
      : options(options), plan(makePlan(options)), recorder(recorder),
        roomRng(options.seed, "rooms"), corridorRng(options.seed, "corridors"),
        loopRng(options.seed, "loops"), roomCount(options.rooms.value_or(0)) {}

  Level run() {
    for (int attempt = 0; attempt <= freeLayouts; ++attempt) {
      Level level(filledGrid(plan.width, plan.height, Wall));
      if (recorder != nullptr) recorder->begin(level);
      Layout layout = attempt < freeLayouts ? layOut() : layOutLattice(plan, roomCount, roomRng);
      if (complete(level, layout, attempt >= freeLayouts / 2)) return level;
      // A count that was left to chance grows until the locks and loops have space.
      roomCount = static_cast<int>(layout.rooms.size());
      if (lacksRooms && !options.rooms) {
        roomCount =
            std::min(plan.mostRooms, std::max(roomsWanted(options), roomCount + roomCount / 4 + 1));
      }
    }
    throw Error(ErrorCode::GaveUp,
                say("loops is ", options.loops, ", but none of the ", freeLayouts + 1,
                    " layouts tried had space for more than ", mostLoops,
                    options.locks > 0 ? " that pass no lock." : "."),
                "loops", {setting("loops", mostLoops), changing("No locks", "locks", 0)});
  }

private:
  Layout layOut() {
    const Partition partition = roomCount > 0 ? partitionInto(plan, roomCount, roomRng, recorder)
                                              : partitionByRolls(plan, options, roomRng, recorder);
    return layOutLeaves(plan, partition, roomRng);
  }

  bool complete(Level& level, Layout& layout, bool bunchLocks) {
    const int count = static_cast<int>(layout.rooms.size());
    lacksRooms = count <= options.locks;
    if (lacksRooms) return false;
    Digger digger(level, layout.rooms, plan.corridorWidth, recorder);
    if (!joinRooms(layout, digger, corridorRng)) return false;

    const int startRoom = corridorRng.below(count);
    const Point start = centreOf(layout.rooms[startRoom]);
    Survey survey = surveyFrom(digger.doorways(), count, startRoom, start);
    const Zones zones =
        chooseZones(survey, farthestRoom(survey, Ints(count), 0), options.locks, bunchLocks);
    const int loops = addLoops(layout, zones.ofRoom, options.loops, digger, loopRng);
    mostLoops = std::max(mostLoops, loops);
    lacksRooms = loops < options.loops;
    if (lacksRooms) return false;
    if (loops > 0) survey = surveyFrom(digger.doorways(), count, startRoom, start);

    const int exitRoom = farthestRoom(survey, zones.ofRoom, zones.last());
    furnish(level, {layout.rooms, digger, survey, zones, exitRoom}, options.seed, recorder);
    return true;
  }

  const DungeonOptions& options;
  Plan plan;
  Recorder* recorder;
  Rng roomRng;
  Rng corridorRng;
  Rng loopRng;
  int roomCount; ///< 0 while the rolls decide.
  int mostLoops = 0;
  bool lacksRooms = false;
};

} // namespace
} // namespace dungeon

Level build(DungeonOptions& options, const BuildContext& context) {
  return dungeon::Builder(options, context.recorder).run();
}

} // namespace tilewright
