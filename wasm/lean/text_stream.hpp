#pragma once

// Forced into yaml-cpp's parser and its caller, in the WebAssembly build alone. The parser only
// reads bytes from a stream and appends numbers to a message, but the standard streams link every
// locale facet, which is a sixth of the download's budget. This stands in for them.

#include <charconv>
#include <iostream>
#include <sstream>
#include <string>

namespace tilewright::wasm {

// NOLINTBEGIN(readability-identifier-naming): these are the standard's names.
class TextStream {
public:
  using traits_type = std::char_traits<char>;
  using int_type = traits_type::int_type;

  explicit TextStream(std::string text = {}) : text(std::move(text)) {}

  bool good() const { return !failed; }
  explicit operator bool() const { return !failed; }
  void clear() { failed = false; }
  void setstate(std::ios_base::iostate /*state*/) { failed = true; }

  int_type peek() const {
    return next < text.size() ? traits_type::to_int_type(text[next]) : traits_type::eof();
  }
  int_type get() {
    const int_type letter = peek();
    failed = failed || letter == traits_type::eof();
    if (!failed) ++next;
    return letter;
  }
  void putback(char /*letter*/) { --next; }

  TextStream* rdbuf() { return this; }
  std::streamsize sgetn(char* out, std::streamsize most) {
    const std::size_t count = text.copy(out, static_cast<std::size_t>(most), next);
    next += count;
    return static_cast<std::streamsize>(count);
  }

  TextStream& operator>>(int& number) {
    const auto [end, problem] = std::from_chars(&text[next], &text[text.size()], number);
    failed = failed || problem != std::errc();
    next = static_cast<std::size_t>(end - text.data());
    return *this;
  }

  TextStream& operator<<(std::string_view words) { return text += words, *this; }
  TextStream& operator<<(long long number) { return *this << std::to_string(number); }
  const std::string& str() const { return text; }

private:
  std::string text;
  std::size_t next = 0;
  bool failed = false;
};
// NOLINTEND(readability-identifier-naming)

} // namespace tilewright::wasm

namespace std {
using tilewright::wasm::TextStream;
}

#define istream TextStream
#define istringstream TextStream
#define stringstream TextStream
#define streambuf TextStream
