# Builds the lessons, the help, the icon, the tracer and the translations into the program.
set(resources ${CMAKE_CURRENT_LIST_DIR})
file(GLOB embedded CONFIGURE_DEPENDS
    ${resources}/lessons/*.guesswork ${resources}/manual/*/*.md ${resources}/icons/*.svg
    ${resources}/tracer/*.py ${resources}/drivers/*/* ${resources}/homework/* ${resources}/live/*)
qt_add_resources(guesswork_base content PREFIX / BASE ${resources} FILES ${embedded})

file(GLOB translations CONFIGURE_DEPENDS ${resources}/i18n/*.ts)
foreach(source IN LISTS translations)
    cmake_path(GET source STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${source}
        COMMAND Qt6::lrelease -silent ${source} -qm ${compiled})
    list(APPEND compiled_translations ${compiled})
endforeach()
qt_add_resources(guesswork_base translations
    PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})
