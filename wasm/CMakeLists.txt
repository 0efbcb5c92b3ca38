option(TILEWRIGHT_QUICK "Skip the slow optimiser and keep function names, for work in progress" OFF)

if(yaml-cpp_FOUND)
  message(FATAL_ERROR "The WebAssembly build needs the source of yaml-cpp, not an installed copy.")
endif()

file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp)
add_executable(glue ${sources})
set_target_properties(glue PROPERTIES OUTPUT_NAME tilewright)
target_link_libraries(glue PRIVATE tilewright embind)
tilewright_warnings(glue)
target_link_options(glue PRIVATE
  -O1 --profiling-funcs -Wno-version-check # size.cmake runs the optimiser, which needs the names
  # The glue is handed its module, so it needs nothing of Node's and bundles anywhere.
  -sENVIRONMENT=web,worker -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 --no-entry
  -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAP32
  -sDYNAMIC_EXECUTION=0
  -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=8MB -sMAXIMUM_MEMORY=2GB
  -sMEMORY_GROWTH_GEOMETRIC_STEP=0.02)

include(size.cmake)
