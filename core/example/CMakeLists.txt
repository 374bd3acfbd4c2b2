# A student's own project; copy this folder anywhere. It needs no Qt.
#
#   cmake -B build                             with an installed Guesswork
#   cmake -B build -DGUESSWORK_GIT_URL=URL     or fetch and build it, which needs the Boost headers
#   cmake --build build && build/thirds
cmake_minimum_required(VERSION 3.22)
project(Thirds LANGUAGES CXX)

if(GUESSWORK_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(Guesswork GIT_REPOSITORY ${GUESSWORK_GIT_URL} GIT_TAG main)
    FetchContent_MakeAvailable(Guesswork)
else()
    find_package(Guesswork 1.0 REQUIRED)
endif()

add_executable(thirds thirds.cpp)
target_link_libraries(thirds PRIVATE Guesswork::core)
