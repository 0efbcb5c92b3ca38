// Kruskal's algorithm over neighbouring rooms, in which a link counts only if it can be dug.

#include "tilewright/generators/dungeon/links.hpp"

#include "tilewright/base/disjoint_sets.hpp"

#include <numeric>

namespace tilewright::dungeon {
namespace {

constexpr int costBuckets = 64;

/// About the corridor's length, blurred so that the tree is not the same shape everywhere.
int costOf(const Layout& layout, const Neighbours& pair, Rng& rng) {
  const Box& first = layout.rooms[pair.first];
  const Box& second = layout.rooms[pair.second];
  const int gap = second[pair.axis].begin - first[pair.axis].end;
  const int sideways = std::max(0, 1 - first[1 - pair.axis].within(second[1 - pair.axis]).size());
  return std::min(costBuckets - 1, gap + sideways + rng.below(6));
}

void sortByCost(Layout& layout, Rng& rng) {
  const std::vector<Neighbours> pairs = layout.neighbours;
  Bytes costs(pairs.size());
  std::array<int, costBuckets + 1> starts{};
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    costs[i] = static_cast<std::uint8_t>(costOf(layout, pairs[i], rng));
    ++starts[costs[i] + 1];
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  for (std::size_t i = 0; i < pairs.size(); ++i) layout.neighbours[starts[costs[i]]++] = pairs[i];
}

} // namespace

bool joinRooms(Layout& layout, Digger& digger, Rng& rng) {
  sortByCost(layout, rng);
  DisjointSets groups(static_cast<int>(layout.rooms.size()));
  std::size_t unused = 0;
  for (const Neighbours pair : layout.neighbours) {
    if (groups.find(pair.first) == groups.find(pair.second)) {
      layout.neighbours[unused++] = pair;
    } else if (digger.join(pair, rng)) {
      groups.unite(pair.first, pair.second);
    }
  }
  layout.neighbours.resize(unused);
  return digger.doorways().size() == 2 * (layout.rooms.size() - 1);
}

int addLoops(Layout& layout, const Ints& zoneOfRoom, int count, Digger& digger, Rng& rng) {
  if (count > 0) rng.shuffle(layout.neighbours);
  int added = 0;
  for (const Neighbours& pair : layout.neighbours) {
    if (added == count) break;
    if (zoneOfRoom[pair.first] == zoneOfRoom[pair.second] && digger.join(pair, rng)) ++added;
  }
  return added;
}

} // namespace tilewright::dungeon
