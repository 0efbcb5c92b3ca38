#pragma once

#include "tilewright/generators/path/request.hpp"

namespace tilewright::path {

/// Lays a chain for each of the request's courses on `ground`, and adds routes, crossings, art and
/// stats.
Level drawLevel(Grid ground, const Request& request, const std::vector<Chain>& chains);

} // namespace tilewright::path
