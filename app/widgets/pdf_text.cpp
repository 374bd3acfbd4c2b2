#include "widgets/pdf_text.h"

#include <QFontDatabase>
#include <QHash>
#include <QRawFont>
#include <QRegularExpression>

#include <optional>

namespace guesswork {
namespace {

/// "NotoSansCJKsc-Bold" belongs to "Noto Sans CJK SC".
QString familyOf(const QString& postScriptName) {
    QString best;
    for (const QString& family : QFontDatabase::families())
        if (family.size() > best.size() &&
            postScriptName.startsWith(QString(family).remove(u' '), Qt::CaseInsensitive))
            best = family;
    return best;
}

/// Asks the font, since Unicode's normal forms leave out radicals such as those of 长 and 页.
class TypedCharacters {
public:
    explicit TypedCharacters(const QString& family) : font_(QRawFont::fromFont(QFont(family))) {
        // The ideographs, and the full-width punctuation.
        for (const auto& [first, last] : {std::pair{0x4E00, 0x9FFF}, {0xFF01, 0xFF5E}})
            for (int code = first; code <= last; ++code)
                if (const quint32 glyph = glyphOf(code))
                    codeByGlyph_.insert(glyph, code);
    }

    /// The character that people type for the glyph of this one.
    int twinOf(int code) const { return codeByGlyph_.value(glyphOf(code), code); }

private:
    quint32 glyphOf(int code) const { return font_.glyphIndexesForString(QChar(code)).value(0); }

    QRawFont font_;
    QHash<quint32, int> codeByGlyph_;
};

} // namespace

QByteArray withSearchableText(QByteArray pdf) {
    // Qt writes each font's ToUnicode map uncompressed, just before the font's name.
    static const QRegularExpression fontMap(
        QStringLiteral(R"(beginbfrange\n([^e]*)endbfrange[^%]*?/BaseFont /(?:[A-Z]{6}\+)?(\S+))"));
    // A radical or Chinese sign, in a list or as a single glyph's; not the start of a run of
    // glyphs.
    static const QRegularExpression suspect(
        QStringLiteral(R"((?:(<\w{4}> )\1<|<(?=[^\n\[]*\]))(?<code>2[EF]\w\w|30\w\w)>)"));

    for (const auto& map : fontMap.globalMatch(QString::fromLatin1(pdf))) {
        std::optional<TypedCharacters> typed;
        for (const auto& entry : suspect.globalMatch(map.captured(1))) {
            if (!typed)
                typed.emplace(familyOf(map.captured(2)));
            const int twin = typed->twinOf(entry.captured(u"code").toInt(nullptr, 16));
            // Four digits replace four, so the file's table of offsets stays true.
            pdf.replace(map.capturedStart(1) + entry.capturedStart(u"code"), 4,
                        QByteArray::number(twin, 16).toUpper());
        }
    }
    return pdf;
}

} // namespace guesswork
