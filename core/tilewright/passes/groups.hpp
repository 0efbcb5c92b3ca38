#pragma once

#include "tilewright/base/value.hpp"

#include <algorithm>
#include <numeric>

namespace tilewright::passes {

/// Union-find over 0 to `count` - 1. A member's parent is never above it, so a group's root is its
/// lowest member.
struct Groups {
  explicit Groups(int count) : parents(count) { std::iota(parents.begin(), parents.end(), 0); }

  int rootOf(int member) {
    while (parents[member] != member) member = parents[member] = parents[parents[member]];
    return member;
  }

  /// Whether they were apart.
  bool join(int a, int b) {
    a = rootOf(a);
    b = rootOf(b);
    parents[std::max(a, b)] = std::min(a, b);
    return a != b;
  }

  Ints parents;
};

} // namespace tilewright::passes
