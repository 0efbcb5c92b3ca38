#pragma once

#include "tilewright/base/value.hpp"

namespace tilewright {

/// Sees the outermost object as each of its first keys is read, and may throw to stop a long read.
using JsonWatcher = void (*)(const Value& soFar, std::string_view fileName);

/// Throws `invalid-input` with the line of a syntax error or for a key that is given twice, and
/// `limit` past `maxValueDepth`.
Value parseJson(std::string_view text, std::string_view fileName = {}, JsonWatcher watch = nullptr);

/// Typed arrays become lists and absent members are left out. The outer `openLevels` levels get a
/// line for each item; deeper ones stay on one line.
std::string writeJson(const Value& value, int openLevels = 0);

} // namespace tilewright
