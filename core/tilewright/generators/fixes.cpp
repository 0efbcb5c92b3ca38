#include "tilewright/generators/fixes.hpp"

namespace tilewright {

Fix changing(std::string_view label, std::string_view option, Value value) noexcept {
  Fix fix{std::string(label), Object()};
  addChange(fix, option, std::move(value));
  return fix;
}

Fix setting(std::string_view option, int value) noexcept {
  return changing(say(option, ' ', value), option, value);
}

Fix leavingOut(std::string_view option) noexcept {
  return changing(say("Leave out ", option), option, {});
}

Fix resizing(int width, int height, std::string_view across, std::string_view down) noexcept {
  Fix fix = changing(say(width, " x ", height), across, width);
  addChange(fix, down, height);
  return fix;
}

void addChange(Fix& fix, std::string_view option, Value value) noexcept {
  // Not `set`, which would drop an absent value.
  fix.options.as<Object>()->push_back({std::string(option), std::move(value)});
}

} // namespace tilewright
