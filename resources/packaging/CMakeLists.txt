# What `cmake --install` and `cpack` deliver: the components Library and Program.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Guesswork)
# Any later release serves a program that was written against an earlier one.
write_basic_package_version_file(GuessworkConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS guesswork_core EXPORT GuessworkTargets COMPONENT Library
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/include/ TYPE INCLUDE COMPONENT Library)
install(EXPORT GuessworkTargets NAMESPACE Guesswork:: DESTINATION ${package_dir} COMPONENT Library)
install(FILES GuessworkConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/GuessworkConfigVersion.cmake
    DESTINATION ${package_dir} COMPONENT Library)

if(NOT GUESSWORK_APP)
    return()
elseif(WIN32)
    add_subdirectory(windows)
    return()
endif()

set(id io.github.guesswork.Guesswork)
set(data ${CMAKE_INSTALL_DATADIR})
# A Qt outside the system's folders must still be found after installing.
set_target_properties(guesswork PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
configure_file(guesswork.1.in guesswork.1 @ONLY)
install(TARGETS guesswork COMPONENT Program)
install(FILES ../icons/guesswork.svg RENAME ${id}.svg
    DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT Program)
install(FILES ${id}.desktop DESTINATION ${data}/applications COMPONENT Program)
install(FILES ${id}.metainfo.xml DESTINATION ${data}/metainfo COMPONENT Program)
install(FILES ${id}.xml DESTINATION ${data}/mime/packages COMPONENT Program)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/guesswork.1
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT Program)
install(FILES copyright DESTINATION ${data}/doc/guesswork COMPONENT Program)

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_NAME guesswork)
set(CPACK_PACKAGE_FILE_NAME
    guesswork-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_VENDOR "The Guesswork project")
# Debian requires an address. The project has none, so this one is in the reserved domain.
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <guesswork@example.org>"
    CACHE STRING "Who answers for the packages, as Name <address>")
set(CPACK_PACKAGE_DESCRIPTION
    "Steps a strategy through a guessing game, with its decision tree, the entropy
of each guess and the scores of repeated games. The C++ library of the games
and strategies comes with it.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-inter, fonts-dejavu-core, fonts-noto-cjk")
# Debian 12 has the SVG plugin in Qt's library; from Debian 13 on it is a package of its own.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "qt6-wayland, qt6-svg-plugins | libqt6svg6 (<< 6.5), python3, bubblewrap")
# For students' programs in Java, C, C++ and JavaScript.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, g++, nodejs")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian_docs.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
