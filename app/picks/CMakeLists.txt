find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

add_layer(LINKS guesswork_feature HEADERS_OF guesswork_panels)
target_include_directories(guesswork_picks SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(guesswork_picks PRIVATE ${CSV_LIBRARY} guesswork_zip)
