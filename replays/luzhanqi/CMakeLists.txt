add_folder_library(replays_luzhanqi LINK base replays sim_luzhanqi nlohmann_json::nlohmann_json)
install(FILES replay.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/${PROJECT_NAME}
        RENAME luzhanqi-replay.schema.json)
