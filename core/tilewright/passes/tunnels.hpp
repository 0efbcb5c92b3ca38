#pragma once

#include "tilewright/base/trace.hpp"
#include "tilewright/passes/regions.hpp"

namespace tilewright::passes {

inline constexpr int maxTunnelWidth = 8;

struct TunnelStyle {
  int width = 1;
  std::uint64_t randomBits = 0; ///< Decide where the rock is hard, and so how tunnels bend.
};

/// Joins the `regions` of `floor` with short tunnels through `diggable` cells, and returns how many
/// are left: more than one only if no tunnel can join them. Linear time.
int digTunnels(BitRows& floor, const Regions& regions, const BitRows& diggable, TunnelStyle style,
               Recorder* recorder);

} // namespace tilewright::passes
