add_layer(LINKS guesswork_model guesswork_widgets SOURCES
    board board_panel cells entropy_panel entropy_plots growth_panel growth_plot histogram_panel
    histogram_plot histogram_table panel review_panel review_words row_scales rule_panel tool_strip
    tree_camera tree_footer tree_heading tree_painter tree_panel tree_rows)
target_precompile_headers(guesswork_panels PRIVATE <QApplication> <QComboBox> <QJsonValue>
    <QLineEdit> <QPainter> <QPushButton> <QTimer> <algorithm> <cmath> <map> <set> <stop_token>)
