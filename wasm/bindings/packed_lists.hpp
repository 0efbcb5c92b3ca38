#pragma once

#include "tilewright/base/level.hpp"

namespace tilewright::wasm {

/// Fills a level's rooms, markers, routes and room graph from what wasm/src/boundary/pack-lists.ts
/// made of them. It does nothing if `packed` is absent.
void unpackLists(const Value& packed, Level& level);

} // namespace tilewright::wasm
