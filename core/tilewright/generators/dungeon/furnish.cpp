#include "tilewright/generators/dungeon/furnish.hpp"

#include "tilewright/passes/measure.hpp"

namespace tilewright::dungeon {
namespace {

/// Returns the steps between them.
int placeEnds(Level& level, const Works& works) {
  const Box& startRoom = works.rooms[works.survey.order.front()];
  if (works.rooms.size() == 1) {
    level.start = Point{startRoom[0].begin, startRoom[1].begin};
    level.exit = Point{startRoom[0].end - 1, startRoom[1].end - 1};
    return manhattan(*level.start, *level.exit);
  }
  level.start = centreOf(startRoom);
  level.exit = centreOf(works.rooms[works.exitRoom]);
  return stepsTo(works.survey, works.digger.doorways(), works.exitRoom, *level.exit);
}

void listRoomsAndDoors(Level& level, const Works& works) {
  level.rooms.reserve(works.rooms.size());
  for (const auto& [xs, ys] : works.rooms)
    level.rooms.push_back({xs.begin, ys.begin, xs.size(), ys.size()});
  const Doorways& doorways = works.digger.doorways();
  RoomGraph& graph = level.roomGraph.emplace(RoomGraph{.depths = works.survey.depth});
  graph.links.reserve(doorways.size() / 2);
  level.markers.reserve(doorways.size() + 2 * works.zones.lockedDoorways.size());
  level.markers.resize(doorways.size(), {"door"});
  for (std::size_t index = 0; index < doorways.size(); ++index) {
    Marker& marker = level.markers[index];
    marker.x = doorways[index].door.x;
    marker.y = doorways[index].door.y;
    marker.id = static_cast<int>(index / 2);
    if (index % 2 == 1) graph.links.push_back({doorways[index - 1].room, doorways[index].room});
  }
}

/// Keys that share a room take its cells in turn from a random one, passing over the start.
Point keyCell(const Box& room, int turn, Point start) {
  const int area = room[0].size() * room[1].size();
  const auto cell = [&](int index) {
    return Point{room[0].begin + index % room[0].size(),
                 room[1].begin + index % area / room[0].size()};
  };
  return cell(turn) == start ? cell(turn + 1) : cell(turn);
}

void placeLocks(Level& level, const Works& works, const Seed& seed, Recorder* recorder) {
  Rng rng(seed, "keys");
  const Ints keyRooms = chooseKeyRooms(works.survey, works.zones, works.rooms, works.exitRoom);
  int turn = 0;
  for (std::size_t index = 0; index < keyRooms.size(); ++index) {
    const Box& room = works.rooms[keyRooms[index]];
    const bool sharesRoom = index > 0 && keyRooms[index] == keyRooms[index - 1];
    turn = sharesRoom ? turn + 1 : rng.below(room[0].size() * room[1].size());
    const Point key = keyCell(room, turn, *level.start);
    const Point lock = works.digger.doorways()[works.zones.lockedDoorways[index]].door;
    const int id = static_cast<int>(index) + 1;
    level.markers.push_back({"lock", lock.x, lock.y, id});
    level.markers.push_back({"key", key.x, key.y, id});
    if (isRecording(recorder)) {
      recorder->step(
          {.caption = say("Lock the door at ", lock, ". Its key lies at ", key, '.'), .at = lock});
    }
  }
}

} // namespace

void furnish(Level& level, const Works& works, const Seed& seed, Recorder* recorder) {
  const int solutionLength = placeEnds(level, works);
  listRoomsAndDoors(level, works);
  if (works.zones.last() > 0) placeLocks(level, works, seed, recorder);
  const auto rooms = static_cast<int>(works.rooms.size());
  const auto doors = static_cast<int>(works.digger.doorways().size());
  level.stats = passes::countsOf({{"regions", 1},
                                  {"floor", works.digger.floorCount()},
                                  {"solutionLength", solutionLength},
                                  {"rooms", rooms},
                                  {"doors", doors},
                                  {"loops", doors / 2 + 1 - rooms},
                                  {"locks", works.zones.last()}});
  if (isRecording(recorder)) {
    recorder->step({.caption = say("The exit is at ", *level.exit, ", ", solutionLength,
                                   " steps from the start."),
                    .at = level.exit});
    recorder->clearMarks();
  }
}

} // namespace tilewright::dungeon
