#include "tilewright/generators/registry.hpp"

namespace tilewright {

std::span<const Generator> generators() { return Registry::all; }

} // namespace tilewright
