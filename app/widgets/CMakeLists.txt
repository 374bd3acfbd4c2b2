add_layer(LINKS guesswork_base Qt6::Widgets SOURCES
    canvas controls crowd curtain flow_layout look look_style menus notice passage sentence_view
    sizes spoken theme ticks wrapped_text
    charts/chart_view charts/chart_view_painting charts/motif charts/plot)
target_link_libraries(guesswork_widgets PRIVATE Qt6::Charts)
target_precompile_headers(guesswork_widgets PRIVATE <QPainter> <QWidget> <algorithm> <cmath> <map>)
