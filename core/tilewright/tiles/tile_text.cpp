#include "tilewright/tiles/tile_text.hpp"

namespace tilewright {

std::string titleFromFileName(std::string_view file) {
  file = file.substr(file.find_last_of("/\\") + 1);
  return std::string(file.substr(0, file.rfind('.')));
}

void keepLine(std::optional<std::string>& kept, std::string_view line) {
  if (kept) {
    *kept += '\n';
    *kept += line;
  } else if (!trim(line).empty()) {
    kept = line;
  }
}

void finishKept(std::optional<std::string>& kept) {
  if (kept) kept->resize(trimEnd(*kept).size());
}

} // namespace tilewright
