add_folder_library(castle_check LINK base host referee_castle referee_check replays_castle
                   sim_castle Boost::headers nlohmann_json::nlohmann_json)
