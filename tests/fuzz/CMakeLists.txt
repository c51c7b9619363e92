add_folder_library(fuzz_targets LINK arena replays_castle replays_luzhanqi sim_castle sim_luzhanqi
                   nlohmann_json::nlohmann_json)

# One program for each folder of the corpus; scripts/fuzz builds and runs them.
if(BUILD_FUZZERS)
  file(GLOB names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/corpus corpus/*)
  foreach(name IN LISTS names)
    add_executable(fuzz-${name} fuzzer_main.cpp)
    target_compile_definitions(fuzz-${name} PRIVATE FUZZ_TARGET=${name})
    target_link_libraries(fuzz-${name} PRIVATE fuzz_targets -fsanitize=fuzzer)
  endforeach()
endif()
