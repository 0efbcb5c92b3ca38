#pragma once

// The candidate fixes that any generator may offer.

#include "tilewright/base/error.hpp"

namespace tilewright {

/// Changes one option. An absent `value` removes it.
Fix changing(std::string_view label, std::string_view option, Value value) noexcept;

/// "rooms 60".
Fix setting(std::string_view option, int value) noexcept;

/// "Leave out mask".
Fix leavingOut(std::string_view option) noexcept;

/// "40 x 20", for the options `width` and `height` or the two that stand for them.
Fix resizing(int width, int height, std::string_view across = "width",
             std::string_view down = "height") noexcept;

/// Has `fix` change one more option.
void addChange(Fix& fix, std::string_view option, Value value) noexcept;

} // namespace tilewright
