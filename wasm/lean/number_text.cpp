// nlohmann/json reads numbers with strtod and spells escapes with snprintf. libc's bring 128-bit
// floating point with them, which is 9 KB of download, so these take their place at link time.

#include <emscripten/em_js.h>

#include <cstdarg>
#include <cstring>

// NOLINTBEGIN(readability-identifier-naming): the linker and the macro choose these names.

// Like strtod, Number rounds correctly, so both give the same double.
EM_JS(double, hostNumber, (const char* text, std::size_t size),
      { return Number(new TextDecoder().decode(HEAPU8.subarray(text, text + size))); })

extern "C" {

/// The JSON lexer has already checked that all of `text` is one number.
double __wrap_strtod(char* text, char** end) {
  const std::size_t size = std::strlen(text);
  if (end != nullptr) *end = text + size;
  return hostNumber(text, size);
}

/// The library's only conversions are `%04x` and `%.4X`, and its buffers are sized for them.
int __wrap_snprintf(char* out, std::size_t /*size*/, const char* format, ...) {
  std::va_list values;
  va_start(values, format);
  char* next = out;
  for (; *format != '\0'; ++format) {
    if (*format != '%') {
      *next++ = *format;
      continue;
    }
    format += 3;
    const char* const digits = *format == 'x' ? "0123456789abcdef" : "0123456789ABCDEF";
    const auto number = va_arg(values, unsigned);
    for (int shift = 12; shift >= 0; shift -= 4) *next++ = digits[number >> shift & 15U];
  }
  va_end(values);
  *next = '\0';
  return static_cast<int>(next - out);
}
}

// NOLINTEND(readability-identifier-naming)
