#pragma once

// Arguments and results cross as a tape of 32-bit words, since Embind's own conversions cost more
// than a small level does. Typed arrays and long texts travel beside the tape as attachments, in
// the order that it mentions them, and are copied once. wasm/src/boundary/ is the other end.

#include <cstddef>
#include <cstdint>

namespace tilewright::wasm {

enum Tag : std::int32_t {
  TagAbsent,
  TagNull,
  TagFalse,
  TagTrue,
  TagInt,    ///< Then the number.
  TagDouble, ///< Then its two words.
  TagList,   ///< Then items, up to TagEnd.
  TagObject, ///< Then a text and a value for each member, up to TagEnd.
  TagEnd,
  TagPoint,  ///< Then x and y.
  TagPoints, ///< Then a count and each x and y. Results only.
  TagName,   ///< Then the slot of a text that JavaScript has kept. Results only.
  TagAscii,  ///< Then a length and a word a letter; in a result, first the slot to keep it in.
  TagText,   ///< This and the next four are attachments. In arguments, then a length.
  TagBytes,
  TagInts,
  TagFloats,
  TagDoubles,
  TagForeign, ///< Arguments only.
  TagLevel,   ///< Then what level_tape.cpp writes. Results only.
  TagGrid,    ///< Then width, height and the length of an attachment. First argument only.
  TagView,    ///< Then x, y, width and height, with an attachment. Results only, from here on.
  TagPath,    ///< Then the points and the cost.
  TagRecipe,  ///< Then a generated level's version, generator, options, passes and fingerprint.
};

/// Has JavaScript copy the arguments' next attachment to `target`. A long tape is the first.
void copyIn(void* target);

/// Has JavaScript copy `height` runs of `width` bytes, `stride` apart, from the array that it lent.
void copyRowsIn(void* target, int start, int stride, int width, int height);

/// Has JavaScript copy `size` bytes as the result's next attachment. TagAbsent drops those so far.
void copyOut(Tag tag, const void* source, std::size_t size);

} // namespace tilewright::wasm
