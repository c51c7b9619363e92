add_folder_tests(arena_tests LINK arena rapidcheck LABELS threads)
