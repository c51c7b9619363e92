add_folder_tests(serve_tests LINK host sim_luzhanqi nlohmann_json::nlohmann_json NEEDS referee sparring)
target_sources(serve_tests PRIVATE luzhanqi/play_test.cpp luzhanqi/secrecy_test.cpp)
