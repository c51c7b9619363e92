add_executable(mock_player mock_player.cpp)
target_compile_options(mock_player PRIVATE -O0)
target_link_libraries(mock_player PRIVATE player_luzhanqi)
