include(${PROJECT_SOURCE_DIR}/cmake/embed_tiles.cmake)
tilewright_embed_tiles(${CMAKE_CURRENT_BINARY_DIR}/generated/builtin_tiles.inc)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS tilewright/*.cpp)
add_library(tilewright STATIC ${sources})
add_library(tilewright::tilewright ALIAS tilewright)
target_compile_features(tilewright PUBLIC cxx_std_20)
target_include_directories(tilewright
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:include>
  PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(tilewright
  PRIVATE yaml-cpp::yaml-cpp $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
tilewright_warnings(tilewright)
if(MSVC)
  target_compile_options(tilewright PRIVATE /utf-8)
else()
  # A fused multiply-add rounds differently, which would change levels between machines.
  target_compile_options(tilewright PRIVATE -ffp-contract=off)
endif()

if(NOT EMSCRIPTEN)
  include(${PROJECT_SOURCE_DIR}/cmake/install.cmake)
endif()
