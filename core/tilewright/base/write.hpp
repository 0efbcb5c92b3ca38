#pragma once

// Turns typed data into plain data. A struct lists its fields once, for this and for read.hpp:
//
//   static void fields(auto& self, auto& field) {
//     field("x", self.x);
//     field("id", self.id, mayOmit);
//   }
//
// An enum is written by name, from its `namesOf` overload. A type with a form of its own overloads
// `write(Sink&, const T&)`.

#include "tilewright/base/sink.hpp"

#include <optional>
#include <type_traits>

namespace tilewright {

/// Marks a field that keeps its default when the input lacks it.
struct MayOmit {};
inline constexpr MayOmit mayOmit;

struct FieldWriter;

template <class T>
concept HasFields = requires(const T& value, FieldWriter& field) { T::fields(value, field); };

template <class T>
concept NamedEnum = std::is_enum_v<T> && requires(T value) { namesOf(value); };

template <NamedEnum Enum> constexpr std::string_view nameOf(Enum value) {
  const auto names = namesOf(value);
  const auto index = static_cast<std::size_t>(value);
  return index < names.size() ? names[index] : "unknown";
}

void write(Sink& sink, const Value& value);
inline void write(Sink& sink, bool value) { sink.flag(value); }
inline void write(Sink& sink, int value) { sink.number(value); }
inline void write(Sink& sink, double value) { sink.number(value); }
inline void write(Sink& sink, const char* value) { sink.text(value); }
inline void write(Sink& sink, std::string_view value) { sink.text(value); }
inline void write(Sink& sink, const std::string& value) { sink.text(value); }
inline void write(Sink& sink, Point value) { sink.point(value); }
inline void write(Sink& sink, const std::vector<Point>& values) { sink.points(values); }
// These four become typed arrays, which JSON.stringify does not keep.
inline void write(Sink& sink, const Bytes& values) { sink.bytes(values); }
inline void write(Sink& sink, const Ints& values) { sink.ints(values); }
inline void write(Sink& sink, const Floats& values) { sink.floats(values); }
inline void write(Sink& sink, const Doubles& values) { sink.doubles(values); }

template <NamedEnum Enum> void write(Sink& sink, Enum value) { sink.text(nameOf(value)); }

template <class T> void write(Sink& sink, const std::optional<T>& value) {
  if (value) {
    write(sink, *value);
  } else {
    sink.absent();
  }
}

template <class T> void write(Sink& sink, const std::vector<T>& values) {
  sink.beginList();
  for (const T& value : values) write(sink, value);
  sink.end();
}

/// Leaves out fields that are absent.
struct FieldWriter {
  Sink& sink;

  template <class T> void operator()(std::string_view name, const T& value, MayOmit /*tag*/ = {}) {
    if constexpr (std::is_same_v<T, Value>) {
      if (value.isAbsent()) return;
    } else if constexpr (requires { value.has_value(); }) {
      if (!value.has_value()) return;
    }
    sink.key(name);
    write(sink, value);
  }
};

template <HasFields Struct> void write(Sink& sink, const Struct& value) {
  sink.beginObject();
  FieldWriter writer{sink};
  Struct::fields(value, writer);
  sink.end();
}

template <class T> Value toValue(const T& value) {
  if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
    return value;
  } else if constexpr (NamedEnum<T>) {
    return nameOf(value);
  } else {
    ValueBuilder builder;
    write(builder, value);
    return builder.take();
  }
}

} // namespace tilewright
