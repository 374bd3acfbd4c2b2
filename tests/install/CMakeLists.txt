# Each public header compiles alone. Two programs are listed for the warnings and clang-tidy.
set(core ${PROJECT_SOURCE_DIR}/core)
add_library(guesswork_public_use OBJECT promised_api.cpp ${core}/example/thirds.cpp
    ../cross/seeded.cpp)
target_link_libraries(guesswork_public_use PRIVATE Guesswork::core)
file(GLOB headers RELATIVE ${core}/include CONFIGURE_DEPENDS ${core}/include/guesswork/*.h)
foreach(header IN LISTS headers)
    file(CONFIGURE OUTPUT ${header}.cpp CONTENT "#include <${header}>\n")
    target_sources(guesswork_public_use PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${header}.cpp)
endforeach()

# Builds and runs the example as a project of its own, with Qt out of reach.
function(add_example_test name)
    add_test(NAME ${name} COMMAND ${CMAKE_CTEST_COMMAND}
        --build-and-test ${core}/example ${CMAKE_CURRENT_BINARY_DIR}/${name}
        --build-generator ${CMAKE_GENERATOR} --build-noclean
        --build-options -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
            -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
            "-DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}" ${ARGN}
        --test-command thirds)
    # The n numbers need t(n) = n + t(⌊n/3⌋) + t(n − 1 − ⌊n/3⌋) guesses in all, and t(100) = 611.
    set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION
        "thirds: mean 6\\.11, worst 10\nbinary: mean 5\\.8, worst 7\n")
endfunction()

add_example_test(install_fetch_content -DGUESSWORK_GIT_URL=${PROJECT_SOURCE_DIR}
    -DFETCHCONTENT_SOURCE_DIR_GUESSWORK=${PROJECT_SOURCE_DIR} -DBoost_DIR=${Boost_DIR})

if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

if(CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME install_run_script
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run_script.sh ${PROJECT_SOURCE_DIR}/run)
endif()

include(GNUInstallDirs)
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
function(add_install_fixture component)
    string(TOLOWER install_${component} name)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR}
        --config $<CONFIG> --prefix ${prefix} --component ${component})
    set_tests_properties(${name} PROPERTIES FIXTURES_SETUP ${component}
        ENVIRONMENT_MODIFICATION DESTDIR=unset:)
endfunction()

add_install_fixture(Library)
# The same flags, since a library built with sanitizers links only with them.
add_example_test(install_find_package -DCMAKE_PREFIX_PATH=${prefix}
    -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}")
set_tests_properties(install_find_package PROPERTIES FIXTURES_REQUIRED Library)

if(GUESSWORK_APP)
    add_install_fixture(Program)
    add_test(NAME install_man_page COMMAND ${CMAKE_COMMAND}
        -DPROGRAM=${prefix}/${CMAKE_INSTALL_BINDIR}/guesswork
        -DPAGE=${prefix}/${CMAKE_INSTALL_MANDIR}/man1/guesswork.1
        -P ${CMAKE_CURRENT_SOURCE_DIR}/man_page.cmake)
    set_tests_properties(install_man_page PROPERTIES FIXTURES_REQUIRED Program)
endif()
