#include "tilewright/base/error.hpp"

#include <utility>

namespace tilewright {

Error::Error(ErrorCode code, std::string message, std::string_view option,
             std::vector<Fix> fixes) noexcept
    : code(code), message(std::move(message)), option(option), fixes(std::move(fixes)) {}
Error::Error(const Error& other) = default;
Error::Error(Error&& other) noexcept = default;
Error& Error::operator=(const Error& other) = default;
Error& Error::operator=(Error&& other) noexcept = default;
Error::~Error() = default;

Error errorInFile(std::string_view file, int line, std::string_view cause,
                  ErrorCode code) noexcept {
  std::string where(file);
  if (line > 0) where += say(file.empty() ? "line " : ":", line);
  Error error(code, where.empty() ? std::string(cause) : say(where, ": ", cause));
  error.file = file;
  error.line = line;
  return error;
}

} // namespace tilewright
