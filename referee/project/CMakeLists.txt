# The starter players become string literals, so that the referee needs no file beside it.
file(GLOB folders ${PROJECT_SOURCE_DIR}/referee/*/starters)
list(TRANSFORM folders APPEND /*)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folders})
list(FILTER files INCLUDE REGEX "/(Makefile|gitignore|play[0-9]+|[^/]*\\.(cpp|h|java|py))$")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
set(STARTERS "")
foreach(file IN LISTS files)
  file(READ ${file} text)
  string(REGEX REPLACE ".*/([^/]+)/starters/([^/]+)/(.*)" [["\1", "\2", "\3"]] names ${file})
  string(APPEND STARTERS "    {${names}, R\"starter(${text})starter\"},\n")
endforeach()
configure_file(starters.cpp.in starters.cpp @ONLY)

add_folder_library(referee_project LINK arena base host isolation referee_check Boost::headers
                   fmt::fmt LibArchive::LibArchive spdlog::spdlog tomlplusplus::tomlplusplus)
target_sources(referee_project PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/starters.cpp)
