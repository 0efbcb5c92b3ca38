#pragma once

#include "tilewright/base/point.hpp"

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tilewright {

class Value;
struct Member;

using List = std::vector<Value>;
/// Members keep their order, so that output is the same everywhere.
using Object = std::vector<Member>;
using Bytes = std::vector<std::uint8_t>;
using Ints = std::vector<std::int32_t>;
using Floats = std::vector<float>;
using Doubles = std::vector<double>;

/// Stands for something of the host's that is not plain data, such as a function.
struct Foreign {
  bool operator==(const Foreign& other) const = default;
};

/// Nesting past this is refused wherever a Value is read, which bounds every walk over one.
inline constexpr int maxValueDepth = 32;

/// Plain data whose shape is known only at run time: JSON's types, typed arrays and "absent".
/// Requests, recipes and stats are Values. `isX` tests the type; `x()` needs it to be right.
class Value {
public:
  Value() noexcept;
  Value(std::nullptr_t) noexcept;
  Value(Foreign foreign) noexcept;
  /// A point that needs no keys, for arguments that go straight to `read`. Elsewhere use `toValue`.
  explicit Value(Point point) noexcept;
  Value(bool flag) noexcept;
  Value(double number) noexcept;
  template <std::integral Whole> Value(Whole whole) noexcept : Value(static_cast<double>(whole)) {}
  Value(const char* text) noexcept;
  Value(std::string_view text);
  Value(std::string text) noexcept;
  Value(List list) noexcept;
  Value(Object object) noexcept;
  Value(Bytes bytes) noexcept;
  Value(Ints ints) noexcept;
  Value(Floats floats) noexcept;
  Value(Doubles doubles) noexcept;

  // Out of line: the variant's code would otherwise be repeated all over the download.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  template <class T> const T* as() const { return std::get_if<T>(&data); }
  template <class T> T* as() { return std::get_if<T>(&data); }

  bool isAbsent() const { return as<std::monostate>() != nullptr; }
  bool isNull() const { return as<std::nullptr_t>() != nullptr; }
  bool isNumber() const { return as<double>() != nullptr; }
  bool isText() const { return as<std::string>() != nullptr; }
  bool isList() const { return as<List>() != nullptr; }
  bool isObject() const { return as<Object>() != nullptr; }

  double number() const;
  int integer() const;
  const std::string& text() const;
  const List& list() const;
  const Object& members() const;

  /// The member of that name; absent when there is none or this is not an object. Linear time.
  const Value& operator[](std::string_view key) const;

  /// Adds or replaces a member, and removes it if `value` is absent. A non-object is replaced.
  void set(std::string_view key, Value value);

  bool operator==(const Value& other) const;

private:
  using Data = std::variant<std::monostate, std::nullptr_t, bool, double, std::string, List, Object,
                            Bytes, Ints, Floats, Doubles, Foreign, Point>;
  union {
    Data data; ///< In a union so that the destructor can choose how to end it.
  };
};

struct Member {
  std::string key;
  Value value;

  bool operator==(const Member& other) const = default;
};

/// An object literal: `object({{"width", 40}, {"seed", "fox"}})`.
Value object(std::initializer_list<Member> members = {}) noexcept;

/// `base` with each member of `changes` set on it.
Value overlay(Value base, const Value& changes);

} // namespace tilewright
