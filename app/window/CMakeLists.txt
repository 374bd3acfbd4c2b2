add_layer(LINKS guesswork_programs HEADERS_OF guesswork_panels SOURCES
    actions bar exporter file_dialogs file_transfer game_book handout help_window host launch
    lesson_desk lesson_handouts lesson_recovery main_window move_bar picks_box picks_dialog
    picks_dialog_layout picks_reading picks_rows question render screen setup_bar setup_bar_odds
    slides stage stage_named stage_programs stills timeline transport_bar upload
    homework/homework_maker homework/marks_dialog homework/marks_rows homework/panel_pictures
    lessons/choice_card lessons/lesson_bar lessons/lesson_editor lessons/lesson_words
    lessons/notes_window lessons/question_form lessons/scene_texts lessons/staging_menus
    page/controls page/in_page page/links page/typing page/window_manager
    paper/lesson_paper paper/paper paper/sheet_head paper/sheet_setup paper/sheet_tasks
    paper/worksheet
    programs/cases_panel programs/class_panel programs/code_dialog programs/code_panel
    programs/looks_panel programs/program_bar programs/program_files programs/program_panel
    programs/run_bar programs/run_tree_drawing programs/run_tree_panel programs/task_dialog)
