add_folder_tests(host_tests LINK host Threads::Threads)
