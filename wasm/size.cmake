# The download has a budget, so code is built for size unless a benchmark shows that it is hot.

file(GLOB_RECURSE lists CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/hot.txt bindings/hot.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lists})
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  file(STRINGS ${list} hot)
  list(TRANSFORM hot PREPEND ${folder}/)
  set_source_files_properties(${hot} TARGET_DIRECTORY tilewright glue PROPERTIES COMPILE_OPTIONS -O2)
endforeach()

# Only yaml-cpp's event parser is used, and it is given lighter streams than the standard's.
set(lightStreams -include ${CMAKE_CURRENT_SOURCE_DIR}/text_stream.hpp)
set(parser depthguard directives exceptions exp null parser regex_yaml scanner scanscalar scantag
  scantoken simplekey singledocparser stream tag)
list(TRANSFORM parser REPLACE ".+" "${yaml-cpp_SOURCE_DIR}/src/\\0.cpp")
set_target_properties(yaml-cpp PROPERTIES SOURCES "${parser}" CXX_STANDARD 17)
target_compile_options(yaml-cpp PRIVATE -w ${lightStreams})
set_source_files_properties(${PROJECT_SOURCE_DIR}/core/tilewright/tiles/yaml.cpp
  TARGET_DIRECTORY tilewright PROPERTIES COMPILE_OPTIONS "${lightStreams}")
