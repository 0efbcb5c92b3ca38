#pragma once

#include "tilewright/base/level.hpp"
#include "tilewright/base/planes.hpp"
#include "tilewright/base/trace.hpp"

namespace tilewright::passes {

/// A level that a pass is working on. The pass edits `floor`, opening only `diggable` cells and
/// closing no `pinned` one; `commit` then brings the level into line.
struct Draft {
  /// Throws `invalid-input` if the start or the exit cannot be walked on.
  Draft(Level& level, Recorder* recorder);

  /// Records the changes to `floor` so far as one step.
  void show(std::string_view caption) const;

  /// Writes `floor` into the cells, and corrects or removes all else that the level says of them.
  /// What a generator said is kept only if `isAsGenerated` and no cell has changed.
  void commit(bool isAsGenerated);

  Level& level;
  Recorder* recorder;
  BitRows before;             ///< The cells that could be walked on.
  BitRows floor;              ///< The cells that can now.
  BitRows diggable;           ///< Neither masked nor part of a closed border.
  BitRows pinned;             ///< The start, the exit, and markers and routes on walkable cells.
  std::optional<int> regions; ///< Of `floor`, from a pass that knows, to save counting them again.
};

} // namespace tilewright::passes
