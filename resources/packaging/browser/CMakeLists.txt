# The program for a browser, and the target package, which makes the folder `site`.
find_program(FONT_PYTHON python3 HINTS /usr/bin REQUIRED NO_CMAKE_FIND_ROOT_PATH
    DOC "A Python that has fontTools")
set(GUESSWORK_FONTS /usr/share/fonts CACHE PATH
    "A folder with Inter, DejaVu Sans Mono and Noto Sans CJK, at any depth")
find_path(QT_TRANSLATIONS qtbase_zh_CN.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
    HINTS ${QT6_INSTALL_PREFIX} ${QT_HOST_PATH} PATH_SUFFIXES translations share/qt6/translations)

# Qt gives a page its link options only if its own command has made the target.
qt_add_executable(guesswork ${PROJECT_SOURCE_DIR}/app/main_browser.cpp)
target_link_libraries(guesswork PRIVATE guesswork_window guesswork_features)
set_target_properties(guesswork PROPERTIES
    QT_WASM_EXTRA_EXPORTED_METHODS JSEvents,specialHTMLTargets
    QT_WASM_INITIAL_MEMORY 128MB
    QT_WASM_PTHREAD_POOL_SIZE 6)
qt_import_plugins(guesswork INCLUDE Qt6::QWasmIntegrationPlugin
    INCLUDE_BY_TYPE imageformats Qt6::QSvgPlugin Qt6::QJpegPlugin)
qt_add_resources(guesswork qt_paths PREFIX /qt/etc FILES qt.conf)
qt_add_resources(guesswork qt_translations PREFIX /qt/translations BASE ${QT_TRANSLATIONS}
    FILES ${QT_TRANSLATIONS}/qtbase_zh_CN.qm ${QT_TRANSLATIONS}/qtbase_zh_TW.qm)
# Given as libraries, these come after the kit's own options, and so prevail.
target_link_libraries(guesswork PRIVATE
    -sDISABLE_EXCEPTION_CATCHING=0 -sEXPORT_NAME=createGuesswork -sENVIRONMENT=web,worker
    # Past the most, an allocation throws and the window says so. Tablets refuse much more.
    -sALLOW_MEMORY_GROWTH -Wno-pthreads-mem-growth -sMAXIMUM_MEMORY=1GB
    # Threads beyond the pool start as they are needed, since the page waits for none.
    -sPTHREAD_POOL_SIZE_STRICT=0)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB texts CONFIGURE_DEPENDS
    ${resources}/i18n/*.ts ${resources}/lessons/* ${resources}/manual/*/*.md)
set(fonts ${CMAKE_CURRENT_BINARY_DIR}/fonts)
add_custom_command(OUTPUT ${fonts}.stamp DEPENDS fonts.py ${texts} VERBATIM
    COMMAND ${FONT_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/fonts.py ${GUESSWORK_FONTS} ${fonts} ${texts}
    COMMAND ${CMAKE_COMMAND} -E touch ${fonts}.stamp
    COMMENT "Cutting the fonts down")

add_custom_target(package DEPENDS ${fonts}.stamp VERBATIM
    COMMAND ${FONT_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/package.py
        --script $<TARGET_FILE:guesswork> --fonts ${fonts} --emscripten ${EMSCRIPTEN_ROOT_PATH}
        --qt-version ${Qt6_VERSION} --site ${PROJECT_BINARY_DIR}/site
        --zip ${PROJECT_BINARY_DIR}/guesswork-${PROJECT_VERSION}-browser.zip)
