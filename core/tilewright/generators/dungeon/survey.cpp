// Rooms are empty rectangles and corridors never turn back, so every walk between two doors is as
// long as their Manhattan distance. A breadth-first pass over rooms gives depths and, in a tree,
// the walks. Loops add shorter ways, which Dijkstra's algorithm then spreads.

#include "tilewright/generators/dungeon/survey.hpp"

#include "tilewright/search/heap.hpp"

#include <limits>

namespace tilewright::dungeon {
namespace {

/// Each room's doorways, as linked lists.
struct DoorwaysByRoom {
  DoorwaysByRoom(const Doorways& doorways, int roomCount)
      : first(roomCount, -1), next(doorways.size()) {
    for (std::size_t index = 0; index < doorways.size(); ++index) {
      next[index] = std::exchange(first[doorways[index].room], static_cast<int>(index));
    }
  }

  Ints first;
  Ints next;
};

struct Arrival {
  int steps;
  int doorway;

  bool precedes(const Arrival& other) const {
    return steps != other.steps ? steps < other.steps : doorway < other.doorway;
  }
};

int corridorSteps(const Doorways& doorways, int doorway) {
  return manhattan(doorways[doorway].door, doorways[doorway ^ 1].door) + 2;
}

void searchBreadthFirst(Survey& survey, const Doorways& doorways, const DoorwaysByRoom& byRoom,
                        Point start) {
  for (std::size_t head = 0; head < survey.order.size(); ++head) {
    const int room = survey.order[head];
    const Point from = head == 0 ? start : doorways[survey.entrance[room]].inside;
    for (int doorway = byRoom.first[room]; doorway >= 0; doorway = byRoom.next[doorway]) {
      survey.steps[doorway] = survey.stepsToRoom(room) + manhattan(from, doorways[doorway].inside);
      const int beyond = doorways[doorway ^ 1].room;
      if (survey.depth[beyond] >= 0) continue;
      survey.depth[beyond] = survey.depth[room] + 1;
      survey.entrance[beyond] = doorway ^ 1;
      survey.parent[beyond] = room;
      survey.steps[doorway ^ 1] = survey.steps[doorway] + corridorSteps(doorways, doorway);
      survey.order.push_back(beyond);
    }
  }
}

void searchShortest(Survey& survey, const Doorways& doorways, const DoorwaysByRoom& byRoom,
                    Point start) {
  const int startRoom = survey.order.front();
  survey.order.resize(1);
  std::ranges::fill(survey.entrance, -1);
  std::ranges::fill(survey.steps, std::numeric_limits<int>::max());
  search::Heap<Arrival> arrivals;
  const auto crossRoom = [&](int room, Point from, int stepsSoFar) {
    for (int doorway = byRoom.first[room]; doorway >= 0; doorway = byRoom.next[doorway]) {
      const int steps = stepsSoFar + manhattan(from, doorways[doorway].inside);
      if (steps >= survey.steps[doorway]) continue;
      survey.steps[doorway] = steps;
      arrivals.add({steps + corridorSteps(doorways, doorway), doorway ^ 1});
    }
  };
  crossRoom(startRoom, start, 0);
  while (!arrivals.isEmpty()) {
    const auto [steps, doorway] = arrivals.take();
    if (steps >= survey.steps[doorway]) continue;
    survey.steps[doorway] = steps;
    const int room = doorways[doorway].room;
    if (room != startRoom && survey.entrance[room] < 0) {
      survey.entrance[room] = doorway;
      survey.parent[room] = doorways[doorway ^ 1].room;
      survey.order.push_back(room);
    }
    crossRoom(room, doorways[doorway].inside, steps);
  }
}

} // namespace

Survey surveyFrom(const Doorways& doorways, int roomCount, int startRoom, Point start) {
  const DoorwaysByRoom byRoom(doorways, roomCount);
  Survey survey{.entrance = Ints(roomCount, -1),
                .parent = Ints(roomCount, -1),
                .depth = Ints(roomCount, -1),
                .steps = Ints(doorways.size())};
  survey.order.reserve(roomCount);
  survey.order.push_back(startRoom);
  survey.depth[startRoom] = 0;
  searchBreadthFirst(survey, doorways, byRoom, start);
  const bool hasLoops = static_cast<int>(doorways.size() / 2) >= roomCount;
  if (hasLoops) searchShortest(survey, doorways, byRoom, start);
  return survey;
}

int stepsTo(const Survey& survey, const Doorways& doorways, int room, Point cell) {
  int fewest = std::numeric_limits<int>::max();
  for (std::size_t index = 0; index < doorways.size(); ++index) {
    if (doorways[index].room != room) continue;
    fewest = std::min(fewest, survey.steps[index] + manhattan(doorways[index].inside, cell));
  }
  return fewest;
}

} // namespace tilewright::dungeon
