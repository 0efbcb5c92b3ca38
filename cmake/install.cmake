install(TARGETS tilewright)
