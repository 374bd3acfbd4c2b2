# The two programs for Windows, all that they need beside them, and the target `package`.
enable_language(RC)
set(GUESSWORK_SHARE /usr/share CACHE PATH
    "For the Windows packages: a folder with fonts and licence texts, laid out as on Debian")

# Windows settles when a program is linked whether it has a console. A prompt prefers a .com to an
# .exe of the same name and waits for it, so the same program is linked once in each way.
add_executable(guesswork_console ${PROJECT_SOURCE_DIR}/app/main.cpp)
get_target_property(layers guesswork LINK_LIBRARIES)
target_link_libraries(guesswork_console PRIVATE ${layers})
set_target_properties(guesswork_console PROPERTIES
    OUTPUT_NAME guesswork SUFFIX .com RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_target_properties(guesswork PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)

configure_file(guesswork.rc.in guesswork.rc @ONLY)
add_library(guesswork_details OBJECT ${CMAKE_CURRENT_BINARY_DIR}/guesswork.rc)
foreach(program guesswork guesswork_console)
    target_link_libraries(${program} PRIVATE guesswork_details)
    # As much stack as on Linux, for every thread.
    target_link_options(${program} PRIVATE LINKER:--stack,8388608)
endforeach()

install(TARGETS guesswork guesswork_console DESTINATION . COMPONENT Program)
install(FILES qt.conf NOTICES.txt DESTINATION . COMPONENT Program)

# Qt Charts needs OpenGL only in a kit that has it.
find_package(Qt6 REQUIRED COMPONENTS HttpServer WebSockets OPTIONAL_COMPONENTS Concurrent)
foreach(module Core Gui Widgets Svg Network Concurrent WebSockets HttpServer Charts OpenGL OpenGLWidgets)
    if(TARGET Qt6::${module})
        install(FILES $<TARGET_FILE:Qt6::${module}> DESTINATION . COMPONENT Program)
    endif()
endforeach()
foreach(plugin platforms/qwindows platforms/qoffscreen iconengines/qsvgicon imageformats/qsvg
        imageformats/qjpeg)
    cmake_path(GET plugin PARENT_PATH kind)
    install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/${plugin}.dll
        DESTINATION plugins/${kind} COMPONENT Program)
endforeach()

# Installs the file NAME from the first of the further folders that has it.
function(carry name destination)
    find_file(path ${name} PATHS ${ARGN} NO_CACHE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(path)
        install(FILES ${path} DESTINATION ${destination} COMPONENT Program)
    else()
        install(CODE "message(FATAL_ERROR [[${name} is in none of: ${ARGN}]])" COMPONENT Program)
    endif()
endfunction()

cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
foreach(runtime libstdc++-6 libgcc_s_seh-1 libwinpthread-1)
    carry(${runtime}.dll . ${compiler_folder} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
endforeach()
foreach(language zh_CN zh_TW)
    carry(qtbase_${language}.qm translations
        ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} ${GUESSWORK_SHARE}/qt6/translations)
endforeach()
foreach(font Inter-Regular.otf Inter-Italic.otf Inter-Medium.otf Inter-SemiBold.otf Inter-Bold.otf
        DejaVuSans.ttf DejaVuSans-Bold.ttf DejaVuSansMono.ttf DejaVuSansMono-Bold.ttf
        NotoSansCJK-Regular.ttc NotoSansCJK-Bold.ttc)
    carry(${font} fonts ${GUESSWORK_SHARE}/fonts/opentype/inter
        ${GUESSWORK_SHARE}/fonts/truetype/dejavu ${GUESSWORK_SHARE}/fonts/opentype/noto)
endforeach()

# Each row names a notice, and the Debian package whose copyright file gives it.
foreach(row qt-base=libqt6core6* qt-svg=libqt6svg6 qt-charts=libqt6charts6
        qt-websockets=libqt6websockets6 qt-httpserver=libqt6httpserver6
        qrcodegen=libqrcodegencpp-dev freetype=libfreetype6
        harfbuzz=libharfbuzz0b libpng=libpng16-16* pcre2=libpcre2-16-0 md4c=libmd4c0 blake2=libb2-1
        double-conversion=libdouble-conversion3 libcsv=libcsv3 libzip=libzip-dev zlib=zlib1g
        libxlsxwriter=libxlsxwriter-dev boost=libboost1.*-dev gcc=gcc-mingw-w64-base
        mingw-w64=mingw-w64-common inter=fonts-inter dejavu=fonts-dejavu-core noto=fonts-noto-cjk)
    string(REGEX MATCH "(.*)=(.*)" row ${row})
    set(notice ${GUESSWORK_SHARE}/doc/${CMAKE_MATCH_2}/copyright)
    file(GLOB found ${notice})
    list(APPEND found ${notice})
    list(GET found 0 notice)
    install(FILES ${notice} RENAME ${CMAKE_MATCH_1}.txt DESTINATION notices COMPONENT Program)
endforeach()
install(FILES ../copyright RENAME guesswork.txt DESTINATION notices COMPONENT Program)
foreach(licence Apache-2.0 CC0-1.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-2.0)
    install(FILES ${GUESSWORK_SHARE}/common-licenses/${licence} RENAME ${licence}.txt
        DESTINATION notices/licences COMPONENT Program)
endforeach()

add_custom_target(package
    COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DVERSION=${PROJECT_VERSION}
        -DSTRIP=${CMAKE_STRIP} -P ${CMAKE_CURRENT_SOURCE_DIR}/package.cmake
    VERBATIM USES_TERMINAL)
add_dependencies(package guesswork guesswork_console)
