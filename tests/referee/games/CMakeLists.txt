add_referee(nim-referee nim)

add_folder_tests(games_tests LINK nlohmann_json::nlohmann_json NEEDS referee nim-referee play670
                 sparring)
