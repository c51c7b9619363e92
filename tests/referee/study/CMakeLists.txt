add_folder_tests(study_tests LINK referee_luzhanqi referee_study nlohmann_json::nlohmann_json NEEDS
                 referee play4500 play670 playccgc sparring)
