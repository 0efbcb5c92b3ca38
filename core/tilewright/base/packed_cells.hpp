#pragma once

#include "tilewright/base/read.hpp"

namespace tilewright {

/// Cells as short text for recipes and links. A run is a letter for its kind, from `a` for 0,
/// then its length if that is over 1: "a3b" is 0, 0, 0, 1.
std::string packCells(std::span<const std::uint8_t> cells);

/// Refuses malformed text, and more than `maxCells` before taking the memory.
Bytes unpackCells(const Value& packed, const Place& place);

} // namespace tilewright
