#pragma once

// What the exercise's config and maze files have in common.

#include "tilewright/base/error.hpp"

#include <optional>

namespace tilewright::amazeing {

/// The lines of a file. Throws `limit` past `mostBytes`, and `invalid-input` for UTF-16.
std::vector<std::string_view> linesOf(std::string_view text, std::string_view fileName,
                                      std::size_t mostBytes);

/// Digits with an optional sign, if they fit in 32 bits.
std::optional<int> parseWhole(std::string_view text);

/// `3,4`, with any blanks, and in round or square brackets or none.
std::optional<Point> parsePoint(std::string_view text);

/// Says that `name`, at `cell`, is outside a maze of this size; empty if it is inside.
std::string outOfBounds(std::string_view name, Point cell, int columns, int rows);

} // namespace tilewright::amazeing
