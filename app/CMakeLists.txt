# The endings of the files that are built for this system alone.
if(EMSCRIPTEN)
    set(other_systems "desktop|posix|windows")
elseif(WIN32)
    set(other_systems "browser|posix")
else()
    set(other_systems "browser|windows")
endif()

# The program's time goes into the core and into Qt. Optimising the rest any further would only make
# the first build slower. The browser has flags of its own.
if(NOT MSVC AND NOT EMSCRIPTEN)
    add_compile_options($<$<CONFIG:Release>:-O1>)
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
# It shares the precompiled header of HEADERS_OF.
function(add_layer)
    cmake_parse_arguments(PARSE_ARGV 0 layer "" HEADERS_OF LINKS)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS *.h *.cpp)
    list(FILTER files EXCLUDE REGEX "_(${other_systems})\\.cpp$")
    add_library(guesswork_${name} STATIC ${files})
    list(FILTER files INCLUDE REGEX "\\.h$")
    foreach(header IN LISTS files)
        cmake_path(GET header STEM stem)
        run_moc(guesswork_${name} ${header} ${CMAKE_CURRENT_BINARY_DIR}/${stem}.moc)
        string(APPEND mocs "#include \"${stem}.moc\"\n")
    endforeach()
    file(CONFIGURE OUTPUT mocs.cpp CONTENT "${mocs}")
    target_sources(guesswork_${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/mocs.cpp)
    compile_in_groups(guesswork_${name})
    expose_folder(guesswork_${name} ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(guesswork_${name} PUBLIC ${layer_LINKS})
    if(layer_HEADERS_OF AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(guesswork_${name} REUSE_FROM ${layer_HEADERS_OF})
    endif()
endfunction()

find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
add_library(guesswork_zip INTERFACE)
target_include_directories(guesswork_zip SYSTEM INTERFACE ${ZIP_INCLUDE_DIR})
target_link_libraries(guesswork_zip INTERFACE ${ZIP_LIBRARY})
if(GUESSWORK_LIBRARIES)
    find_library(Z_LIBRARY NAMES z zlib zs zlibstatic NAMES_PER_DIR REQUIRED)
    target_link_libraries(guesswork_zip INTERFACE ${Z_LIBRARY})
    target_compile_definitions(guesswork_zip INTERFACE ZIP_STATIC=)
endif()

foreach(layer base game model widgets panels games stage command feature window)
    add_subdirectory(${layer})
endforeach()

# A feature is a folder with a NAME_feature.h, and its row in feature_list.cpp.
add_library(guesswork_features STATIC feature_list.cpp)
target_include_directories(guesswork_features PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
file(GLOB features CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_feature.h)
foreach(header IN LISTS features)
    cmake_path(GET header PARENT_PATH feature)
    add_subdirectory(${feature})
    target_link_libraries(guesswork_features PUBLIC guesswork_${feature})
endforeach()

# A page has no command line. Its program is made in resources/packaging/browser.
if(EMSCRIPTEN)
    return()
endif()

add_subdirectory(cli)
add_executable(guesswork main.cpp)
target_link_libraries(guesswork PRIVATE guesswork_cli guesswork_window guesswork_features)
set_target_properties(guesswork PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
