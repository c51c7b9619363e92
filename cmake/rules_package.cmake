# The installed CMake package, which holds the rules of the games for other people's programs.
include(CMakePackageConfigHelpers)
set(PACKAGE_FOLDER ${CMAKE_INSTALL_LIBDIR}/cmake/${PROJECT_NAME})
set(HEADER_FOLDER ${CMAKE_INSTALL_INCLUDEDIR}/${PROJECT_NAME})

write_basic_package_version_file(${PROJECT_NAME}-config-version.cmake
                                 COMPATIBILITY SameMinorVersion)
install(FILES cmake/${PROJECT_NAME}-config.cmake
              ${PROJECT_BINARY_DIR}/${PROJECT_NAME}-config-version.cmake
        DESTINATION ${PACKAGE_FOLDER})
install(DIRECTORY sim DESTINATION ${HEADER_FOLDER} FILES_MATCHING PATTERN *.h)

# install_rules(GAME [packages...]): the library sim_GAME, which needs those packages, as the
# component GAME.
function(install_rules game)
  # So that it can go into a module for another language, and is inlined all the same.
  set_target_properties(sim_${game} PROPERTIES EXPORT_NAME ${game} POSITION_INDEPENDENT_CODE ON)
  target_compile_options(sim_${game} PRIVATE -fno-semantic-interposition)
  target_compile_features(sim_${game} INTERFACE cxx_std_20)
  install(TARGETS sim_${game} EXPORT ${game} ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/${PROJECT_NAME}
          INCLUDES DESTINATION ${HEADER_FOLDER})
  set(folder ${PACKAGE_FOLDER}/games/${game})
  install(EXPORT ${game} NAMESPACE ${PROJECT_NAME}:: FILE targets.cmake DESTINATION ${folder})
  list(JOIN ARGN "\n" packages)
  file(CONFIGURE OUTPUT packages.txt CONTENT "${packages}\n")
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/packages.txt DESTINATION ${folder})
endfunction()
