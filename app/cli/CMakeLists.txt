add_layer(LINKS guesswork_window HEADERS_OF guesswork_panels SOURCES
    analysis_report call catalogue check_report command_line console entropy_report handout_request
    help host lesson_argument marks_report odds_options picture_request play_report played_game
    report_parts reports setup_options simulation_report text_table tree_report window_requests)
target_compile_definitions(guesswork_cli PRIVATE GUESSWORK_VERSION="${PROJECT_VERSION}")
