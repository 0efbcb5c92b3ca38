#include "tilewright/formats/text/picture.hpp"

#include "tilewright/base/text_file.hpp"

#include <algorithm>
#include <numeric>

namespace tilewright {
namespace {

struct StandIn {
  std::string_view glyphs;
  char ascii;
};

constexpr std::array<StandIn, 8> standIns{{{"─━═╌╴╶", '-'},
                                           {"│┃║╎╵╷", '|'},
                                           {"█▓▒■⬛🧱", '#'},
                                           {"●○◉", 'o'},
                                           {"·•", '.'},
                                           {"\xC2\xA0░□⬜", ' '},
                                           {"🟩", 'S'},
                                           {"🟥🏁", 'E'}}};

char asciiFor(std::string_view glyph) {
  constexpr std::string_view emojiStyle = "\xEF\xB8\x8F";
  if (glyph.size() == 1) return (glyph[0] & 0x80) == 0 ? glyph[0] : '?';
  if (glyph.ends_with(emojiStyle) && glyph != emojiStyle) glyph.remove_suffix(emojiStyle.size());
  for (const StandIn& standIn : standIns) {
    if (standIn.glyphs.find(glyph) != std::string_view::npos) return standIn.ascii;
  }
  return glyph >= "─" && glyph <= "╿" ? '+' : '?';
}

/// Remembers the last glyph that ended in each byte, as a picture has few and `asciiFor` is slow.
class GlyphMemo {
public:
  char asciiOf(std::string_view glyph) {
    StandIn& known = recent[static_cast<unsigned char>(glyph.back()) % recent.size()];
    if (known.glyphs != glyph) known = {glyph, asciiFor(glyph)};
    return known.ascii;
  }

private:
  std::array<StandIn, 16> recent{};
};

void addRow(Picture& picture, std::string_view line, int lineNumber, std::string_view fileName) {
  if (line.find(Picture::padding) != std::string_view::npos) {
    failInFile(fileName, lineNumber, "this is not UTF-8 text, as it holds a zero byte.");
  }
  const std::size_t rowEnd = picture.glyphs.size() + picture.width;
  if (isAscii(line) && line.find('?') == std::string_view::npos) {
    picture.glyphs += line;
  } else {
    GlyphMemo memo;
    while (!line.empty()) {
      const std::string_view glyph = takeGlyph(line);
      picture.glyphs += memo.asciiOf(glyph);
      if (picture.glyphs.back() == '?' && picture.firstForeign.empty())
        picture.firstForeign = glyph;
    }
  }
  picture.glyphs.resize(rowEnd, Picture::padding);
  picture.lineNumbers.push_back(lineNumber);
}

/// Of the lines that are not empty. The width includes the indent that they all share.
struct Extent {
  std::size_t indent = std::string_view::npos;
  std::size_t width = 0;
  int height = 0;
};

Extent measure(std::span<const std::string_view> lines, std::string_view fileName) {
  Extent extent;
  auto& [indent, width, height] = extent;
  for (const std::string_view line : lines) {
    if (line.empty()) continue;
    // Counted apart, or a stray accent would join the last blank and take up no cell.
    const std::size_t blanks = line.size() - trimStart(line).size();
    indent = std::min(indent, blanks);
    width = std::max(width, blanks + countGlyphs(line.substr(blanks)));
    ++height;
    checkCellsInFile(static_cast<std::int64_t>(width - indent) * height, fileName);
  }
  return extent;
}

void notePresent(Picture& picture) {
  picture.present = {};
  for (const unsigned char glyph : picture.glyphs) picture.present[glyph] = true;
}

bool isBlank(char glyph) { return glyph == ' ' || glyph == Picture::padding; }

bool isSpacedOut(const Picture& picture) {
  if (picture.width < 5 || picture.height < 2) return false;
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 1; x < picture.width; x += 2) {
      if (!isBlank(picture[{x, y}])) return false;
    }
  }
  return true;
}

/// The columns from one post to the next in a maze of lines; 0 if the picture is not one.
int postSpacing(const Picture& picture) {
  constexpr int widestCell = 5;
  if (!picture.hasAny("|") || picture.height % 2 == 0) return 0;
  int spacing = picture.width - 1;
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      const char glyph = picture[{x, y}];
      if (glyph == '+' || glyph == '|') spacing = std::gcd(spacing, x);
      if (glyph == '-' && y % 2 == 1) return 0;
    }
  }
  return spacing > 2 && spacing <= widestCell ? spacing : 0;
}

/// Keeps each post's column and, if `keepsGaps`, one glyph for the columns after it. Leaves the
/// picture as it is if those hold two different things.
void keepPosts(Picture& picture, int spacing, bool keepsGaps) {
  std::string kept;
  for (int y = 0; y < picture.height; ++y) {
    for (int post = 0; post < picture.width; post += spacing) {
      kept += picture[{post, y}];
      if (!keepsGaps || post + 1 == picture.width) continue;
      char gap = ' ';
      for (int x = post + 1; x < post + spacing; ++x) {
        const char glyph = picture[{x, y}];
        if (isBlank(glyph)) continue;
        if (gap != ' ' && gap != glyph) return;
        gap = glyph;
      }
      kept += gap;
    }
  }
  picture.width = static_cast<int>(kept.size()) / picture.height;
  picture.glyphs = std::move(kept);
  notePresent(picture);
}

} // namespace

bool Picture::hasAny(std::string_view wanted) const {
  return std::ranges::any_of(wanted, [this](unsigned char glyph) { return present[glyph]; });
}

bool Picture::hasOnly(std::string_view allowed) const {
  return glyphs.find_first_not_of(allowed) == std::string::npos;
}

Picture readPicture(std::string_view text, std::string_view fileName) {
  std::vector<std::string_view> lines = linesOfPicture(text, fileName);
  for (std::string_view& line : lines) line = trimEnd(line);
  const auto [indent, width, height] = measure(lines, fileName);
  if (height == 0) failInFile(fileName, 0, "there is no level, as the text is empty.");

  Picture picture{static_cast<int>(width - indent), height};
  picture.glyphs.reserve(static_cast<std::size_t>(picture.width) * height);
  int lineNumber = 0;
  for (const std::string_view line : lines) {
    ++lineNumber;
    if (!line.empty()) addRow(picture, line.substr(indent), lineNumber, fileName);
  }
  notePresent(picture);
  return picture;
}

void squeeze(Picture& picture) {
  if (isSpacedOut(picture)) {
    keepPosts(picture, 2, false);
  } else if (const int spacing = postSpacing(picture); spacing > 0) {
    keepPosts(picture, spacing, true);
  }
}

} // namespace tilewright
