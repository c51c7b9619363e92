# Everything here uses the standard library and Linux's C library alone, since play4500 is submitted.
add_folder_library(player_luzhanqi HOT LINK sim_luzhanqi Threads::Threads)
file(GLOB parts CONFIGURE_DEPENDS engine/*.cpp network/*.cpp sparring/*.cpp)
target_sources(player_luzhanqi PRIVATE ${parts})
set_source_files_properties(network/shipped_weights.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/network/weights.bin)

add_program(play4500 play4500_main.cpp LINK player_luzhanqi)
add_program(playccgc playccgc_main.cpp LINK player_luzhanqi)
add_program(sparring sparring_main.cpp LINK player_luzhanqi)
link_statically(play4500 playccgc)
link_statically(sparring WHOLLY)
