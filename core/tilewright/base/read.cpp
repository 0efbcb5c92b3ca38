#include "tilewright/base/read.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tilewright {
namespace {

template <class Number> Number readElement(const Value& value, const Place& place) {
  using Range = std::numeric_limits<Number>;
  const auto* number = value.as<double>();
  if constexpr (std::is_integral_v<Number>) {
    if (number == nullptr || *number != std::floor(*number)) place.refuse(value, "a whole number");
    if (*number < Range::min() || *number > Range::max()) {
      place.refuse(value, say("a whole number from ", +Range::min(), " to ", +Range::max()));
    }
  } else {
    if (number == nullptr) place.refuse(value, "a number");
    if (std::isfinite(*number) && std::abs(*number) > Range::max()) {
      place.refuse(value, "a number that fits in a Float32Array");
    }
  }
  return static_cast<Number>(*number);
}

template <class Source, class Number>
bool convertElements(const Value& value, std::vector<Number>& out, const Place& place) {
  const auto* source = value.as<std::vector<Source>>();
  if (source == nullptr) return false;
  if constexpr (std::is_same_v<Source, Number> ||
                (std::is_same_v<Number, double> && std::is_arithmetic_v<Source>)) {
    out.assign(source->begin(), source->end());
  } else {
    out.resize(source->size());
    for (std::size_t i = 0; i < out.size(); ++i) {
      out[i] = readElement<Number>((*source)[i], place.item(i));
    }
  }
  return true;
}

template <class Number>
void readNumbers(const Value& value, std::vector<Number>& out, const Place& place,
                 std::string_view allowed) {
  if (!convertElements<std::uint8_t>(value, out, place) &&
      !convertElements<std::int32_t>(value, out, place) &&
      !convertElements<float>(value, out, place) && !convertElements<double>(value, out, place) &&
      !convertElements<Value>(value, out, place)) {
    place.refuse(value, allowed);
  }
}

} // namespace

std::string Place::path() const noexcept {
  if (parent == nullptr) return std::string(name);
  if (index >= 0) return say(parent->path(), '[', index, ']');
  const std::string above = parent->path();
  return above.empty() ? std::string(name) : say(above, '.', name);
}

void Place::fail(std::string_view complaint, std::optional<ErrorCode> as) const {
  const std::string where = path();
  const std::string_view option = code == ErrorCode::InvalidOption
                                      ? std::string_view(where).substr(0, where.find_first_of(".["))
                                      : std::string_view();
  throw Error(as.value_or(code), say(where, ' ', complaint), option);
}

void Place::failPastLimit(int most, const char* units) const {
  fail(say("is past the limit of ", most, ' ', units, '.'), ErrorCode::Limit);
}

void Place::refuse(const Value& value, std::string_view allowed) const {
  if (value.isAbsent()) fail(say("is missing; it must be ", allowed, '.'));
  fail(say("must be ", allowed, ", not ", show(value), '.'));
}

std::string show(const Value& value) noexcept {
  if (value.isAbsent()) return "nothing";
  if (value.isNull()) return "null";
  if (value.isNumber()) return say(value.number());
  if (value.isText()) return quote(value.text());
  if (const auto* flag = value.as<bool>()) return *flag ? "true" : "false";
  if (value.isObject() || value.as<Point>() != nullptr) return "an object";
  if (value.as<Foreign>() != nullptr) return "a function or other value that is not plain data";
  return value.isList() ? "a list" : "a typed array";
}

std::optional<std::size_t> itemCount(const Value& value) {
  if (const auto* items = value.as<List>()) return items->size();
  if (const auto* items = value.as<Bytes>()) return items->size();
  if (const auto* items = value.as<Ints>()) return items->size();
  if (const auto* items = value.as<Floats>()) return items->size();
  if (const auto* items = value.as<Doubles>()) return items->size();
  return {};
}

std::size_t readChoice(const Value& value, std::span<const std::string_view> names,
                       const Place& place) {
  const auto* text = value.as<std::string>();
  const auto found = text == nullptr ? names.end() : std::ranges::find(names, *text);
  if (found == names.end()) place.refuse(value, listAlternatives(names));
  return static_cast<std::size_t>(found - names.begin());
}

void read(const Value& value, bool& out, const Place& place) {
  const auto* flag = value.as<bool>();
  if (flag == nullptr) place.refuse(value, "true or false");
  out = *flag;
}

void read(const Value& value, int& out, const Place& place) {
  out = readElement<int>(value, place);
}

void read(const Value& value, double& out, const Place& place) {
  const auto* number = value.as<double>();
  if (number == nullptr || !std::isfinite(*number)) place.refuse(value, "a finite number");
  out = *number;
}

void read(const Value& value, std::string& out, const Place& place) {
  if (!value.isText()) place.refuse(value, "a string");
  out = value.text();
}

void read(const Value& value, Point& out, const Place& place) {
  if (const auto* point = value.as<Point>()) {
    out = *point;
    return;
  }
  if (!value.isObject()) place.refuse(value, "a point such as {x: 1, y: 2}");
  read(value["x"], out.x, place.member("x"));
  read(value["y"], out.y, place.member("y"));
}

void read(const Value& value, Bytes& out, const Place& place) {
  readNumbers(value, out, place, "a Uint8Array");
}
void read(const Value& value, Ints& out, const Place& place) {
  readNumbers(value, out, place, "an Int32Array");
}
void read(const Value& value, Floats& out, const Place& place) {
  readNumbers(value, out, place, "a Float32Array");
}
void read(const Value& value, Doubles& out, const Place& place) {
  readNumbers(value, out, place, "a list or typed array of numbers");
}

} // namespace tilewright
