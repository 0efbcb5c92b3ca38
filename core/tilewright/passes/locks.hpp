#pragma once

#include "tilewright/passes/draft.hpp"

namespace tilewright::passes {

/// The walkable cells that hold a marker of kind "lock".
BitRows lockCells(const Draft& draft);

/// Throws `impossible`, blaming `pass`, if the draft opens a way round a lock, or splits a locked
/// level so that a later tunnel could. Cells beside a lock must not have been closed.
void checkLocksHold(const Draft& draft, std::string_view pass);

} // namespace tilewright::passes
