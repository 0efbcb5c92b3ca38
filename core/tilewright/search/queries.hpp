#pragma once

#include "tilewright/search/find_path.hpp"

namespace tilewright {

inline std::vector<Query> searchQueries() {
  return {{"findPath", "Finds a way between two cells.", describeOptions(FindPathOptions{})}};
}

} // namespace tilewright
