#pragma once

#include "tilewright/base/point.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace tilewright {

/// Typed text as a rectangle of ASCII. Box-drawing lines are `-`, `|` and `+`, blocks are `#`, a
/// bullet is `o`, any other glyph is `?`, and short rows are filled out with `padding`.
struct Picture {
  static constexpr char padding = '\0';

  int width = 0;
  int height = 0;
  std::string glyphs{};
  std::vector<int> lineNumbers{}; ///< For each row, from 1.
  std::array<bool, 128> present{};
  std::string firstForeign{}; ///< The glyph that the first `?` stands for.

  char operator[](Point at) const { return glyphs[at.y * width + at.x]; }
  bool hasAny(std::string_view wanted) const;
  bool hasOnly(std::string_view allowed) const;
};

/// Blank lines, trailing spaces and a shared indent mean nothing. Throws if nothing is left.
Picture readPicture(std::string_view text, std::string_view fileName);

/// Takes out columns that are there only for looks: the space after each character of `# # . #`,
/// and the extra width of the cells in `+--+--+`.
void squeeze(Picture& picture);

} // namespace tilewright
