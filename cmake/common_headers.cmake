# The headers that take most of Clang's time, precompiled once for every target. GCC gains nothing
# from that, so its builds read each file's own includes, and find one that is missing. CLI11 is left
# out because it would put its global objects into every program.
file(CONFIGURE OUTPUT common_headers.cpp CONTENT "")
add_library(common_headers STATIC ${PROJECT_BINARY_DIR}/common_headers.cpp)
target_link_libraries(common_headers PRIVATE fmt::fmt GTest::gmock nlohmann_json::nlohmann_json
                      spdlog::spdlog)
target_precompile_headers(common_headers PRIVATE ${CMAKE_CURRENT_LIST_DIR}/common_headers.h)
if(SHARE_HEADER_CODE)
  # Their functions are a third of the code that the targets would each generate and instrument.
  target_compile_options(common_headers PRIVATE -fpch-codegen "SHELL:-Xclang -building-pch-with-obj")
  # Some that nobody calls refer to what the libraries lack.
  target_link_options(common_headers INTERFACE LINKER:--gc-sections)
endif()
