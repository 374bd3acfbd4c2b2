if(GUESSWORK_LIBRARIES)
    find_path(BOOST_INCLUDE_DIR boost/version.hpp REQUIRED)
    add_library(Boost::headers INTERFACE IMPORTED)
    target_include_directories(Boost::headers INTERFACE ${BOOST_INCLUDE_DIR})
else()
    find_package(Boost 1.74 REQUIRED CONFIG)
endif()
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(guesswork_core STATIC ${sources})
compile_in_groups(guesswork_core)
add_library(Guesswork::core ALIAS guesswork_core)
set_target_properties(guesswork_core PROPERTIES EXPORT_NAME core)
target_compile_features(guesswork_core PUBLIC cxx_std_20)
target_compile_options(guesswork_core PRIVATE ${GUESSWORK_CORE_FLAGS})
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC does not align the stack for AVX on Windows (its bug 54412).
    target_compile_options(guesswork_core PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
target_include_directories(guesswork_core
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    PRIVATE src)
target_link_libraries(guesswork_core PUBLIC Threads::Threads PRIVATE $<BUILD_INTERFACE:Boost::headers>)

# The program and the tests may also read src/, which is not promised to anyone else.
add_library(guesswork_core_internals INTERFACE)
target_include_directories(guesswork_core_internals INTERFACE src)
target_link_libraries(guesswork_core_internals INTERFACE guesswork_core Boost::headers)
