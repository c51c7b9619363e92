add_folder_library(host LINK Boost::headers fmt::fmt spdlog::spdlog Threads::Threads)
