find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)

add_layer(LINKS guesswork_games HEADERS_OF guesswork_panels SOURCES
    data_export encoding files judgement_json lesson_file lesson_names link pdf_text picture_file
    recovery_copy scene_json scene_reading scene_writing settings sheet sheet_cells sheet_columns
    sheet_labels sheet_lines sheet_summaries sheet_tally sheet_words sheet_xlsx shelf
    stored_settings teaching_json theme_names tree_listing watch_json
    homework/game_table homework/guess_list homework/marks homework/marks_text homework/page
    homework/question_table homework/result homework/result_code)
target_include_directories(guesswork_io SYSTEM PRIVATE ${CSV_INCLUDE_DIR} ${ZIP_INCLUDE_DIR})
target_link_libraries(guesswork_io PRIVATE Qt6::Svg ${CSV_LIBRARY} ${ZIP_LIBRARY})
if(GUESSWORK_LIBRARIES)
    find_library(Z_LIBRARY NAMES z zlib zs zlibstatic NAMES_PER_DIR REQUIRED)
    target_link_libraries(guesswork_io PRIVATE ${Z_LIBRARY})
    target_compile_definitions(guesswork_io PRIVATE ZIP_STATIC=)
endif()
