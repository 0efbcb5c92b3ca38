#pragma once

#include "tilewright/generators/path/request.hpp"

namespace tilewright::path {

/// Why `course`, one of the request's, has no route, and the nearest requests that have one.
Error refusalOf(const Request& request, const Course& course);

} // namespace tilewright::path
