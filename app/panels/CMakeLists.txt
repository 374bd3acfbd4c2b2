add_layer(LINKS guesswork_model guesswork_widgets)
# Every folder from here on shares this header.
target_precompile_headers(guesswork_panels PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QDialog>
    <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QLabel> <QLineEdit> <QMenu> <QMouseEvent>
    <QPainter> <QPushButton> <QRegularExpression> <QSet> <QTimer>
    <algorithm> <cmath> <numeric> <panels/panel.h>)
