# Training holds the true state of a game, so no player links it.
add_folder_library(castle_training HOT LINK player_castle sim_castle)
add_executable(train670 main.cpp)
target_link_libraries(train670 PRIVATE castle_training CLI11::CLI11)
