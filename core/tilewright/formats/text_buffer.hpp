#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace tilewright {

/// The longest text that `format` gives.
inline constexpr std::size_t maxWrittenBytes = std::size_t{256} << 20U;

/// Users' text, to be written as XML content or inside an attribute's double quotes.
struct XmlText {
  std::string_view text;
};

/// Builds a file's text from many small pieces. Throws `limit` past `maxWrittenBytes`.
class TextBuffer {
public:
  TextBuffer& operator<<(std::string_view text);
  // These two make each of many hundred calls shorter in WebAssembly than a string_view would.
  TextBuffer& operator<<(const char* text);
  TextBuffer& operator<<(const std::string& text);
  TextBuffer& operator<<(char letter);
  TextBuffer& operator<<(int number);
  /// What XML cannot hold, such as most control characters, becomes U+FFFD.
  TextBuffer& operator<<(XmlText words);

  /// Rows of `width` numbers with commas between them, and `rowBreak` between the rows.
  void addRows(std::span<const std::uint8_t> numbers, int width, std::string_view rowBreak);

  std::string take();

private:
  /// Where the next `count` bytes may be put.
  char* roomFor(std::size_t count);

  std::string bytes;
  std::size_t used = 0;
};

} // namespace tilewright
