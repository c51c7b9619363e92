# Compiles the libraries of many folders as three units. Half of a folder's time goes on headers and
# templates that the others have too, so on few cores this halves the build.

# join_folders(NAME REGEX): moves the sources of the libraries whose folder matches, but for HOT ones,
# into the library NAME. They stay as empty libraries that link it.
function(join_folders name regex)
  add_library(${name} STATIC)
  get_property(libraries GLOBAL PROPERTY JOINABLE_LIBRARIES)
  foreach(library IN LISTS libraries)
    get_target_property(folder ${library} SOURCE_DIR)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE path)
    if(path MATCHES ${regex})
      list(APPEND members ${library})
      foreach(property SOURCES COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES LINK_LIBRARIES)
        get_property(values TARGET ${library} PROPERTY ${property})
        set_property(TARGET ${name} APPEND PROPERTY ${property} ${values})
      endforeach()
      set_target_properties(${library} PROPERTIES SOURCES ${folder}/CMakeLists.txt LINKER_LANGUAGE CXX)
      target_link_libraries(${library} INTERFACE ${name})
    endif()
  endforeach()
  get_target_property(links ${name} LINK_LIBRARIES)
  list(REMOVE_ITEM links ${members})
  set_target_properties(${name} PROPERTIES LINK_LIBRARIES "${links}" INTERFACE_LINK_LIBRARIES "${links}")
endfunction()

# split_off_cold(NAME FROM REGEX): moves the sources of FROM that declare options, or whose path
# matches, into the library NAME, which is barely optimised.
function(split_off_cold name from regex)
  add_library(${name} STATIC)
  foreach(property COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES LINK_LIBRARIES)
    get_property(values TARGET ${from} PROPERTY ${property})
    set_property(TARGET ${name} PROPERTY ${property} ${values})
  endforeach()
  target_compile_options(${name} PRIVATE -Og)
  get_target_property(sources ${from} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE path)
    file(STRINGS ${source} declares_options REGEX "^#include <CLI/")
    if(declares_options OR path MATCHES ${regex})
      target_sources(${name} PRIVATE ${source})
      list(REMOVE_ITEM sources ${source})
    endif()
  endforeach()
  set_property(TARGET ${from} PROPERTY SOURCES ${sources})
  target_link_libraries(${name} INTERFACE ${from})
  target_link_libraries(${from} INTERFACE ${name})
endfunction()

join_folders(joined_referee "^referee/")
split_off_cold(joined_cold joined_referee
               "^referee/(.+/)?(check|grade|human|project|tune)/|^referee/.+/serve/")
join_folders(joined_replays "^(base|replays)")

# Of an inline function's copies the linker keeps the first, so the optimised ones must come first.
get_target_property(optimised joined_referee LINK_LIBRARIES)
list(FILTER optimised EXCLUDE REGEX "::")
foreach(library joined_referee joined_replays ${optimised})
  target_sources(referee PRIVATE $<TARGET_OBJECTS:${library}>)
  target_sources(train PRIVATE $<TARGET_OBJECTS:${library}>)
endforeach()
