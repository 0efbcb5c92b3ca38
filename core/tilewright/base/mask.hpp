#pragma once

#include "tilewright/base/read.hpp"

namespace tilewright {

/// Where nothing may be built: a byte a cell, row by row, non-zero for masked.
struct Mask {
  Bytes cells{};
  int width = 0; ///< Known for a picture; 0 means as wide as the level.

  bool operator==(const Mask& other) const = default;
};

/// Reads a picture in which `.`, `·` and `0` are open and any other glyph is masked. Blanks round
/// it and round its rows mean nothing. Rows of unequal length are refused, and so is a space or a
/// separator inside a row.
Mask parseMask(std::string_view picture, std::string_view fileName = {});

/// Takes a byte array, a picture, or the `{packed}` object that `write` gives for recipes.
void read(const Value& value, Mask& out, const Place& place);
void write(Sink& sink, const Mask& mask);

} // namespace tilewright
