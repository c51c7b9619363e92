add_folder_library(base LINK Boost::headers CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json
                   Threads::Threads)
target_link_libraries(base PRIVATE simdjson::simdjson)
