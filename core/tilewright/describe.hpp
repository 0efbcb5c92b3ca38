#pragma once

#include "tilewright/base/value.hpp"

namespace tilewright {

/// What the library offers: generators, passes, queries, cell kinds, trace marks and formats.
Value describe();

} // namespace tilewright
