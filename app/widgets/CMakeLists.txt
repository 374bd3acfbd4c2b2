add_layer(LINKS guesswork_base Qt6::Widgets)
target_link_libraries(guesswork_widgets PRIVATE Qt6::Charts Qt6::Svg)
target_precompile_headers(guesswork_widgets PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QDialog>
    <QJsonArray> <QJsonObject> <QLabel> <QLineEdit> <QMenu> <QMouseEvent> <QPainter> <QPushButton>
    <QRegularExpression> <QTimer> <QUndoStack> <QVariantAnimation>
    <algorithm> <any> <cmath> <deque> <map> <set> <span> <stop_token>)
