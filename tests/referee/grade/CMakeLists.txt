add_folder_tests(grade_tests SLOW LINK referee_grade NEEDS referee sparring play670 withhold)
