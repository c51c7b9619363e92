add_executable(arena_benchmarks calibration_benchmark.cpp recording_benchmark.cpp
               runs_benchmark.cpp)
target_compile_options(arena_benchmarks PRIVATE -O1)
target_link_libraries(arena_benchmarks PRIVATE arena arena_statistics host test_support
                      benchmark::benchmark_main)
add_dependencies(arena_benchmarks referee play670 sparring half-time-player)
