add_layer(LINKS guesswork_panels HEADERS_OF guesswork_panels SOURCES
    catalogue exercises
    code/code_exercise code/code_game code/code_notation code/code_strategies code/code_words
    code/evolution_view code/peg_board code/pegs code/propagation_view code/search_panel
    liar/liar_exercise liar/liar_game liar/liar_words liar/lie_options liar/question_row
    liar/staircase
    list/list_axis list/list_board list/list_exercise list/list_game list/list_notation
    list/list_rule list/list_strategies list/list_words list/search_code list/sorted_list
    noisy/noisy_game noisy/noisy_words noisy/posterior_board
    number/cell_rows number/interval_table number/number_exercise number/number_game
    number/number_line number/number_strategies number/number_words number/odds_strip
    number/search_table number/table_order number/table_painter number/table_panel
    pay/cost_measure pay/cost_table_panel pay/pay_game
    twenty/checks_panel twenty/codes twenty/item_board twenty/item_cards twenty/letters
    twenty/merge_forest twenty/merges_panel twenty/twenty_exercise twenty/twenty_game
    twenty/twenty_notation twenty/twenty_strategies twenty/twenty_words)
target_link_libraries(guesswork_games PRIVATE guesswork_core_internals)
