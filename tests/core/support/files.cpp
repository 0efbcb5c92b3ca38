#include "support/files.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace tilewright::test {

std::string readFile(const std::string& path) {
  std::ifstream file(std::filesystem::path(TILEWRIGHT_ROOT) / path, std::ios::binary);
  if (!file) throw std::runtime_error("Cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::vector<std::string> filesIn(const std::string& folder) {
  std::vector<std::string> names;
  for (const auto& entry :
       std::filesystem::directory_iterator(std::filesystem::path(TILEWRIGHT_ROOT) / folder)) {
    names.push_back(entry.path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

} // namespace tilewright::test
