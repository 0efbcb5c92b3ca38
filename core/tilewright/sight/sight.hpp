#pragma once

// Only walls block sight. Between two cells that are not walls it is mutual, and a wall is seen
// when light reaches its face. Both queries throw `invalid-input` for a malformed grid, a point
// outside it or a viewer in a wall. They read, and check, only the cells round what light reaches.

#include "tilewright/base/options.hpp"
#include "tilewright/sight/window.hpp"

namespace tilewright {

struct SightOptions {
  std::optional<int> radius{};

  void declare(OptionVisitor& option);
};

struct FieldOfView : Window {
  Bytes visible{}; ///< 1 or 0 for each cell of the window, row by row.

  bool sees(Point at) const { return contains(at) && visible[indexOf(at)] != 0; }

  static void fields(auto& self, auto& field) {
    field("x", self.x);
    field("y", self.y);
    field("width", self.width);
    field("height", self.height);
    field("visible", self.visible);
  }
};

/// What can be seen from `from`, in a window that holds it all. Time and memory go by
/// how far light gets, not by the grid or the radius.
FieldOfView fieldOfView(const Grid& grid, Point from, const SightOptions& options = {});
FieldOfView fieldOfView(CellSource& grid, Point from, const SightOptions& options = {});

/// Whether `to` is in the field of view from `from`.
bool canSee(const Grid& grid, Point from, Point to, const SightOptions& options = {});
bool canSee(CellSource& grid, Point from, Point to, const SightOptions& options = {});

} // namespace tilewright
