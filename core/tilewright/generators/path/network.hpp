#pragma once

#include "tilewright/generators/path/request.hpp"
#include "tilewright/generators/path/route_log.hpp"

namespace tilewright::path {

inline constexpr int fewestLayouts = 6;
inline constexpr int maxLayouts = 96;
/// Between those, no layout is begun after this much work, in the units of `Course::scanWork`.
inline constexpr std::int64_t maxLayoutWork = std::int64_t{1} << 27;

/// A chain for each of the request's courses. Throws `impossible` with a proof, or `gave-up`, which
/// a lone route never does. `log` may be null.
std::vector<Chain> layRoutes(const Request& request, RouteLog* log, bool wantsFixes);

} // namespace tilewright::path
