#include "tilewright/formats/text_buffer.hpp"

#include "tilewright/base/error.hpp"
#include "tilewright/base/json.hpp"

#include <algorithm>
#include <charconv>

namespace tilewright {
namespace {

constexpr std::size_t longestInt = 11;

} // namespace

char* TextBuffer::roomFor(std::size_t count) {
  if (used + count > bytes.size()) {
    if (used + count > maxWrittenBytes) {
      throw Error(ErrorCode::Limit,
                  say("The file would be past the limit of ", maxWrittenBytes >> 20U, " MiB."));
    }
    bytes.resize(std::min(maxWrittenBytes, used + used / 2 + count + 1024));
  }
  return &bytes[used];
}

TextBuffer& TextBuffer::operator<<(std::string_view text) {
  used += text.copy(roomFor(text.size()), text.size());
  return *this;
}

TextBuffer& TextBuffer::operator<<(const char* text) { return *this << std::string_view(text); }

TextBuffer& TextBuffer::operator<<(const std::string& text) {
  return *this << std::string_view(text);
}

TextBuffer& TextBuffer::operator<<(char letter) {
  *roomFor(1) = letter;
  ++used;
  return *this;
}

TextBuffer& TextBuffer::operator<<(int number) {
  char* const begin = roomFor(longestInt);
  used += static_cast<std::size_t>(std::to_chars(begin, begin + longestInt, number).ptr - begin);
  return *this;
}

TextBuffer& TextBuffer::operator<<(XmlText words) {
  constexpr std::string_view replacement = "\xEF\xBF\xBD";
  constexpr std::string_view needReference = "<>&\"'\t\r\n";
  // The JSON writer mends any bytes that are not UTF-8.
  const Value valid = isAscii(words.text) ? Value(words.text) : parseJson(writeJson(words.text));
  for (std::string_view rest = valid.text(); !rest.empty(); rest.remove_prefix(1)) {
    const char byte = rest.front();
    if (needReference.find(byte) != std::string_view::npos) {
      *this << "&#" << int{byte} << ';';
    } else if (static_cast<unsigned char>(byte) < ' ') {
      *this << replacement;
    } else if (rest.starts_with("\xEF\xBF\xBE") || rest.starts_with("\xEF\xBF\xBF")) {
      *this << replacement;
      rest.remove_prefix(2);
    } else {
      *this << byte;
    }
  }
  return *this;
}

void TextBuffer::addRows(std::span<const std::uint8_t> numbers, int width,
                         std::string_view rowBreak) {
  const auto rowSize = static_cast<std::size_t>(width);
  for (std::size_t first = 0; first < numbers.size(); first += rowSize) {
    if (first > 0) *this << rowBreak;
    char* const begin = roomFor(4 * rowSize);
    char* next = begin;
    for (const std::uint8_t number : numbers.subspan(first, rowSize)) {
      if (number >= 100) *next++ = static_cast<char>('0' + number / 100);
      if (number >= 10) *next++ = static_cast<char>('0' + number / 10 % 10);
      *next++ = static_cast<char>('0' + number % 10);
      *next++ = ',';
    }
    used += static_cast<std::size_t>(next - begin) - 1;
  }
}

std::string TextBuffer::take() {
  bytes.resize(used);
  return std::move(bytes);
}

} // namespace tilewright
