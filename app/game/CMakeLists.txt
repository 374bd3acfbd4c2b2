add_layer(LINKS guesswork_base Qt6::Gui HEADERS_OF guesswork_base SOURCES
    complaint exercise game_option game_ui items judgement notation own_panel panel_id program_rival
    quiz scene scores staging strategy_info study watch words)
