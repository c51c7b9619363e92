add_folder_library(player_castle HOT LINK sim_castle)
file(GLOB sparring_sources CONFIGURE_DEPENDS sparring/*.cpp)
target_sources(player_castle PRIVATE ${sparring_sources})
add_program(play670 play670_main.cpp LINK player_castle sim_castle)
