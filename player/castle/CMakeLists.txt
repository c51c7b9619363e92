add_folder_library(player_castle HOT LINK sim_castle)
add_program(play670 play670_main.cpp LINK player_castle)
