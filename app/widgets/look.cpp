#include "widgets/look.h"

#include <QFontDatabase>
#include <QTextLayout>
#include <QWidget>

#include <algorithm>

namespace guesswork {

Look::Look(const Options& options) : options_{.em = 0} {
    setOptions(options);
}

void Look::setOptions(const Options& options) {
    if (options == options_)
        return;
    options_ = options;
    fonts_.clear();
    shapes_.clear();
    colors_ = colorsOf(options.theme);
    const QString chinese = options.language == u"zh_TW" ? QStringLiteral("Noto Sans CJK TC")
                                                         : QStringLiteral("Noto Sans CJK SC");
    QStringList fallbacks{chinese};
    // The browser's package has the characters that only users type in a family of their own.
    if (const QString extra = chinese + " Extra"; QFontDatabase::hasFamily(extra))
        fallbacks << extra;
    sans_.setFamilies(QStringList{"Inter", "DejaVu Sans"} + fallbacks);
    mono_.setFamilies(QStringList{"DejaVu Sans Mono"} + fallbacks);
    mono_.setStyleHint(QFont::Monospace);
    // Unhinted widths stay true when a picture is scaled for export.
    for (QFont* font : {&sans_, &mono_}) {
        font->setHintingPreference(QFont::PreferVerticalHinting);
        font->setStyleStrategy(QFont::NoSubpixelAntialias);
    }
    emit changed();
}

const QFont& Look::font(double pixels, QFont::Weight weight, bool mono) const {
    const int size = std::max(1, qRound(pixels));
    const auto [entry, isNew] = fonts_.try_emplace({size, weight, mono}, mono ? mono_ : sans_);
    if (isNew) {
        entry->second.setPixelSize(size);
        entry->second.setWeight(weight);
    }
    return entry->second;
}

const Look::ShapedText& Look::shape(const QString& text, const QFont& font) const {
    if (const ShapedText* known = shapes_.object({&font, text}))
        return *known;
    QTextLayout layout(text, font);
    QTextOption option;
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    auto* shaped = new ShapedText{line.naturalTextWidth(), line.glyphRuns(), line.ascent()};
    shapes_.insert({&font, text}, shaped);
    return *shaped;
}

void Look::dress(QWidget& window) const {
    window.setPalette(palette());
    window.setStyleSheet(styleSheet());
}

QPalette Look::palette() const {
    QPalette palette(colors_.ink, colors_.card, colors_.card, colors_.border, colors_.grey,
                     colors_.ink, colors_.onStrong, colors_.card, colors_.window);
    palette.setColor(QPalette::Highlight, colors_.blue);
    palette.setColor(QPalette::HighlightedText, colors_.onStrong);
    palette.setColor(QPalette::PlaceholderText, colors_.muted);
    palette.setColor(QPalette::AlternateBase, colors_.window);
    palette.setColor(QPalette::Link, colors_.blue);
    return palette;
}

QString Look::styleSheet() const {
    QString sheet = QStringLiteral(R"(
        * { font-family: @families; font-size: @text; color: @ink; }
        QDialog { background: @window; }
        QPushButton, guesswork--Choice, QLineEdit {
            background: @card; border: 1px solid @border; border-radius: @radius;
            padding: 0 @pad; min-height: @control; max-height: @control; }
        guesswork--Choice { padding-right: @arrow; combobox-popup: 0; }
        guesswork--Choice::drop-down { border: none; width: 0; }
        QLineEdit { padding: 0 @radius; selection-background-color: @blue; selection-color: @onStrong; }
        QPushButton[flat="true"] { border-color: @card; }
        QPushButton:hover, guesswork--Choice:hover { border-color: @blue; }
        QPushButton:pressed { background: @paleBlue; }
        QPushButton:checked, QPushButton[strong="true"] {
            background: @blue; border-color: @blue; color: @onStrong; }
        QPushButton:disabled { background: @card; border-color: @border; color: @grey; }
        QPushButton::menu-indicator { width: 0; }
        QPushButton[scale="small"], guesswork--Choice[scale="small"], QLineEdit[scale="small"] {
            font-size: @small; min-height: @tool; max-height: @tool; }
        QPushButton[scale="small"] { padding: 0 @radius; }
        QPushButton[flat="true"] { font-size: @text; padding: 0 @pad; }
        QPushButton[scale="large"], QLineEdit[scale="large"] {
            font-size: @large; font-weight: 600; min-height: @tall; max-height: @tall; }
        QPushButton:focus, guesswork--Choice:focus, QLineEdit:focus, QPlainTextEdit:focus,
        QAbstractItemView:focus, QTextBrowser:focus { border: 2px solid @orange; outline: none; }
        QPushButton:checked:focus, QPushButton[strong="true"]:focus { background: @orange; border-color: @ink; }
        QLineEdit[wrong="true"] { border: 2px solid @red; background: @paleRed; }
        QLabel[caption="true"] { font-size: @caption; color: @muted; }
        QLabel[wrong="true"] { color: @red; }
        QLabel#notice { background: @paleRed; border: 2px solid @red; border-radius: @radius;
            padding: @radius @pad; font-size: @body; }
        QLabel#notice[good="true"] { background: @paleBlue; border-color: @blue; }
        QMenu, QAbstractItemView, QPlainTextEdit, QTextBrowser, QToolTip, QHeaderView::section {
            background: @card; border: 1px solid @border;
            selection-background-color: @blue; selection-color: @onStrong; }
        QMenu::item { padding: @radius @arrow; }
        QMenu::item:selected { background: @blue; color: @onStrong; }
        QMenu::item:disabled { color: @grey; }
        QSlider::groove { height: 4px; background: @grey; border-radius: 2px; }
        QSlider::handle { width: 14px; margin: -5px 0; border-radius: 7px; background: @blue; }
        QSlider::handle:focus { background: @orange; }
        QProgressBar { border: none; background: @paleBlue; max-height: @radius; }
        QProgressBar::chunk { background: @blue; }
    )");
    sheet.replace(QStringLiteral("@families"), u'"' + sans_.families().join(u"\", \"") + u'"');
    const std::pair<const char*, double> sizes[] = {
        {"@text", 0.93},   {"@small", 0.85}, {"@large", 1.2}, {"@caption", 0.8},
        {"@body", 1.05},   {"@radius", 0.4}, {"@pad", 0.65},  {"@arrow", 1.5},
        {"@control", 1.9}, {"@tool", 1.5},   {"@tall", 2.7}};
    for (const auto& [name, ems] : sizes)
        sheet.replace(QLatin1String(name), QString::number(px(ems)) + QStringLiteral("px"));
    const std::pair<const char*, QColor> colors[] = {
        {"@ink", colors_.ink},           {"@window", colors_.window},
        {"@card", colors_.card},         {"@border", colors_.border},
        {"@blue", colors_.blue},         {"@grey", colors_.grey},
        {"@orange", colors_.orange},     {"@paleBlue", colors_.paleBlue},
        {"@red", colors_.red},           {"@muted", colors_.muted},
        {"@onStrong", colors_.onStrong}, {"@paleRed", colors_.paleRed}};
    for (const auto& [name, color] : colors)
        sheet.replace(QLatin1String(name), color.name());
    return sheet;
}

int Look::emFor(QSize size, double scale) {
    const double fit = std::min(size.width() / 1280.0, size.height() / 720.0);
    // A very low window, as on a screen at 200%, has no room for the usual least size.
    const double least = std::clamp(size.height() / 44.0, 11.0, 13.0);
    return qRound(std::max(least, 15 * fit) * scale);
}

} // namespace guesswork
