add_folder_library(nim_cli LINK arena base host isolation referee_cli referee_view replays
                   CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_options(nim_cli PRIVATE -O0)
