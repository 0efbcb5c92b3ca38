cmake_minimum_required(VERSION 3.25)
project(tilewright VERSION 0.1.0 LANGUAGES CXX)

option(TILEWRIGHT_TESTS "Build the Catch2 suite" ${PROJECT_IS_TOP_LEVEL})
option(TILEWRIGHT_STRICT "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(EMSCRIPTEN)
  # Every object, yaml-cpp's too, must agree on how exceptions work.
  add_compile_options(-fwasm-exceptions -msimd128 -flto)
  # Each of these leaves out code that the module never runs.
  add_compile_options(-fno-rtti -fno-sized-deallocation -fno-c++-static-destructors
    -fno-threadsafe-statics -fassume-nothrow-exception-dtor -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  add_link_options(-fwasm-exceptions -msimd128 -flto -fno-rtti)
endif()

include(cmake/dependencies.cmake)
include(cmake/warnings.cmake)

add_subdirectory(core)
if(EMSCRIPTEN)
  add_subdirectory(wasm)
elseif(TILEWRIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests/core)
  add_subdirectory(tests/fuzz)
endif()
