add_folder_tests(base_tests LINK base rapidcheck)
