add_folder_library(luzhanqi_cli LINK arena base host luzhanqi_check luzhanqi_view player_luzhanqi
                   referee_cli referee_luzhanqi replays replays_luzhanqi CLI11::CLI11 fmt::fmt
                   nlohmann_json::nlohmann_json)
file(GLOB study_sources CONFIGURE_DEPENDS ../study/*.cpp)
target_sources(luzhanqi_cli PRIVATE ${study_sources})
