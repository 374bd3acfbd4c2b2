find_path(XLSXWRITER_INCLUDE_DIR xlsxwriter.h REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)

add_layer(LINKS guesswork_command HEADERS_OF guesswork_panels)
target_include_directories(guesswork_feature SYSTEM PRIVATE ${XLSXWRITER_INCLUDE_DIR})
target_link_libraries(guesswork_feature PRIVATE ${XLSXWRITER_LIBRARY})
if(GUESSWORK_LIBRARIES)
    # A static library does not bring along the libraries that it needs.
    find_library(MINIZIP_LIBRARY NAMES minizip minizips NAMES_PER_DIR REQUIRED)
    target_link_libraries(guesswork_feature PRIVATE ${MINIZIP_LIBRARY} ${Z_LIBRARY})
endif()
