# Every library under referee/ and replays/ that a subcommand uses is listed here.
add_folder_library(referee_cli LINK CLI11::CLI11 arena referee_castle referee_check referee_luzhanqi
                   referee_view)
add_program(referee main.cpp LINK referee_cli)
target_compile_definitions(referee PRIVATE VERSION="${PROJECT_VERSION}")
