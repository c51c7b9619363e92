add_executable(withhold withhold_main.cpp)

add_folder_tests(isolation_tests SLOW LINK base isolation nlohmann_json::nlohmann_json NEEDS referee
                 sparring play670 withhold)
