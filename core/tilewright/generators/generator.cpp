#include "tilewright/generators/generator.hpp"

namespace tilewright {

Value withPreset(const std::vector<Preset>& presets, const Value& options) {
  if (options["preset"].isAbsent()) return options;
  Value merged = findNamed<Preset>(presets, options["preset"], "preset").options;
  for (const Member& member : options.members()) {
    if (member.key != "preset" && !member.value.isAbsent()) merged.set(member.key, member.value);
  }
  return merged;
}

} // namespace tilewright
