#pragma once

#include "tilewright/base/say.hpp"
#include "tilewright/base/text.hpp"
#include "tilewright/base/value.hpp"

#include <array>
#include <exception>

namespace tilewright {

enum class ErrorCode {
  InvalidOption, ///< An option is unknown, of the wrong type or out of range.
  InvalidInput,  ///< A file, grid or other datum is malformed.
  Limit,         ///< The job is past a documented limit of size or nesting.
  Impossible,    ///< Proved to have no answer.
  GaveUp,        ///< A counted budget ran out; there may still be an answer.
};

inline constexpr std::array<std::string_view, 5> errorCodeNames{"invalid-option", "invalid-input",
                                                                "limit", "impossible", "gave-up"};
constexpr std::span<const std::string_view> namesOf(ErrorCode /*tag*/) { return errorCodeNames; }

/// A nearby request that works. `options` go over the request's; an absent member removes one.
struct Fix {
  std::string label;
  Value options;

  static void fields(auto& self, auto& field) {
    field("label", self.label);
    field("options", self.options);
  }
};

/// The only exception that the library throws on purpose.
struct Error : std::exception {
  Error(ErrorCode code, std::string message, std::string_view option = {},
        std::vector<Fix> fixes = {}) noexcept;
  Error(const Error& other);
  Error(Error&& other) noexcept;
  Error& operator=(const Error& other);
  Error& operator=(Error&& other) noexcept;
  ~Error() override;

  const char* what() const noexcept override { return message.c_str(); }

  ErrorCode code;
  std::string message;
  std::string option; ///< The option at fault, if one is.
  std::string file;   ///< The file at fault, if its name was given.
  int line = 0;       ///< The line at fault, from 1; 0 if there is none.
  std::vector<Fix> fixes;
};

/// An error in a text, whose message starts with "file:line: " as far as those are known.
Error errorInFile(std::string_view file, int line, std::string_view cause,
                  ErrorCode code = ErrorCode::InvalidInput) noexcept;

} // namespace tilewright
