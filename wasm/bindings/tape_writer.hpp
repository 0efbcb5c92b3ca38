#pragma once

#include "tape.hpp"
#include "tilewright/base/level.hpp"

#include <array>

namespace tilewright::wasm {

/// Writes results for JavaScript. Short texts are remembered on both sides, slot for slot, so that
/// a key that was sent before costs two words and makes no new string.
class TapeWriter final : public Sink {
public:
  /// Starts a result. The last one's words must have been read.
  void restart();
  /// Starts again after a result was abandoned, whose names JavaScript will never see.
  void abandon();
  const std::int32_t* words() const { return tape.data(); }

  void absent() override { put(TagAbsent); }
  void null() override { put(TagNull); }
  void flag(bool value) override { put(value ? TagTrue : TagFalse); }
  void number(double value) override;
  void text(std::string_view value) override;
  void bytes(std::span<const std::uint8_t> values) override { attach(TagBytes, values); }
  void ints(std::span<const std::int32_t> values) override { attach(TagInts, values); }
  void floats(std::span<const float> values) override { attach(TagFloats, values); }
  void doubles(std::span<const double> values) override { attach(TagDoubles, values); }
  void beginList() override { put(TagList); }
  void beginObject() override { put(TagObject); }
  void key(std::string_view name) override { text(name); }
  void end() override { put(TagEnd); }
  void point(Point value) override { put(TagPoint, value.x, value.y); }
  void points(std::span<const Point> values) override;

  /// Bare words, for a layout that the reader knows.
  template <class... Words> void put(Words... values) {
    std::int32_t* out = extend(sizeof...(values));
    ((*out++ = static_cast<std::int32_t>(values)), ...);
  }

private:
  static constexpr std::size_t longestName = 24;

  struct Name {
    std::size_t length = 0;
    std::array<std::uint64_t, 3> letters{};
  };
  static Name nameFor(std::string_view text);

  /// Room for `count` more words.
  std::int32_t* extend(std::size_t count) {
    if (used + count > tape.size()) [[unlikely]]
      grow(count);
    used += count;
    return tape.data() + (used - count);
  }
  void grow(std::size_t count);

  template <class Element> void attach(Tag tag, std::span<const Element> values) {
    copyOut(tag, values.data(), values.size_bytes());
    put(tag);
  }

  Ints tape;
  std::size_t used = 0;
  std::array<Name, 1024> names{};
};

/// The same data as core's `write` gives, without a key for each field of each room and marker.
void write(TapeWriter& tape, const Level& level);

} // namespace tilewright::wasm
