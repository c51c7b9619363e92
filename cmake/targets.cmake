# One target for each folder, made of the folder's sources, so that the linker enforces the layers.

# Adds each of the given folders that has a CMakeLists.txt, and its subfolders that have one.
function(add_folders)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE lists CONFIGURE_DEPENDS ${folder}/*/CMakeLists.txt ${folder}/CMakeLists.txt)
    list(REMOVE_ITEM lists ${CMAKE_CURRENT_LIST_FILE})
    list(REMOVE_DUPLICATES lists)
    foreach(list_file IN LISTS lists)
      cmake_path(GET list_file PARENT_PATH directory)
      add_subdirectory(${directory})
    endforeach()
  endforeach()
endfunction()

# Has a target that is not optimised use the precompiled headers, where the build has them.
function(use_common_headers name)
  if(PRECOMPILE_HEADERS)
    target_precompile_headers(${name} REUSE_FROM common_headers)
    target_link_libraries(${name} PRIVATE $<$<BOOL:${SHARE_HEADER_CODE}>:common_headers>)
  endif()
endfunction()

# add_folder_library(NAME [HOT] [LINK targets...])
# Every .cpp file of this folder but the programs' (main.cpp, *_main.cpp). HOT code is optimised in
# every preset, because tests that play games through it would crawl otherwise.
function(add_folder_library name)
  cmake_parse_arguments(ARG "HOT" "" "LINK" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "[/_]main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARG_LINK})
  if(ARG_HOT)
    target_compile_options(${name} PRIVATE -O2)
  else()
    use_common_headers(${name})
    set_property(GLOBAL APPEND PROPERTY JOINABLE_LIBRARIES ${name})
  endif()
endfunction()

# The programs that are installed, which leaves out the trainers.
add_custom_target(programs)

# add_program(NAME SOURCE [LINK targets...]): a program that is left in bin/ and installed.
function(add_program name source)
  cmake_parse_arguments(ARG "" "" "LINK" ${ARGN})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${ARG_LINK})
  install(TARGETS ${name})
  add_dependencies(programs ${name})
endfunction()

# link_statically(PLAYER... [WHOLLY]): with the C++ library, or WHOLLY with the C library too. A player
# starts anew for each game, and shared libraries take longer to load than a short game takes to play.
function(link_statically)
  cmake_parse_arguments(ARG "WHOLLY" "" "" ${ARGN})
  if(CMAKE_BUILD_TYPE STREQUAL Release)
    foreach(program IN LISTS ARG_UNPARSED_ARGUMENTS)
      target_link_options(${program} PRIVATE -static-libstdc++ -static-libgcc
                          $<$<BOOL:${ARG_WHOLLY}>:-static>)
    endforeach()
  endif()
endfunction()

# add_referee(NAME GAME...): a referee for these games. Each GAME has a library GAME_cli that defines
# `const cli::GameSupport& GAME::support()`.
function(add_referee name)
  add_executable(${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}_main.cpp)
  target_link_libraries(${name} PRIVATE referee_cli)
  foreach(game IN LISTS ARGN)
    string(APPEND DECLARATIONS "namespace ${game} { const cli::GameSupport& support(); }\n")
    string(APPEND SUPPORTS "&${game}::support(), ")
    target_link_libraries(${name} PRIVATE ${game}_cli)
  endforeach()
  configure_file(${PROJECT_SOURCE_DIR}/cmake/referee_main.cpp.in ${name}_main.cpp @ONLY)
endfunction()

# add_folder_tests(NAME [SLOW] [LINK targets...] [NEEDS programs...] [LABELS labels...])
# One GoogleTest program from this folder's *_test.cpp. It is not optimised: that halves its build.
# SLOW ones start first, so that none is left to run alone at the end.
function(add_folder_tests name)
  cmake_parse_arguments(ARG "SLOW" "" "LINK;NEEDS;LABELS" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
  add_executable(${name} ${sources})
  target_compile_options(${name} PRIVATE -O0)
  use_common_headers(${name})
  target_link_libraries(${name} PRIVATE ${ARG_LINK} test_support GTest::gmock GTest::gtest_main)
  if(ARG_NEEDS)
    add_dependencies(${name} ${ARG_NEEDS})
  endif()
  add_dependencies(test_programs ${name})
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
  set_tests_properties(${name} PROPERTIES LABELS "${ARG_LABELS}" TIMEOUT 600
                       ENVIRONMENT "RC_PARAMS=seed=4500")
  if(ARG_SLOW)
    set_tests_properties(${name} PROPERTIES COST 100)
  endif()
endfunction()
