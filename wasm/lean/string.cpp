// Emscripten's libc++ is built with no inlining, so its std::string makes several calls for each
// letter that is appended. The linker takes this copy instead.

#include <string>

template class std::basic_string<char>;
