# Training may hold the true state of a game, so no player links it.
add_folder_library(training HOT LINK base player_luzhanqi sim_luzhanqi)
target_compile_options(training PRIVATE -fno-math-errno -fopenmp-simd)
