#include "tilewright/base/sink.hpp"

#include "tilewright/base/error.hpp"

namespace tilewright {

void Sink::point(Point value) {
  beginObject();
  key("x");
  number(value.x);
  key("y");
  number(value.y);
  end();
}

void Sink::points(std::span<const Point> values) {
  beginList();
  for (const Point value : values) point(value);
  end();
}

Value& ValueBuilder::nextSlot() {
  if (open.empty()) return root;
  if (auto* list = open.back()->as<List>()) return list->emplace_back();
  return open.back()->as<Object>()->back().value;
}

void ValueBuilder::begin(Value container) {
  if (open.size() >= maxValueDepth) {
    throw Error(ErrorCode::Limit, say("The data is nested more than ", maxValueDepth, " deep."));
  }
  Value& slot = nextSlot();
  slot = std::move(container);
  open.push_back(&slot);
}

void ValueBuilder::absent() { nextSlot() = Value(); }
void ValueBuilder::null() { nextSlot() = nullptr; }
void ValueBuilder::flag(bool value) { nextSlot() = value; }
void ValueBuilder::number(double value) { nextSlot() = value; }
void ValueBuilder::text(std::string_view value) { nextSlot() = value; }
void ValueBuilder::bytes(std::span<const std::uint8_t> values) {
  nextSlot() = Bytes(values.begin(), values.end());
}
void ValueBuilder::ints(std::span<const std::int32_t> values) {
  nextSlot() = Ints(values.begin(), values.end());
}
void ValueBuilder::floats(std::span<const float> values) {
  nextSlot() = Floats(values.begin(), values.end());
}
void ValueBuilder::doubles(std::span<const double> values) {
  nextSlot() = Doubles(values.begin(), values.end());
}
void ValueBuilder::beginList() { begin(List()); }
void ValueBuilder::beginObject() { begin(Object()); }
void ValueBuilder::key(std::string_view name) {
  open.back()->as<Object>()->push_back({std::string(name), {}});
}
void ValueBuilder::end() { open.pop_back(); }

} // namespace tilewright
