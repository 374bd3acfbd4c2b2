cmake_minimum_required(VERSION 3.22)
project(Guesswork VERSION 1.0.0 LANGUAGES CXX DESCRIPTION "Show a class how to guess well")

option(GUESSWORK_APP "Build the program, which needs Qt" ${PROJECT_IS_TOP_LEVEL})
# The tests need POSIX. What they cannot reach is tried by .ci/cross.
if(GUESSWORK_APP AND NOT WIN32 AND NOT EMSCRIPTEN)
    set(can_test ON)
endif()
option(GUESSWORK_TESTS "Build the tests" ${can_test})
option(GUESSWORK_BENCH "Build the benchmarks" OFF)
option(GUESSWORK_WERROR "Treat warnings as errors" OFF)
set(GUESSWORK_CORE_FLAGS "" CACHE STRING "Compiler flags for the core and its tests alone")
set(GUESSWORK_LIBRARIES "" CACHE PATH
    "For Windows or the browser: a prefix with Boost's headers and the static libraries")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${GUESSWORK_WERROR}>:/WX>)
else()
    # Fused multiply-adds would let a seed play differently from one processor to the next.
    add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion
        -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
        -Wno-missing-field-initializers $<$<BOOL:${GUESSWORK_WERROR}>:-Werror>)
endif()

if(GUESSWORK_LIBRARIES)
    list(PREPEND CMAKE_PREFIX_PATH ${GUESSWORK_LIBRARIES})
    if(CMAKE_CROSSCOMPILING)
        list(PREPEND CMAKE_FIND_ROOT_PATH ${GUESSWORK_LIBRARIES})
    endif()
endif()
if(EMSCRIPTEN)
    include(resources/packaging/browser/flags.cmake)
endif()

# Most of a compiler's time goes into headers, so a target's sources are compiled many to a unit.
# A name in an unnamed namespace must therefore be unique in its target.
set(GUESSWORK_UNIT_SIZE 24 CACHE STRING "Sources compiled together; 0 for all of a target")
function(compile_in_groups target)
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${GUESSWORK_UNIT_SIZE})
endfunction()

# Runs moc on a file. AUTOMOC would have it read every header that the file includes, which takes a
# hundred times as long and tells it nothing that it needs.
function(run_moc target source output)
    add_custom_command(OUTPUT ${output} DEPENDS ${source} VERBATIM
        COMMAND Qt6::moc --no-notes ${source} -o ${output})
    target_sources(${target} PRIVATE ${output})
endfunction()

add_subdirectory(core)

if(GUESSWORK_APP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg LinguistTools)
    add_subdirectory(app)
endif()
if(GUESSWORK_APP AND EMSCRIPTEN)
    add_subdirectory(resources/packaging/browser)
elseif(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(resources/packaging)
endif()
if(GUESSWORK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
