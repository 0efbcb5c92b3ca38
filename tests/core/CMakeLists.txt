FetchContent_Declare(Catch2
  GIT_REPOSITORY https://github.com/catchorg/Catch2.git GIT_TAG v3.8.1 GIT_SHALLOW TRUE
  SYSTEM FIND_PACKAGE_ARGS)
FetchContent_MakeAvailable(Catch2)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(core_tests ${sources})
target_include_directories(core_tests PRIVATE .)
target_link_libraries(core_tests PRIVATE tilewright Catch2::Catch2WithMain)
tilewright_warnings(core_tests)
if(NOT MSVC)
  # Test code takes longer to optimise than to run.
  target_compile_options(core_tests PRIVATE $<$<CONFIG:Release>:-O1>)
endif()
set_source_files_properties(support/files.cpp PROPERTIES
  COMPILE_DEFINITIONS TILEWRIGHT_ROOT="${PROJECT_SOURCE_DIR}")
add_test(NAME core COMMAND core_tests)
