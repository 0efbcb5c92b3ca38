#pragma once

#include "tilewright/base/write.hpp"

namespace tilewright {

inline constexpr std::size_t maxConfigBytes = std::size_t{256} << 10U;

struct MazeConfig {
  /// For `generate("maze", options)`, whose maze then keeps the exercise's rules for any seed.
  /// There is no seed if the config asks for a random one.
  Value options{};
  std::string outputFile{};         ///< Relative, and never climbing out of its folder.
  std::vector<std::string> notes{}; ///< What the user should be told, such as why there is no logo.

  static void fields(auto& self, auto& field) {
    field("options", self.options);
    field("outputFile", self.outputFile);
    field("notes", self.notes);
  }
};

/// Reads the A-Maze-ing exercise's `KEY=VALUE` lines. Keys of the student's own are passed over.
/// Throws `invalid-input`, naming the key and line, `impossible` for a size too small for the
/// rules, and `limit` for one too large.
MazeConfig parseMazeConfig(std::string_view text, std::string_view fileName = {});

} // namespace tilewright
