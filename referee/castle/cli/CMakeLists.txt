add_folder_library(castle_cli LINK castle_check castle_view host referee_castle referee_cli replays
                   replays_castle CLI11::CLI11 nlohmann_json::nlohmann_json)
file(GLOB study_sources CONFIGURE_DEPENDS ../study/*.cpp)
target_sources(castle_cli PRIVATE ${study_sources})
