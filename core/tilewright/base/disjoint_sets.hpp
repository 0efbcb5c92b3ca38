#pragma once

#include <utility>
#include <vector>

namespace tilewright {

/// Union-find over 0 to `count` - 1, in four bytes each and nearly constant time a call.
class DisjointSets {
public:
  explicit DisjointSets(int count) : links(count, -1) {}

  /// The member that stands for the set of `item`.
  int find(int item) {
    while (links[item] >= 0) {
      const int parent = links[item];
      if (links[parent] >= 0) links[item] = links[parent];
      item = parent;
    }
    return item;
  }

  /// False if the two were already in one set.
  bool unite(int a, int b) {
    a = find(a);
    b = find(b);
    if (a == b) return false;
    if (links[a] > links[b]) std::swap(a, b);
    links[a] += links[b];
    links[b] = a;
    return true;
  }

private:
  std::vector<int> links; ///< A member's parent, or minus the set's size at its root.
};

} // namespace tilewright
