#pragma once

// Slow, obvious versions of what core does, which share no code with it.

#include "tilewright/base/grid.hpp"
#include "tilewright/base/trace.hpp"

namespace tilewright::test {

/// `.` floor, `#` wall, `~` masked, `+` door and `,` ground.
Grid gridOf(const std::vector<std::string>& rows);
std::string pictureOf(const Grid& grid);

/// Steps from `from` to each cell in four directions; -1 where there is no way.
std::vector<int> floodFill(const Grid& grid, Point from);

/// How many separate walkable areas there are.
int countRegions(const Grid& grid);

/// The cells after every step of the trace.
Bytes replay(const Trace& trace);

} // namespace tilewright::test
