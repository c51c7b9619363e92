# What is installed beside the programs, and the Debian package: cpack -G DEB in a build folder.
install(FILES README OPTIONAL DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} USE_SOURCE_PERMISSIONS)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The ${PROJECT_NAME} project" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION
    "Runs game-playing programs against each other over pipes, enforces the rules
and the clock, records replays, and tells which player is stronger.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "git, make")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_LATE_LIBRARIES ${LibArchive_LIBRARY} ${pkgcfg_lib_httplib_cpp-httplib})
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/package_dependencies.cmake)
# For building with the rules.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, libexpat1-dev")
include(CPack)
