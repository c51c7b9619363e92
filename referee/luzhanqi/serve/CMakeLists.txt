# The routes are part of the game's commands: a library of their own would only lengthen the build.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(luzhanqi_cli PRIVATE ${sources})
target_link_libraries(luzhanqi_cli PUBLIC referee_serve spdlog::spdlog)
