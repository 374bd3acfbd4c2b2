add_layer(LINKS Guesswork::core Qt6::Core SOURCES
    failure format job json_field json_slips json_text language line_breaks names numeral sentence
    typed web_page)
# Of the core's private headers, the shell sees only those that belong to no game.
expose_folder(guesswork_base ${PROJECT_SOURCE_DIR}/core/src/shared)
target_precompile_headers(guesswork_base PRIVATE <QCoreApplication> <QJsonObject> <QMap> <QTimer>
    <algorithm> <cmath> <map> <memory> <set> <stop_token>)
include(${PROJECT_SOURCE_DIR}/resources/embed.cmake)
