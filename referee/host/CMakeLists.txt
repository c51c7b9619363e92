add_folder_library(host LINK Boost::headers Threads::Threads spdlog::spdlog)
