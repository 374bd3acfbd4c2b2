add_layer(LINKS guesswork_game HEADERS_OF guesswork_base)
