add_layer(LINKS Guesswork::core Qt6::Core)
# Of the core's private headers, the shell sees only those that belong to no game.
expose_folder(guesswork_base ${PROJECT_SOURCE_DIR}/core/src/shared)
target_precompile_headers(guesswork_base PRIVATE <QCoreApplication> <QJsonArray> <QJsonObject> <QMap>
    <QRegularExpression> <QTimer> <algorithm> <cmath> <map> <memory> <set> <stop_token>)
include(${PROJECT_SOURCE_DIR}/resources/embed.cmake)
