#include "tilewright/generators/maze/stencil.hpp"

#include "tilewright/base/error.hpp"

namespace tilewright::maze {
namespace {

constexpr int letterHeight = 5;

/// Letters drawn side by side, with a space between them.
struct Specimen {
  std::string_view letters;
  std::array<std::string_view, letterHeight> rows;
};

// clang-format off
constexpr std::array<Specimen, 3> font{{
    {"0123456789",
     {"#.## .#. ### ### #.. ### #### ### ##.## ##.#",
      "#..# ##. ..# ..# #.. #.. #... ..# #...# #..#",
      "#..# .#. ### ### ### ### #### ..# ##### ####",
      "#..# .#. #.. ..# ..# ..# #..# ..# #...# ...#",
      "##.# ### ### ### ..# ### #.## ..# ##.## ####"}},
    {"abcdefghijklm",
     {"#### #.##. ### ####. ### ### #### #.# ### ..# #..# #.. #...#",
      "#..# #...# #.. #...# #.. #.. #... #.# .#. ..# #.#. #.. ##.##",
      "#.## ####. #.. #...# ### ### #.## ### .#. ..# ##.. #.. #.#.#",
      "#..# #...# #.. #...# #.. #.. #..# #.# .#. #.# #.#. #.. #...#",
      "#..# #.##. ### #.##. ### #.. #### #.# ### ### #..# ### #...#"}},
    {"nopqrstuvwxyz ",
     {"#...# ##.## #### ##.## #### .### ### #.# #...# #...# #...# #.# #### .",
      "##..# #...# #..# #...# #..# #... .#. #.# #...# #...# .#.#. #.# ...# .",
      "#.#.# #...# #.## #...# #.## #### .#. #.# .#.#. #.#.# ..#.. ### .##. .",
      "#..## #...# #... #..#. #.#. ...# .#. #.# .#.#. ##.## .#.#. .#. #... .",
      "#...# ##.## #... ###.# #..# ###. .#. ### ..#.. #...# #...# .#. #### ."}},
}};
// clang-format on

using Picture = std::array<std::string, letterHeight>;

/// False if the font has no such letter.
bool appendLetter(std::string_view letter, Picture& picture) {
  for (const Specimen& specimen : font) {
    const std::size_t position = specimen.letters.find(lowerCase(letter));
    if (position == std::string_view::npos) continue;
    std::size_t left = 0;
    for (std::size_t i = 0; i < position; ++i) left = specimen.rows[0].find(' ', left) + 1;
    for (int y = 0; y < letterHeight; ++y) {
      const std::string_view rest = specimen.rows[y].substr(left);
      picture[y] += say(picture[y].empty() ? "" : ".", rest.substr(0, rest.find(' ')));
    }
    return true;
  }
  return false;
}

} // namespace

Grid stencil(std::string_view text) {
  if (text.size() > maxLogoLetters) {
    throw Error(ErrorCode::Limit, say("logo is past the limit of ", maxLogoLetters, " letters."),
                "logo");
  }
  Picture picture;
  for (const std::string_view letter : splitGlyphs(text)) {
    if (appendLetter(letter, picture)) continue;
    throw Error(
        ErrorCode::InvalidOption,
        say("logo may hold digits, the letters A to Z and spaces, not ", quote(letter), '.'),
        "logo");
  }
  Grid grid{static_cast<int>(picture[0].size()), letterHeight};
  for (const std::string& row : picture) {
    for (const char ink : row) grid.cells.push_back(ink == '#' ? Masked : Floor);
  }
  return grid;
}

} // namespace tilewright::maze
