# The download has a budget, so code is built for size (-Oz) unless a benchmark shows that it is
# hot. A folder names its hot files in hot.txt.

file(GLOB_RECURSE lists CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/hot.txt bindings/hot.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lists})
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  file(STRINGS ${list} hot)
  list(TRANSFORM hot PREPEND ${folder}/)
  set_source_files_properties(${hot} TARGET_DIRECTORY tilewright glue PROPERTIES COMPILE_OPTIONS -Os)
endforeach()

# These gain most from the inlining that -Os declines.
set(hottest base/grid.cpp base/packed_cells.cpp base/value.cpp search/bit_lines.cpp
  search/jump_points.cpp agents/crawler/byte_passes.cpp)
list(TRANSFORM hottest PREPEND ${PROJECT_SOURCE_DIR}/core/tilewright/)
set_source_files_properties(${hottest} TARGET_DIRECTORY tilewright PROPERTIES COMPILE_OPTIONS -O2)

# Only yaml-cpp's event parser is used, and it is given lighter streams than the standard's.
set(lightStreams -include ${CMAKE_CURRENT_SOURCE_DIR}/lean/text_stream.hpp)
set(parser depthguard directives exceptions exp null parser regex_yaml scanner scanscalar scantag
  scantoken simplekey singledocparser stream tag)
list(TRANSFORM parser REPLACE ".+" "${yaml-cpp_SOURCE_DIR}/src/\\0.cpp")
set_target_properties(yaml-cpp PROPERTIES SOURCES "${parser}" CXX_STANDARD 17)
target_compile_options(yaml-cpp PRIVATE -w ${lightStreams})
set_source_files_properties(${PROJECT_SOURCE_DIR}/core/tilewright/tiles/yaml.cpp
  TARGET_DIRECTORY tilewright PROPERTIES COMPILE_OPTIONS "${lightStreams}")

target_sources(glue PRIVATE lean/number_text.cpp lean/string.cpp)
set_source_files_properties(lean/string.cpp PROPERTIES COMPILE_OPTIONS -Os)
target_link_options(glue PRIVATE LINKER:--wrap=strtod LINKER:--wrap=snprintf)

# The link drops and merges code across files, but inlines nothing more: inlined copies differ in
# small ways that gzip cannot fold. For the same reason like functions are kept side by side.
target_link_options(glue PRIVATE
  LINKER:--lto-O2 LINKER:-mllvm=-enable-merge-functions LINKER:-mllvm=-inline-instr-cost=500)
if(NOT TILEWRIGHT_QUICK)
  execute_process(COMMAND em-config BINARYEN_ROOT
    OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(features bulk-memory bulk-memory-opt exception-handling multivalue mutable-globals
    nontrapping-float-to-int reference-types sign-ext simd)
  list(TRANSFORM features PREPEND --enable-)
  add_custom_command(TARGET glue POST_BUILD COMMAND ${binaryen}/bin/wasm-opt ${features}
    --low-memory-unused --zero-filled-memory -Oz -Oz --one-caller-inline-max-function-size=10
    --skip-pass=local-cse --skip-pass=merge-similar-functions --strip-target-features
    --reorder-functions-by-name --strip-debug --strip-producers tilewright.wasm -o tilewright.wasm)
endif()
