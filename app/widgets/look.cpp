#include "widgets/look.h"

#include <QFontDatabase>
#include <QTextLayout>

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

int Look::emFor(QSize size, double scale) {
    const double fit = std::min(size.width() / 1280.0, size.height() / 720.0);
    // A very low window, as on a screen at 200%, has no room for the usual least size.
    const double least = std::clamp(size.height() / 44.0, 11.0, 13.0);
    return qRound(std::max(least, 15 * fit) * scale);
}

} // namespace guesswork
