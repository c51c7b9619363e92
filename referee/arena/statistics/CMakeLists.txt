add_folder_library(arena_statistics HOT LINK Boost::headers)
