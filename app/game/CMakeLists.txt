add_layer(LINKS guesswork_base Qt6::Gui HEADERS_OF guesswork_base)
