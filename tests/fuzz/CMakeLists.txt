# Other builds only compile it, which keeps it in step with core.
add_library(fuzz_target OBJECT readers.cpp)
target_link_libraries(fuzz_target PUBLIC tilewright)
tilewright_warnings(fuzz_target)

if(CMAKE_CXX_FLAGS_DEBUG MATCHES fuzzer-no-link)
  add_executable(fuzz_readers)
  target_link_libraries(fuzz_readers PRIVATE fuzz_target)
  target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
endif()
