cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

set(TILEWRIGHT_CHECKOUT "" CACHE PATH "A checkout to build, in place of an installed Tilewright")
if(TILEWRIGHT_CHECKOUT)
  add_subdirectory(${TILEWRIGHT_CHECKOUT} tilewright)
else()
  find_package(tilewright 0.1 REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE tilewright::tilewright)
