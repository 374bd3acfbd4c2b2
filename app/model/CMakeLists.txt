add_layer(LINKS guesswork_game HEADERS_OF guesswork_base SOURCES
    answer_key classroom conductor engine figures frame growth insight lesson_player
    lesson_player_edits line narration played quantities quiz_round race_text repeat_runner replay
    rule_text run_tree scene_edits store terms tree_builder tree_editor tree_fans tree_layout
    tree_picture undoable_edit working_steps)
