#include "widgets/picture_file.h"

#include "base/failure.h"
#include "widgets/pdf_text.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace guesswork {
namespace {

constexpr int screenDpi = 96;

/// Qt names only this computer's families, which the reader's may lack. Users' text is safe
/// from the patterns, since its quotation marks are escaped.
QString withFallbackFonts(QString svg, const QString& language) {
    static const QRegularExpression mono(
        QStringLiteral(R"re(font-family="([^"',]*Mono)(?:,[^"]*)?")re"));
    static const QRegularExpression sans(
        QStringLiteral(R"re(font-family="([^"',]*)(?:,[^"]*)?")re"));
    // Those of Linux, macOS and Windows.
    const QString chinese =
        language == u"zh_TW"
            ? QStringLiteral("'Noto Sans CJK TC', 'PingFang TC', 'Microsoft JhengHei'")
            : QStringLiteral("'Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei'");
    const QString list = QStringLiteral(R"(font-family="'\1', %1, %2, %3")");
    return svg.replace(mono, list.arg(u"Menlo, Consolas", chinese, u"monospace"))
        .replace(sans, list.arg(u"Arial, 'DejaVu Sans'", chinese, u"sans-serif"));
}

/// Qt writes any character into the file, but XML forbids most control characters.
QString withoutForbiddenCharacters(QString svg) {
    return svg.removeIf([](QChar sign) {
        return (sign < u' ' && !QStringView(u"\t\n\r").contains(sign)) || sign >= u'\uFFFE';
    });
}

} // namespace

QImage imageOf(QSize size, double density, const Drawing& drawing) {
    QImage image(size * density, QImage::Format_RGB32);
    if (image.isNull())
        refuseCall(QCoreApplication::translate(
            "Pictures", "There is not enough memory for a picture of that size."));
    image.setDevicePixelRatio(density);
    QPainter painter(&image);
    drawing(painter);
    painter.end();
    return image;
}

QByteArray svgOf(QSize size, const Drawing& drawing, const QString& language) {
    QBuffer bytes;
    QSvgGenerator svg;
    svg.setOutputDevice(&bytes);
    svg.setResolution(screenDpi);
    svg.setSize(size);
    svg.setViewBox(QRect({}, size));
    svg.setTitle(QStringLiteral("Guesswork"));
    svg.setDescription({});
    QPainter painter(&svg);
    drawing(painter);
    painter.end();
    const QString text = withoutForbiddenCharacters(QString::fromUtf8(bytes.data()));
    return withFallbackFonts(text, language).toUtf8();
}

QByteArray pictureBytes(const QString& name, QSize size, double density, const Drawing& drawing,
                        const QString& language) {
    const QString ending = QFileInfo(name).suffix().toLower();
    if (ending == u"svg")
        return svgOf(size, drawing, language);
    if (ending == u"pdf") {
        PdfBook book(size);
        book.addPage(drawing);
        return book.finish();
    }
    if (ending != u"png")
        refuseCall(QCoreApplication::translate(
            "Pictures", "The name of a picture must end in .png, .svg or .pdf."));
    QBuffer bytes;
    imageOf(size, density, drawing).save(&bytes, "png");
    return bytes.data();
}

PdfBook::PdfBook(QSize size, std::optional<QPageSize> paper) : size_(size) {
    bytes_.open(QIODevice::WriteOnly);
    writer_.setCreator(QStringLiteral("Guesswork"));
    writer_.setResolution(screenDpi);
    const auto way = size.width() > size.height() ? QPageLayout::Landscape : QPageLayout::Portrait;
    writer_.setPageLayout(paper ? QPageLayout(*paper, way, {})
                                : QPageLayout(QPageSize(QSizeF(size) / screenDpi, QPageSize::Inch,
                                                        {}, QPageSize::ExactMatch),
                                              QPageLayout::Portrait, {}));
}

QPainter& PdfBook::startPage() {
    if (painter_.isActive()) {
        painter_.restore();
        writer_.newPage();
    } else {
        painter_.begin(&writer_);
    }
    painter_.save();
    const double scale =
        std::min(1.0 * writer_.width() / size_.width(), 1.0 * writer_.height() / size_.height());
    painter_.scale(scale, scale);
    return painter_;
}

PdfBook::~PdfBook() {
    if (painter_.isActive())
        painter_.restore();
}

QByteArray PdfBook::finish() {
    painter_.restore();
    painter_.end();
    return withSearchableText(bytes_.data());
}

} // namespace guesswork
