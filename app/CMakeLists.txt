# The endings of the files that are built for this system alone.
if(EMSCRIPTEN)
    set(systems browser)
elseif(WIN32)
    set(systems desktop windows)
else()
    set(systems desktop posix)
endif()

# Puts a folder on a target's include path, without the folders beside it.
function(expose_folder target folder)
    if(CMAKE_HOST_WIN32)
        # Links need an administrator there, so it is left to other systems to keep layers apart.
        cmake_path(GET folder PARENT_PATH root)
    else()
        cmake_path(GET folder FILENAME name)
        set(root ${PROJECT_BINARY_DIR}/include/${name})
        file(MAKE_DIRECTORY ${root})
        file(CREATE_LINK ${folder} ${root}/${name} SYMBOLIC)
    endif()
    target_include_directories(${target} PUBLIC ${root})
endfunction()

# Makes the current folder the library guesswork_FOLDER, which can include only what it LINKS.
# Each of its SOURCES stands for those of NAME.h, NAME.cpp and NAME_SYSTEM.cpp that exist.
# It shares the precompiled header of HEADERS_OF.
function(add_layer)
    cmake_parse_arguments(PARSE_ARGV 0 layer "" HEADERS_OF "LINKS;SOURCES")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
    add_library(guesswork_${name} STATIC)
    foreach(stem IN LISTS layer_SOURCES)
        list(TRANSFORM systems REPLACE ".+" "${stem}_\\0.cpp" OUTPUT_VARIABLE of_system)
        file(GLOB files CONFIGURE_DEPENDS ${stem}.h ${stem}.cpp ${of_system})
        target_sources(guesswork_${name} PRIVATE ${files})
    endforeach()
    set_target_properties(guesswork_${name} PROPERTIES AUTOMOC ON)
    expose_folder(guesswork_${name} ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(guesswork_${name} PUBLIC ${layer_LINKS})
    if(layer_HEADERS_OF AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(guesswork_${name} REUSE_FROM ${layer_HEADERS_OF})
    endif()
endfunction()

foreach(layer base game model widgets panels games io programs window)
    add_subdirectory(${layer})
endforeach()
# A page has no command line. Its program is made in resources/packaging/browser.
if(EMSCRIPTEN)
    return()
endif()

add_subdirectory(cli)
add_executable(guesswork main.cpp)
target_link_libraries(guesswork PRIVATE guesswork_cli)
set_target_properties(guesswork PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
