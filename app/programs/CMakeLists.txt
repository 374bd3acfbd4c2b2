add_layer(LINKS guesswork_feature HEADERS_OF guesswork_panels)
target_link_libraries(guesswork_programs PRIVATE guesswork_zip)

if(WIN32)
    target_link_libraries(guesswork_programs PRIVATE ntdll)
elseif(NOT EMSCRIPTEN)
    find_library(SECCOMP_LIBRARY seccomp REQUIRED)
    target_link_libraries(guesswork_programs PRIVATE ${SECCOMP_LIBRARY})
endif()
