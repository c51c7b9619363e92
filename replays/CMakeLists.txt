add_folder_library(replays LINK Boost::headers nlohmann_json::nlohmann_json)
