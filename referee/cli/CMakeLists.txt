add_folder_library(referee_cli LINK CLI11::CLI11 arena castle_cli luzhanqi_cli)
add_program(referee main.cpp LINK referee_cli)
target_compile_definitions(referee PRIVATE VERSION="${PROJECT_VERSION}")
