add_folder_tests(grade_tests SLOW LINK referee_grade LibArchive::LibArchive
                 NEEDS referee sparring play670 withhold)
