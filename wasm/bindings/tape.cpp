#include "tape.hpp"

#include <emscripten/em_js.h>

// NOLINTBEGIN(readability-identifier-naming): the macro declares names of its own.
EM_JS(void, hostCopyIn, (void* target), { Module.copyIn(target); })
EM_JS(void, hostCopyRowsIn, (void* target, int start, int stride, int width, int height),
      { Module.copyRowsIn(target, start, stride, width, height); })
EM_JS(void, hostCopyOut, (int tag, const void* source, std::size_t size),
      { Module.copyOut(tag, source, size); })
// NOLINTEND(readability-identifier-naming)

namespace tilewright::wasm {

void copyIn(void* target) { hostCopyIn(target); }
void copyRowsIn(void* target, int start, int stride, int width, int height) {
  hostCopyRowsIn(target, start, stride, width, height);
}
void copyOut(Tag tag, const void* source, std::size_t size) { hostCopyOut(tag, source, size); }

} // namespace tilewright::wasm
