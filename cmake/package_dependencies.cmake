# Read by cpack. dpkg-shlibdeps finds only the libraries that are loaded at a program's start.
if(CPACK_GENERATOR STREQUAL DEB)
  foreach(library IN LISTS CPACK_LATE_LIBRARIES)
    file(REAL_PATH ${library} library)
    cmake_path(GET library FILENAME name)
    execute_process(COMMAND dpkg-query --search */${name} OUTPUT_VARIABLE owner
                    COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^: ]+(:[^: ]+)?" owner "${owner}")
    execute_process(COMMAND dpkg-query --show
                            "--showformat=\${Package} (>= \${source:Upstream-Version})" ${owner}
                    OUTPUT_VARIABLE dependency COMMAND_ERROR_IS_FATAL ANY)
    list(APPEND dependencies "${dependency}")
  endforeach()
  list(JOIN dependencies ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
endif()
