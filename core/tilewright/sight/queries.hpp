#pragma once

#include "tilewright/sight/sight.hpp"

namespace tilewright {

inline std::vector<Query> sightQueries() {
  const Value options = describeOptions(SightOptions{});
  return {{"fieldOfView", "The cells that can be seen from one cell.", options},
          {"canSee", "Whether one cell can be seen from another.", options}};
}

} // namespace tilewright
