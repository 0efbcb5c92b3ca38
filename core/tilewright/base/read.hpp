#pragma once

// Turns untrusted plain data into typed data, or throws an Error that names the place, the value
// and what is allowed. Nothing is rounded or clamped. Structs and enums describe themselves as in
// write.hpp; a type with a form of its own overloads `read(const Value&, T&, const Place&)`.

#include "tilewright/base/error.hpp"
#include "tilewright/base/write.hpp"

namespace tilewright {

/// Where a value sits in the caller's data, such as `routes[2].goal`. It borrows its parent.
struct Place {
  std::string_view name;
  ErrorCode code = ErrorCode::InvalidInput;
  const Place* parent = nullptr;
  int index = -1;

  Place member(std::string_view key) const { return {key, code, this}; }
  Place item(std::size_t at) const { return {{}, code, this, static_cast<int>(at)}; }
  std::string path() const noexcept;

  /// Throws "<path> <complaint>".
  [[noreturn]] void fail(std::string_view complaint, std::optional<ErrorCode> as = {}) const;
  /// Throws `limit`: "<path> is past the limit of <most> <units>."
  [[noreturn]] void failPastLimit(int most, const char* units) const;
  /// Throws "<path> must be <allowed>, not <value>."
  [[noreturn]] void refuse(const Value& value, std::string_view allowed) const;
};

/// A short rendering of any value for a message.
std::string show(const Value& value) noexcept;

/// The length of a list or a typed array; nothing for any other value.
std::optional<std::size_t> itemCount(const Value& value);

/// The index of `value` in `names`.
std::size_t readChoice(const Value& value, std::span<const std::string_view> names,
                       const Place& place);

/// The entry of a registry whose `name` is `wanted`; otherwise `invalid-option`, blaming `option`.
template <class Entry>
Entry findNamed(std::span<const Entry> entries, const Value& wanted, std::string_view option) {
  for (const Entry& entry : entries) {
    if (wanted.isText() && entry.name == wanted.text()) return entry;
  }
  std::vector<std::string_view> names;
  names.reserve(entries.size());
  for (const Entry& entry : entries) names.push_back(entry.name);
  Place{option, ErrorCode::InvalidOption}.refuse(wanted, listAlternatives(names));
}

inline void read(const Value& value, Value& out, const Place& /*place*/) { out = value; }
void read(const Value& value, bool& out, const Place& place);
void read(const Value& value, int& out, const Place& place);
/// Refuses NaN and the infinities.
void read(const Value& value, double& out, const Place& place);
void read(const Value& value, std::string& out, const Place& place);
void read(const Value& value, Point& out, const Place& place);
// These take a list or any typed array whose numbers fit. Floats and Doubles let NaN through.
void read(const Value& value, Bytes& out, const Place& place);
void read(const Value& value, Ints& out, const Place& place);
void read(const Value& value, Floats& out, const Place& place);
void read(const Value& value, Doubles& out, const Place& place);

template <NamedEnum Enum> void read(const Value& value, Enum& out, const Place& place) {
  out = static_cast<Enum>(readChoice(value, namesOf(Enum{}), place));
}

template <class T> void read(const Value& value, std::optional<T>& out, const Place& place) {
  if (value.isAbsent()) {
    out.reset();
  } else {
    read(value, out.emplace(), place);
  }
}

template <class T> void read(const Value& value, std::vector<T>& out, const Place& place) {
  const auto* list = value.as<List>();
  if (list == nullptr) place.refuse(value, "a list");
  out.clear();
  for (const Value& item : *list) {
    const Place itemPlace = place.item(out.size());
    read(item, out.emplace_back(), itemPlace);
  }
}

/// Passes over members that the struct lacks: callers may keep their own data beside ours.
struct FieldReader {
  const Value& source;
  const Place& place;

  template <class T> void operator()(std::string_view name, T& out) const {
    read(source[name], out, place.member(name));
  }
  template <class T> void operator()(std::string_view name, T& out, MayOmit /*tag*/) const {
    const Value& value = source[name];
    if (!value.isAbsent()) read(value, out, place.member(name));
  }
};

template <HasFields Struct> void readFields(const Value& value, Struct& out, const Place& place) {
  if (!value.isObject()) place.refuse(value, "an object");
  const FieldReader reader{value, place};
  Struct::fields(out, reader);
}

/// A struct with rules beyond its fields' types overloads this, and calls `readFields` itself.
template <HasFields Struct> void read(const Value& value, Struct& out, const Place& place) {
  readFields(value, out, place);
}

/// Reads an argument called `name`.
template <class T> T fromValue(const Value& value, std::string_view name) {
  T out{};
  read(value, out, Place{name});
  return out;
}

} // namespace tilewright
