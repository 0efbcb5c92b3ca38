#include "tilewright/base/value.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace tilewright {

Value::Value() noexcept : data() {}
Value::Value(std::nullptr_t) noexcept : data(nullptr) {}
Value::Value(Foreign foreign) noexcept : data(foreign) {}
Value::Value(Point point) noexcept : data(point) {}
Value::Value(bool flag) noexcept : data(flag) {}
Value::Value(double number) noexcept : data(number) {}
Value::Value(const char* text) noexcept : data(std::string(text)) {}
Value::Value(std::string_view text) : data(std::string(text)) {}
Value::Value(std::string text) noexcept : data(std::move(text)) {}
Value::Value(List list) noexcept : data(std::move(list)) {}
Value::Value(Object object) noexcept : data(std::move(object)) {}
Value::Value(Bytes bytes) noexcept : data(std::move(bytes)) {}
Value::Value(Ints ints) noexcept : data(std::move(ints)) {}
Value::Value(Floats floats) noexcept : data(std::move(floats)) {}
Value::Value(Doubles doubles) noexcept : data(std::move(doubles)) {}

// A variant copies, moves and ends through a table of functions, which costs more than the work
// does for a number or a short text. Most values are those, so they are tested for first.
[[gnu::noinline]] Value::Value(const Value& other)
    : data(other.isNumber() ? Data(*other.as<double>()) : other.data) {}

[[gnu::noinline]] Value::Value(Value&& other) noexcept
    : data(other.isNumber() ? Data(*other.as<double>())
           : other.isText() ? Data(std::move(*other.as<std::string>()))
                            : std::move(other.data)) {}

[[gnu::noinline]] Value::~Value() {
  if (auto* text = as<std::string>()) {
    std::destroy_at(text);
  } else if (!isNumber() && !isAbsent()) {
    std::destroy_at(&data);
  }
}

Value& Value::operator=(const Value& other) { return *this = Value(other); }
[[gnu::noinline]] Value& Value::operator=(Value&& other) noexcept {
  data = std::move(other.data);
  return *this;
}

double Value::number() const { return std::get<double>(data); }
int Value::integer() const { return static_cast<int>(number()); }
const std::string& Value::text() const { return std::get<std::string>(data); }
const List& Value::list() const { return std::get<List>(data); }
const Object& Value::members() const { return std::get<Object>(data); }

const Value& Value::operator[](std::string_view key) const {
  if (const auto* members = as<Object>()) {
    for (const Member& member : *members) {
      if (member.key == key) return member.value;
    }
  }
  static const Value absent;
  return absent;
}

[[gnu::noinline]] void Value::set(std::string_view key, Value value) {
  if (!isObject()) {
    constexpr std::size_t usualMembers = 8;
    data.emplace<Object>().reserve(usualMembers);
  }
  auto& members = std::get<Object>(data);
  const auto found = std::ranges::find(members, key, &Member::key);
  if (found == members.end()) {
    if (!value.isAbsent()) members.push_back({std::string(key), std::move(value)});
  } else if (value.isAbsent()) {
    members.erase(found);
  } else {
    found->value = std::move(value);
  }
}

bool Value::operator==(const Value& other) const { return data == other.data; }

Value object(std::initializer_list<Member> members) noexcept { return Object(members); }

Value overlay(Value base, const Value& changes) {
  if (const auto* members = changes.as<Object>()) {
    for (const Member& member : *members) base.set(member.key, member.value);
  }
  return base;
}

} // namespace tilewright
