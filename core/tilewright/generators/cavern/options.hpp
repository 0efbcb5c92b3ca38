#pragma once

// The declarations of the options that `walk` and `cave` have in common.

#include "tilewright/base/options.hpp"
#include "tilewright/passes/reshape.hpp"
#include "tilewright/passes/tunnels.hpp"

namespace tilewright::cavern {

constexpr Option sideOption(std::string_view name, std::string_view help, double max) {
  return {.name = name, .help = help, .min = 1, .max = max, .maxIsLimit = true, .sliderMax = 200};
}

inline constexpr Option widthOption = sideOption("width", "Cells across.", maxCells);
inline constexpr Option heightOption = sideOption("height", "Cells down.", maxRows);

inline constexpr Option smoothOption{.name = "smooth",
                                     .help = "Passes of smoothing. More give rounder walls.",
                                     .min = 0,
                                     .max = maxPassTimes,
                                     .maxIsLimit = true,
                                     .sliderMax = 10};

inline constexpr Option connectOption{
    .name = "connect", .help = "Joins all the floor into one region.", .advanced = true};

inline constexpr Option tunnelWidthOption{.name = "tunnelWidth",
                                          .help = "How wide the tunnels that join regions are.",
                                          .min = 1,
                                          .max = passes::maxTunnelWidth,
                                          .unset = "2, or 1 without smoothing",
                                          .advanced = true};

inline constexpr Option minSizeOption{
    .name = "minSize",
    .help = "Pockets of floor and islands of wall with fewer cells than this are removed.",
    .min = 1,
    .max = maxCells,
    .sliderMax = 50,
    .unset = "8, or 1 without smoothing",
    .advanced = true};

inline constexpr Option lakesOption{
    .name = "lakes", .help = "Turns islands of wall into water (masked cells).", .advanced = true};

inline constexpr Option startOption{.name = "start",
                                    .help = "Where to begin. If it is in rock, it is dug out.",
                                    .unset = "near a corner, or as far as can be from a given exit",
                                    .advanced = true};

inline constexpr Option exitOption{.name = "exit",
                                   .help = "Where to leave. If it is in rock, it is dug out.",
                                   .unset = "the cell farthest from the start",
                                   .advanced = true};

inline constexpr Option maskOption{.name = "mask",
                                   .help = "Cells where nothing may be built, such as a lake.",
                                   .unset = "no mask",
                                   .advanced = true,
                                   .widthIn = "width",
                                   .heightIn = "height"};

template <class Options> void declareLastOptions(Options& options, OptionVisitor& option) {
  option(options.tunnelWidth, tunnelWidthOption);
  option(options.minSize, minSizeOption);
  option(options.lakes, lakesOption);
  option(options.start, startOption);
  option(options.exit, exitOption);
  option(options.mask, maskOption);
}

} // namespace tilewright::cavern
