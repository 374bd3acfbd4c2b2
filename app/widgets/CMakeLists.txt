add_layer(LINKS guesswork_base Qt6::Widgets)
target_link_libraries(guesswork_widgets PRIVATE Qt6::Charts Qt6::Svg)
