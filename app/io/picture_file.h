#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <functional>

namespace guesswork {

using Drawing = std::function<void(QPainter&)>;

/// `density` is the number of pixels to each unit of the size.
QImage imageOf(QSize size, double density, const Drawing& drawing);

/// Writes PNG, SVG or PDF, by the path's ending. Throws Failure.
void writePicture(const QString& path, QSize size, double density, const Drawing& drawing);

/// A PDF of equal pages, each painted in the units of `size`.
class PdfBook {
public:
    /// The page is as large as the picture unless a paper size is given.
    explicit PdfBook(QSize size, std::optional<QPageSize> paper = {});

    void addPage(const Drawing& drawing);
    /// Ends the book. Throws Failure.
    void write(const QString& path);

private:
    QSize size_;
    QBuffer bytes_;
    QPdfWriter writer_{&bytes_};
    QPainter painter_;
};

} // namespace guesswork
