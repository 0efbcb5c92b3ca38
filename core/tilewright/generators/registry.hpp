#pragma once

#include "tilewright/generators/generator.hpp"

namespace tilewright {

/// Every generator, in the order that they are shown.
std::span<const Generator> generators();

} // namespace tilewright
