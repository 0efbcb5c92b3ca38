#pragma once

#include "tilewright/search/methods.hpp"

namespace tilewright::search {

/// The trace of a finished search whose task gathered the spots explored.
Trace narrate(const Grid& grid, const Task& task, SearchAlgorithm algorithm,
              const std::optional<FoundPath>& path);

} // namespace tilewright::search
