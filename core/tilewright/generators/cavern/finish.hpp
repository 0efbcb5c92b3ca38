#pragma once

#include "tilewright/base/level.hpp"
#include "tilewright/base/seed.hpp"
#include "tilewright/generators/cavern/site.hpp"

namespace tilewright::cavern {

struct Finish {
  const Seed& seed;
  bool isSmoothed;
  bool connect;
  int tunnelWidth;
  int minSize;
  bool lakes;
  std::optional<Point> start;
  std::optional<Point> exit;
  bool isKnownConnected = false; ///< Saves counting the regions.
};

/// From the options of a walk or a cave, in which it fills in the defaults that it works out.
template <class Options> Finish resolveFinish(Options& options) {
  if (!options.tunnelWidth) options.tunnelWidth = options.smooth > 0 ? 2 : 1;
  if (!options.minSize) options.minSize = options.smooth > 0 ? 8 : 1;
  return {options.seed,     options.smooth > 0, options.connect, *options.tunnelWidth,
          *options.minSize, options.lakes,      options.start,   options.exit};
}

/// Removes specks, joins the regions, and places a start and a different, reachable exit. Gives
/// nothing if there is too little floor for that. Throws for a given start or exit that cannot be
/// used.
std::optional<Level> finish(Site& site, const Finish& plan);

} // namespace tilewright::cavern
