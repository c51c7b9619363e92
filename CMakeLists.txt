cmake_minimum_required(VERSION 3.25)
project(contest-suite VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Referee, lab, viewer and players for programming-course game contests")

option(WARNINGS_AS_ERRORS "Stop at any compiler warning" OFF)
option(BUILD_TESTING "Build the tests and benchmarks" OFF)
option(BUILD_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
if(NOT CMAKE_RUNTIME_OUTPUT_DIRECTORY)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${WARNINGS_AS_ERRORS}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
  # It finds these in Google Benchmark's macros and in libstdc++ 12's std::stable_sort.
  add_compile_options(-Wno-c2y-extensions -Wno-deprecated-declarations)
endif()
include_directories(${PROJECT_SOURCE_DIR})

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_folders(base sim player replays referee)
include(cmake/package.cmake)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
