#pragma once

// An option is declared once. Its default is its member's initialiser, and the rest is a line in
// the struct's `declare`:
//
//   struct CaveOptions {
//     int smooth = 4;
//     void declare(OptionVisitor& option);
//   };
//   void CaveOptions::declare(OptionVisitor& option) {
//     option(smooth, {.name = "smooth", .help = "Rounds the walls.", .min = 0, .max = 20});
//   }
//
// Validation, recipes, TypeScript types, CLI flags, page controls and the reference derive from
// that. A std::optional member is one whose default depends on the rest, or that may be unset.

#include "tilewright/base/mask.hpp"
#include "tilewright/base/read.hpp"
#include "tilewright/base/seed.hpp"

#include <limits>

namespace tilewright {

enum class OptionKind { Integer, Number, Boolean, Choice, Text, Seed, Point, Mask, Custom };

struct Option {
  std::string_view name;
  std::string_view help; ///< Says what the user will see change.
  double min = -std::numeric_limits<double>::infinity();
  double max = std::numeric_limits<double>::infinity();
  bool maxIsLimit = false;     ///< Past `max` the error's code is `limit`.
  double sliderMax = 0;        ///< Where a control should end, if well short of `max`.
  std::string_view unset{};    ///< What leaving a std::optional out means: "the middle row".
  bool advanced = false;       ///< Kept out of the page's first few controls.
  bool required = false;       ///< Has no default.
  std::string_view type{};     ///< The TypeScript type of a Custom option.
  std::string_view widthIn{};  ///< For a mask, the option that holds its width...
  std::string_view heightIn{}; ///< ...and its height. A picture sets these if they are left out.
};

inline constexpr Option seedOption{
    .name = "seed",
    .help = "Any text or whole number. One seed gives one level everywhere.",
    .unset = "a new readable seed"};

/// How to treat a member whose type has been erased.
struct OptionCodec {
  OptionKind kind;
  std::span<const std::string_view> choices;
  void (*read)(const Value& value, void* member, const Place& place);
  Value (*toValue)(const void* member);
};

namespace detail {

template <class T> struct Unwrapped {
  using Type = T;
};
template <class T> struct Unwrapped<std::optional<T>> {
  using Type = T;
};

template <class T> constexpr OptionKind kindOf() {
  if (std::is_same_v<T, int>) return OptionKind::Integer;
  if (std::is_same_v<T, double>) return OptionKind::Number;
  if (std::is_same_v<T, bool>) return OptionKind::Boolean;
  if (std::is_same_v<T, std::string>) return OptionKind::Text;
  if (std::is_same_v<T, Seed>) return OptionKind::Seed;
  if (std::is_same_v<T, Point>) return OptionKind::Point;
  if (std::is_same_v<T, Mask>) return OptionKind::Mask;
  return NamedEnum<T> ? OptionKind::Choice : OptionKind::Custom;
}

template <class T> constexpr std::span<const std::string_view> choicesOf() {
  if constexpr (NamedEnum<T>) {
    return namesOf(T{});
  } else {
    return {};
  }
}

template <class T> Value memberToValue(const T& member) {
  if constexpr (requires { member.has_value(); }) {
    return member ? memberToValue(*member) : Value();
  } else if constexpr (std::is_same_v<T, Seed>) {
    return member.text;
  } else {
    return toValue(member);
  }
}

template <class T>
inline constexpr OptionCodec codecOf{
    kindOf<typename Unwrapped<T>::Type>(), choicesOf<typename Unwrapped<T>::Type>(),
    [](const Value& value, void* member, const Place& place) {
      read(value, *static_cast<T*>(member), place);
    },
    [](const void* member) { return memberToValue(*static_cast<const T*>(member)); }};

} // namespace detail

class OptionVisitor {
public:
  virtual ~OptionVisitor() = default;

  template <class T> void operator()(T& member, const Option& option) {
    visit(&member, detail::codecOf<T>, option);
  }

private:
  virtual void visit(void* member, const OptionCodec& codec, const Option& option) = 0;
};

template <class T>
concept HasOptions = requires(T options, OptionVisitor& visitor) { options.declare(visitor); };

/// Borrows any struct with a `declare`, so that the functions below are compiled once.
class OptionsRef {
public:
  // `declare` only names the members, and only `readOptions`, which takes no const, sets them.
  template <HasOptions Options>
  OptionsRef(const Options& options)
      : target(const_cast<Options*>(&options)), declareOn([](void* self, OptionVisitor& visitor) {
          static_cast<Options*>(self)->declare(visitor);
        }) {}

  void declare(OptionVisitor& visitor) const { declareOn(target, visitor); }

private:
  void* target;
  void (*declareOn)(void* self, OptionVisitor& visitor);
};

namespace detail {
void readOptions(const Value& given, OptionsRef out, const Place& place);
}

/// The defaults with `given`, an object or absent, over them. Throws `invalid-option` for an
/// unknown name, a wrong type, a value out of range or a mask of the wrong size.
template <HasOptions Options> Options readOptions(const Value& given) {
  Options options;
  detail::readOptions(given, options, Place{{}, ErrorCode::InvalidOption});
  return options;
}

/// Every option that is set, as `readOptions` takes it.
Value writeOptions(OptionsRef options);

/// Checks the numbers and choices in a C++ caller's struct, as `readOptions` would.
void checkOptions(OptionsRef options);

/// A list with each option's name, kind, help, default and range.
Value describeOptions(OptionsRef defaults);

// Options may nest, as each route's do in a path's.
template <HasOptions Options> void read(const Value& value, Options& out, const Place& place) {
  if (!value.isObject()) place.refuse(value, "an object");
  detail::readOptions(value, out, place);
}
template <HasOptions Options> void write(Sink& sink, const Options& options) {
  write(sink, writeOptions(options));
}

/// What `describe` says of a function other than a generator or a pass that takes options.
struct Query {
  std::string_view name;
  std::string_view help;
  Value options; ///< From `describeOptions`.

  static void fields(auto& self, auto& field) {
    field("name", self.name);
    field("help", self.help);
    field("options", self.options);
  }
};

} // namespace tilewright
