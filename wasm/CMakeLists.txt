set(TILEWRIGHT_LINK_LEVEL -O3 CACHE STRING "-O1 skips the slow optimiser, for work in progress")

if(NOT yaml-cpp_FOUND)
  target_compile_options(yaml-cpp PRIVATE -Oz -w)
endif()

file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp)
add_executable(glue ${sources})
set_source_files_properties(bindings/amazeing.cpp bindings/formats.cpp bindings/game.cpp
  bindings/path.cpp bindings/tiles.cpp PROPERTIES COMPILE_OPTIONS -Os)
set_target_properties(glue PROPERTIES OUTPUT_NAME tilewright)
target_link_libraries(glue PRIVATE tilewright embind)
tilewright_warnings(glue)
target_link_options(glue PRIVATE
  ${TILEWRIGHT_LINK_LEVEL} -Wno-version-check
  # The glue is handed its module, so it needs nothing of Node's and bundles anywhere.
  -sENVIRONMENT=web,worker -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 --no-entry
  -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAP32
  -sDYNAMIC_EXECUTION=0
  -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=8MB -sMAXIMUM_MEMORY=2GB)
