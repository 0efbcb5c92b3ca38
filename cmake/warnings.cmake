function(tilewright_warnings target)
  if(NOT MSVC)
    # Designated initialisers leave out members on purpose.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers)
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${TILEWRIGHT_STRICT})
endfunction()
