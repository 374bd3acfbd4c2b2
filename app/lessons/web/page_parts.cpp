#include "lessons/web/page_parts.h"

#include "base/files.h"

#include <QRegularExpression>

namespace guesswork {

QString colorRule(Theme theme) {
    const Colors colors = colorsOf(theme);
    const std::pair<QString, QColor> named[] = {
        {"window", colors.window},      {"card", colors.card},
        {"border", colors.border},      {"ink", colors.ink},
        {"muted", colors.muted},        {"on-strong", colors.onStrong},
        {"blue", colors.blue},          {"pale-blue", colors.paleBlue},
        {"orange", colors.orange},      {"grey", colors.grey},
        {"pale-grey", colors.paleGrey}, {"red", colors.red},
        {"pale-red", colors.paleRed},   {"pale-orange", colors.paleOrange}};
    QString rule = theme == Theme::Dark ? "color-scheme: dark;" : "color-scheme: only light;";
    for (const auto& [name, color] : named)
        rule += QStringLiteral(" --%1: %2;").arg(name, color.name());
    return ":root { " + rule + " }\n";
}

QString joinedModules(const QStringList& paths) {
    static const QRegularExpression moduleSyntax(QStringLiteral("(?m)^(import .*|export )"));
    QString all;
    for (const QString& path : paths)
        all += QString::fromUtf8(readFile(path));
    return all.remove(moduleSyntax);
}

} // namespace guesswork
