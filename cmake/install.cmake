# What find_package(tilewright) needs: the library, its headers and a description of both.
option(TILEWRIGHT_INSTALL "Install the library and its CMake package" ${PROJECT_IS_TOP_LEVEL})
if(NOT TILEWRIGHT_INSTALL)
  return()
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(packageFolder ${CMAKE_INSTALL_LIBDIR}/cmake/tilewright)

install(TARGETS tilewright EXPORT tilewrightTargets)
install(DIRECTORY tilewright DESTINATION include FILES_MATCHING PATTERN *.hpp)
if(yaml-cpp_FOUND)
  set(usesInstalledYaml TRUE)
else()
  # A copy that was built here goes along, where it cannot replace another.
  install(TARGETS yaml-cpp EXPORT tilewrightTargets DESTINATION ${CMAKE_INSTALL_LIBDIR}/tilewright)
  set(usesInstalledYaml FALSE)
endif()
install(EXPORT tilewrightTargets NAMESPACE tilewright:: DESTINATION ${packageFolder})

configure_file(${CMAKE_CURRENT_LIST_DIR}/tilewrightConfig.cmake.in tilewrightConfig.cmake @ONLY)
write_basic_package_version_file(tilewrightConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES
  ${CMAKE_CURRENT_BINARY_DIR}/tilewrightConfig.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/tilewrightConfigVersion.cmake
  DESTINATION ${packageFolder})
