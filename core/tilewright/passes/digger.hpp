#pragma once

#include "tilewright/base/disjoint_sets.hpp"
#include "tilewright/passes/tunnels.hpp"

namespace tilewright::passes {

/// Opens tunnels, and knows which regions they have joined.
struct Digger {
  Digger(BitRows& floor, const Regions& regions, const BitRows& diggable, int width,
         Recorder* recorder);

  bool isOnMainland(int region) { return groups.find(region) == groups.find(largest); }

  /// The old floor of the regions that are not yet joined to the largest.
  BitRows islands();

  /// Whether two regions were still apart. If so, the caller must now open a tunnel between them.
  bool join(int one, int other, Point near) {
    if (!groups.unite(one, other)) return false;
    countTunnel(near);
    return true;
  }

  /// Opens a square as wide as a tunnel, working outwards so that it never jumps a masked cell.
  void openAround(Point centre);

  BitRows& floor;
  const BitRows oldFloor;
  const BitRows rock; ///< What could be dug at the outset.
  const Regions& regions;
  int apart; ///< How many regions there are now.

private:
  void countTunnel(Point near);
  bool open(Point at);

  int width;
  Recorder* recorder;
  int largest;
  DisjointSets groups;
};

} // namespace tilewright::passes
