add_layer(LINKS guesswork_lessons guesswork_picks HEADERS_OF guesswork_panels)

if(NOT EMSCRIPTEN)
    find_package(Qt6 6.4 REQUIRED COMPONENTS HttpServer WebSockets)
    find_path(QRCODEGEN_INCLUDE_DIR qrcodegen.hpp PATH_SUFFIXES qrcodegen REQUIRED)
    # The second name is vcpkg's.
    find_library(QRCODEGEN_LIBRARY NAMES qrcodegencpp nayuki-qr-code-generator REQUIRED)
    target_include_directories(guesswork_live SYSTEM PRIVATE ${QRCODEGEN_INCLUDE_DIR})
    target_link_libraries(guesswork_live PRIVATE Qt6::HttpServer Qt6::WebSockets ${QRCODEGEN_LIBRARY})
endif()
