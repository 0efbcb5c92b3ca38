// A breadth-first flood that waits at each lock until it has passed over the lock's key.

#include "tilewright/agents/crawler/survey.hpp"

#include "tilewright/passes/regions.hpp"
#include "tilewright/search/distances.hpp"

namespace tilewright {
namespace {

class Flood {
public:
  Flood(const Grid& grid, std::span<const Item> items)
      : grid(grid), items(items), marks(grid.cells.size()) {
    for (const Item& item : items) marks[grid.indexOf(item.at())] = hasItem;
  }

  Ints spread(Point from, std::optional<Point> stop) && {
    touch(from);
    for (std::size_t next = 0; next < reached.size(); ++next) {
      const Point cell = grid.pointAt(reached[next]);
      if (cell == stop) continue;
      if ((marks[reached[next]] & hasItem) != 0) takeKeysAt(cell);
      for (const Point step : sideSteps) {
        if (grid.contains(cell + step)) touch(cell + step);
      }
    }
    return std::move(reached);
  }

private:
  static constexpr std::uint8_t hasItem = 1;
  static constexpr std::uint8_t isTouched = 2;
  static constexpr std::uint8_t isUnlocked = 4;

  void touch(Point cell) {
    const int index = grid.indexOf(cell);
    if ((marks[index] & isTouched) != 0) return;
    marks[index] |= isTouched;
    if (isWalkable(grid.cells[index]) || (marks[index] & isUnlocked) != 0) reached.push_back(index);
  }

  void takeKeysAt(Point cell) {
    for (const Item& key : items) {
      if (key.kind != ItemKind::Key || key.at() != cell) continue;
      for (const Item& lock : items) {
        if (lock.kind == ItemKind::Lock && lock.id == key.id) unlock(grid.indexOf(lock.at()));
      }
    }
  }

  void unlock(int index) {
    if (marks[index] == (hasItem | isTouched)) reached.push_back(index);
    marks[index] |= isUnlocked;
  }

  const Grid& grid;
  std::span<const Item> items;
  Bytes marks;
  Ints reached;
};

} // namespace

Ints reachableCells(const Grid& grid, std::span<const Item> items, Point from,
                    std::optional<Point> stop) {
  return Flood(grid, items).spread(from, stop);
}

std::optional<Point> endOfLargestArea(const Grid& grid) {
  const passes::Regions areas(packWalkable(grid));
  if (areas.count() == 0) return {};
  const int largest = areas.largest();
  int first = 0;
  while (!isWalkable(grid.cells[first]) || areas.at(grid.pointAt(first)) != largest) ++first;
  return farthest(grid, grid.pointAt(first)).at;
}

} // namespace tilewright
