#pragma once

#include "tilewright/formats/format.hpp"

namespace tilewright {

/// The functions of formats/ that take options.
std::vector<Query> formatQueries();

} // namespace tilewright
