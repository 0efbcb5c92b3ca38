#pragma once

#include "tilewright/base/grid.hpp"
#include "tilewright/base/route.hpp"

namespace tilewright::path {

/// Every cell that the routes pass twice, with over and under alternating along each route. That
/// always works out for routes from edge to edge; a goal inside a loop of others may break it.
/// The first crossing has `firstOver` on top. Linear in the routes' steps and the grid's cells.
std::vector<Crossing> weave(const Grid& grid, const std::vector<Route>& routes, Strand firstOver);

} // namespace tilewright::path
