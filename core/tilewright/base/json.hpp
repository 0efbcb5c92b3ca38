#pragma once

#include "tilewright/base/value.hpp"

namespace tilewright {

/// Throws `invalid-input` with the line of a syntax error, and `limit` past `maxValueDepth`.
Value parseJson(std::string_view text, std::string_view fileName = {});

/// Typed arrays become lists and absent members are left out. The outer `openLevels` levels get a
/// line for each item; deeper ones stay on one line.
std::string writeJson(const Value& value, int openLevels = 0);

} // namespace tilewright
