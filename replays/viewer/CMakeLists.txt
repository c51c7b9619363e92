# The page's modules and styles become string literals, so that the referee needs no file beside it.
file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.js *.css)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assets})
set(ASSETS "")
foreach(asset IN LISTS assets)
  file(READ ${asset} text)
  string(APPEND ASSETS "    {\"${asset}\", R\"asset(${text})asset\"},\n")
endforeach()
configure_file(assets.cpp.in assets.cpp @ONLY)

add_folder_library(replays_viewer LINK Boost::headers nlohmann_json::nlohmann_json)
target_link_libraries(replays_viewer PRIVATE PkgConfig::libdeflate)
target_sources(replays_viewer PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)
