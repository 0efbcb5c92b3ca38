#include "tilewright/generators/generator.hpp"

namespace tilewright {

Value withPreset(const std::vector<Preset>& presets, const Value& options) {
  if (options["preset"].isAbsent()) return options;
  const auto preset = findNamed<Preset>(presets, options["preset"], "preset");
  Value merged = options;
  merged.set("preset", {});
  for (const Member& member : preset.options.members()) {
    if (options[member.key].isAbsent()) merged.set(member.key, member.value);
  }
  return merged;
}

} // namespace tilewright
