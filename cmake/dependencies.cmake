# An installed copy of each library is used if there is one; otherwise its release is fetched.
include(FetchContent)

set(CMAKE_POLICY_VERSION_MINIMUM 3.5) # yaml-cpp 0.7 asks for less than CMake 4 allows
foreach(part CONTRIB TOOLS TESTS)
  set(YAML_CPP_BUILD_${part} OFF CACHE BOOL "")
endforeach()
FetchContent_Declare(yaml-cpp
  GIT_REPOSITORY https://github.com/jbeder/yaml-cpp.git GIT_TAG yaml-cpp-0.7.0 GIT_SHALLOW TRUE
  SYSTEM FIND_PACKAGE_ARGS 0.7)
FetchContent_Declare(nlohmann_json
  URL https://github.com/nlohmann/json/releases/download/v3.12.0/json.tar.xz
  SYSTEM FIND_PACKAGE_ARGS 3.11)
FetchContent_MakeAvailable(yaml-cpp nlohmann_json)

if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp) # an installed 0.7 has no namespace
endif()
