add_folder_library(base LINK Boost::headers nlohmann_json::nlohmann_json Threads::Threads)
