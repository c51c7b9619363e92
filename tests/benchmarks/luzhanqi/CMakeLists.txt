add_executable(luzhanqi_benchmarks analysis_benchmark.cpp engine_benchmark.cpp rules_benchmark.cpp)
target_link_libraries(luzhanqi_benchmarks PRIVATE referee_luzhanqi luzhanqi_reference
                      benchmark::benchmark_main)

add_executable(belief_loss belief_loss.cpp)
target_link_libraries(belief_loss PRIVATE arena referee_luzhanqi luzhanqi_reference)

add_executable(raider raider.cpp)
target_link_libraries(raider PRIVATE player_luzhanqi)
