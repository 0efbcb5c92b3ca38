#pragma once

#include "tilewright/base/point.hpp"
#include "tilewright/base/value.hpp"

#include <span>

namespace tilewright {

/// Receives plain data piece by piece, so that a result can cross to JavaScript or become a Value
/// from one description and with no copy in between. In an object, a key comes before each value.
class Sink {
public:
  virtual ~Sink() = default;

  virtual void absent() = 0;
  virtual void null() = 0;
  virtual void flag(bool value) = 0;
  virtual void number(double value) = 0;
  virtual void text(std::string_view value) = 0;
  virtual void bytes(std::span<const std::uint8_t> values) = 0;
  virtual void ints(std::span<const std::int32_t> values) = 0;
  virtual void floats(std::span<const float> values) = 0;
  virtual void doubles(std::span<const double> values) = 0;
  virtual void beginList() = 0;
  virtual void beginObject() = 0;
  virtual void key(std::string_view name) = 0;
  /// Closes the innermost list or object.
  virtual void end() = 0;

  /// An `{x, y}` object, and a list of them.
  virtual void point(Point value);
  virtual void points(std::span<const Point> values);
};

/// Collects what it receives into a Value. Throws `limit` past `maxValueDepth`.
class ValueBuilder final : public Sink {
public:
  void absent() override;
  void null() override;
  void flag(bool value) override;
  void number(double value) override;
  void text(std::string_view value) override;
  void bytes(std::span<const std::uint8_t> values) override;
  void ints(std::span<const std::int32_t> values) override;
  void floats(std::span<const float> values) override;
  void doubles(std::span<const double> values) override;
  void beginList() override;
  void beginObject() override;
  void key(std::string_view name) override;
  void end() override;

  /// How many lists and objects are open, and the last of them to be opened.
  std::size_t depth() const { return open.size(); }
  const Value& innermost() const { return *open.back(); }

  Value take() { return std::move(root); }

private:
  Value& nextSlot();
  void begin(Value container);

  Value root;
  std::vector<Value*> open;
};

} // namespace tilewright
