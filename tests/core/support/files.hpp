#pragma once

#include <string>
#include <vector>

namespace tilewright::test {

// Paths are relative to the project's root.
std::string readFile(const std::string& path);
/// The names in a folder, sorted.
std::vector<std::string> filesIn(const std::string& folder);

} // namespace tilewright::test
