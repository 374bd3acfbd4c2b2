# The core and the program that .ci/cross runs on each system, with no Qt.
cmake_minimum_required(VERSION 3.22)
project(Seeded LANGUAGES CXX)

add_subdirectory(../.. guesswork)

add_executable(seeded seeded.cpp)
target_link_libraries(seeded PRIVATE Guesswork::core)
if(EMSCRIPTEN)
    get_directory_property(options DIRECTORY ../.. COMPILE_OPTIONS)
    get_directory_property(definitions DIRECTORY ../.. COMPILE_DEFINITIONS)
    target_compile_options(seeded PRIVATE ${options})
    target_compile_definitions(seeded PRIVATE ${definitions})
    target_link_options(seeded PRIVATE -pthread -fexceptions -sPROXY_TO_PTHREAD -sEXIT_RUNTIME
        -sINITIAL_MEMORY=512MB -sSTACK_SIZE=8MB)
elseif(WIN32)
    target_link_options(seeded PRIVATE -static)
endif()
