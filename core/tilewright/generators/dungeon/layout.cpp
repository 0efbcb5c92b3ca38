#include "tilewright/generators/dungeon/layout.hpp"

namespace tilewright::dungeon {
namespace {

/// Where a room lies along one axis of its region.
Range chooseRange(const Plan& plan, Range region, int longest, Rng& rng) {
  const int space = region.size() - plan.spacing();
  const int most = std::min({space, plan.maxRoom, longest});
  const int size = rng.between(std::max(plan.minRoom, (most * 3 + 4) / 5), most);
  const int begin = region.begin + rng.between(0, space - size);
  return {begin, begin + size};
}

Box chooseRoom(const Plan& plan, const Box& region, Rng& rng) {
  // The short side comes first and bounds the long one, so that no room is a mere strip.
  const int shortAxis = region[0].size() <= region[1].size() ? 0 : 1;
  const Range shortSide = chooseRange(plan, region[shortAxis], plan.maxRoom, rng);
  const Range longSide = chooseRange(plan, region[1 - shortAxis], 2 * shortSide.size() + 1, rng);
  return boxAlong(shortAxis, shortSide, longSide);
}

/// Walks down both sides of each split to the pairs of leaves that face each other across it.
std::vector<Neighbours> findNeighbours(const Partition& partition, const Ints& roomOfRegion) {
  std::vector<Neighbours> found;
  found.reserve(partition.size() * 3 / 2);
  std::vector<Neighbours> facing;
  for (const Region& split : partition) {
    if (split.isLeaf()) continue;
    const int axis = split.axis;
    facing.push_back({split.first, split.first + 1, axis});
    while (!facing.empty()) {
      const Neighbours pair = facing.back();
      facing.pop_back();
      const Region& before = partition[pair.first];
      const Region& after = partition[pair.second];
      const Range spanBefore = before.box[1 - axis];
      const Range spanAfter = after.box[1 - axis];
      if (spanBefore.within(spanAfter).size() <= 0) continue;
      if (before.isLeaf() && after.isLeaf()) {
        found.push_back({roomOfRegion[pair.first], roomOfRegion[pair.second], axis});
      } else if (after.isLeaf() || (!before.isLeaf() && spanBefore.size() >= spanAfter.size())) {
        facing.push_back({before.first + 1, pair.second, axis});
        if (before.axis != axis) facing.push_back({before.first, pair.second, axis});
      } else {
        facing.push_back({pair.first, after.first, axis});
        if (after.axis != axis) facing.push_back({pair.first, after.first + 1, axis});
      }
    }
  }
  return found;
}

std::vector<Range> chooseLanes(const Plan& plan, int side, int count, Rng& rng) {
  const auto edge = [&](int lane) {
    return 1 + static_cast<int>(std::int64_t{plan.span(side)} * lane / count);
  };
  std::vector<Range> lanes(count);
  for (int lane = 0; lane < count; ++lane) {
    lanes[lane] = chooseRange(plan, {edge(lane), edge(lane + 1)}, plan.maxRoom, rng);
  }
  return lanes;
}

} // namespace

Layout layOutLeaves(const Plan& plan, const Partition& partition, Rng& rng) {
  Layout layout;
  layout.rooms.reserve(partition.size() / 2 + 1);
  Ints roomOfRegion(partition.size());
  for (std::size_t index = 0; index < partition.size(); ++index) {
    if (!partition[index].isLeaf()) continue;
    roomOfRegion[index] = static_cast<int>(layout.rooms.size());
    layout.rooms.push_back(chooseRoom(plan, partition[index].box, rng));
  }
  layout.neighbours = findNeighbours(partition, roomOfRegion);
  return layout;
}

Layout layOutLattice(const Plan& plan, int count, Rng& rng) {
  // The squarest lattice has the most loops.
  int columns = 1;
  int rows = 1;
  while (columns * rows < count) {
    const bool widen =
        columns < plan.columnsThatFit() && (columns <= rows || rows == plan.rowsThatFit());
    ++(widen ? columns : rows);
  }
  const std::vector<Range> xs = chooseLanes(plan, plan.width, columns, rng);
  const std::vector<Range> ys = chooseLanes(plan, plan.height, rows, rng);
  Layout layout;
  for (int room = 0; room < count; ++room) {
    layout.rooms.push_back({xs[room % columns], ys[room / columns]});
    if (room % columns > 0) layout.neighbours.push_back({room - 1, room, 0});
    if (room >= columns) layout.neighbours.push_back({room - columns, room, 1});
  }
  return layout;
}

} // namespace tilewright::dungeon
