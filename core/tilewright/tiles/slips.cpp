// A YAML parser notices a slip of the hand a line or more later, or reads it as something else.
// Once front matter has failed, the common ones are looked for so that the message has their line.

#include "tilewright/tiles/tile_text.hpp"

namespace tilewright {
namespace {

constexpr std::array<std::string_view, 7> keys{"title", "path", "size", "weight", "x", "y", "type"};

std::string slipIn(std::string_view line) {
  const std::string_view entry = line.substr(std::min(line.size(), line.find_first_not_of(" -")));
  const std::string_view beforeValue = line.substr(0, line.find_first_of(":#"));
  if (beforeValue.find("\xC2\xA0") != std::string_view::npos) {
    return "this line is indented with no-break spaces. Use plain ones.";
  }
  for (const std::string_view key : keys) {
    if (!entry.starts_with(key)) continue;
    const std::string_view rest = trimEnd(entry.substr(key.size()));
    if (line.ends_with(say('-', entry))) return "a space is missing after the dash.";
    if (rest.size() > 1 && rest[0] == ':' && rest[1] != ' ' && rest[1] != '\t') {
      return say("a space is missing after the colon of ", key, '.');
    }
    const bool oneWordFollows =
        rest.starts_with(' ') && rest.find_first_of(" :", 1) == std::string_view::npos;
    if (rest.empty() || oneWordFollows) return say("a colon is missing after ", key, '.');
    const bool opensQuote = rest.starts_with(": \"") || rest.starts_with(": '");
    if (opensQuote && rest.find(rest[2], 3) == std::string_view::npos) {
      return "the quote that opens here is not closed.";
    }
  }
  return {};
}

} // namespace

void refuseSlips(const TileText& text) {
  for (int number = text.opening + 1; number < text.closing; ++number) {
    const std::string slip = slipIn(text.line(number));
    if (!slip.empty()) text.fail(number, slip);
  }
}

} // namespace tilewright
