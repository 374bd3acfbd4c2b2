#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <functional>
#include <optional>

namespace guesswork {

using Drawing = std::function<void(QPainter&)>;

/// `density` is the number of pixels to each unit of the size.
QImage imageOf(QSize size, double density, const Drawing& drawing);

/// Text stays text. The language's code chooses the Chinese fonts to fall back on.
QByteArray svgOf(QSize size, const Drawing& drawing, const QString& language);

/// PNG, SVG or PDF, by the ending of the file's name. Throws Failure.
QByteArray pictureBytes(const QString& name, QSize size, double density, const Drawing& drawing,
                        const QString& language);

/// A PDF of equal pages, each painted in the units of `size`.
class PdfBook {
public:
    /// The page is as large as the picture unless a paper size is given, which is turned to suit
    /// it.
    explicit PdfBook(QSize size, std::optional<QPageSize> paper = {});
    ~PdfBook();

    /// What a viewer calls the book. It comes before the first page.
    void setTitle(const QString& title) { writer_.setTitle(title); }
    /// The painter serves until the next page.
    QPainter& startPage();
    void addPage(const Drawing& drawing) { drawing(startPage()); }
    /// Ends the book.
    QByteArray finish();

private:
    QSize size_;
    QBuffer bytes_;
    QPdfWriter writer_{&bytes_};
    QPainter painter_;
};

} // namespace guesswork
