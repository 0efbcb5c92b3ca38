#pragma once

#include "tilewright/base/mask.hpp"

#include "tilewright/base/planes.hpp"
#include "tilewright/base/trace.hpp"

namespace tilewright::cavern {

struct SitePlan {
  int width;
  int height;
  const std::optional<Mask>& mask;
  bool hasBorder;
  bool isSmoothed;
  bool isOnePiece; ///< The floor is to be one region, so the mask must not split it.
};

/// The rock that a walk or a cave is cut from.
struct Site {
  /// Throws `impossible` if the size is too small, or the mask leaves no room or splits the site.
  /// Begins the recording.
  Site(const SitePlan& plan, Recorder* recorder);

  /// Smooths `floor` by the majority rule, keeping it within `area`. Until the last time,
  /// `surroundings` count as floor too, so that the cave does not shrink away from the area's edge.
  void smooth(int times, const BitRows& area, const BitRows& surroundings);

  Grid toGrid() const;

  /// Records the changes so far as one step.
  void show(std::string_view caption) const;

  Recorder* recorder;
  BitRows floor;
  std::optional<BitRows> masked;
  BitRows diggable; ///< Neither masked, nor border, nor in a pocket that the mask cuts off.
};

} // namespace tilewright::cavern
