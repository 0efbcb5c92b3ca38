// nlohmann/json reads numbers with strtod and spells escapes with snprintf. libc's bring 128-bit
// floating point with them, which is 7 KB of download, so these take their place at link time.

#include <emscripten/em_js.h>

#include <cstdarg>
#include <cstring>

// NOLINTBEGIN(readability-identifier-naming): the linker and the macro choose these names.

// Like strtod, Number rounds correctly, so both give the same double.
EM_JS(double, hostNumber, (const char* text, std::size_t size),
      { return Number(new TextDecoder().decode(HEAPU8.subarray(text, text + size))); })

extern "C" {

int vsniprintf(char* out, std::size_t size, const char* format, std::va_list values);

/// The JSON lexer has already checked that all of `text` is one number.
double __wrap_strtod(char* text, char** end) {
  const std::size_t size = std::strlen(text);
  if (end != nullptr) *end = text + size;
  return hostNumber(text, size);
}

/// Formats everything but floating point.
int __wrap_snprintf(char* out, std::size_t size, const char* format, ...) {
  std::va_list values;
  va_start(values, format);
  const int length = vsniprintf(out, size, format, values);
  va_end(values);
  return length;
}
}

// NOLINTEND(readability-identifier-naming)
