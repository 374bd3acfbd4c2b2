#include "lessons/notes/picture.h"

#include "base/failure.h"
#include "base/text.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

#include <algorithm>

namespace guesswork {
namespace {

const char* pictureFormat(const QByteArray& file) {
    return file.startsWith("\x89PNG") ? "png" : "jpeg";
}

QSize fittedSize(QSize size, int side) {
    return size.scaled(size.boundedTo({side, side}), Qt::KeepAspectRatio).expandedTo({1, 1});
}

/// Refuses by the size that the file states, before any memory is taken for it.
QImage readPicture(QByteArray file, int mostSide) {
    QBuffer buffer(&file);
    QImageReader reader(&buffer, pictureFormat(file));
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    const bool readable = reader.canRead();
    if (readable && std::max(reader.size().width(), reader.size().height()) > mostSide)
        refuseData(Text::tr("The picture is more than %1 pixels wide or high. Make it smaller.")
                       .arg(mostSide));
    // A phone's photo is shrunk as it is read, since Qt refuses to hold it whole.
    if (const QSize size = reader.size(); fittedSize(size, mostPictureSide) != size)
        reader.setScaledSize(fittedSize(size, mostPictureSide));
    QImage image = readable ? reader.read() : QImage();
    if (image.isNull())
        refuseData(Text::tr("This is no PNG or JPEG picture, or it is damaged."));
    return image;
}

QByteArray encodedPicture(const QImage& image, const char* format, int quality) {
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

} // namespace

QByteArray importPicture(const QByteArray& file) {
    constexpr int mostSideRead = 8192;
    const QImage read = readPicture(file, mostSideRead);
    for (int side = mostPictureSide;; side = side * 3 / 4) {
        // A new image has none of the file's texts. On white, a drawing shows in the dark theme
        // too.
        QImage image(fittedSize(read.size(), side), QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter(&image).drawImage(image.rect(), read.scaled(image.size(), Qt::IgnoreAspectRatio,
                                                             Qt::SmoothTransformation));
        QByteArray picture = encodedPicture(image, pictureFormat(file), -1);
        if (picture.size() > mostPictureBytes)
            picture = encodedPicture(image, "jpeg", -1);
        if (picture.size() <= mostPictureBytes)
            return picture;
    }
}

void checkPicture(const QByteArray& picture) {
    if (picture.size() > mostPictureBytes)
        refuseData(Text::tr("A picture can take at most 1 MB. The editor makes a larger one fit."));
    readPicture(picture, mostPictureSide);
}

QImage decodePicture(const QByteArray& picture) {
    return picture.isEmpty() ? QImage() : QImage::fromData(picture, pictureFormat(picture));
}

QString pictureUrl(const QByteArray& picture) {
    return QStringLiteral("data:image/%1;base64,%2")
        .arg(QLatin1String(pictureFormat(picture)), QLatin1String(picture.toBase64()));
}

void drawPicture(QPainter& painter, const QRectF& room, const QImage& picture) {
    QRectF place({}, QSizeF(picture.size()).scaled(room.size(), Qt::KeepAspectRatio));
    place.moveCenter(room.center());
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    // The painter's own smoothing skips pixels where a picture shrinks to less than half.
    const double pixels = 2 * place.width() * painter.deviceTransform().m11();
    painter.drawImage(place, pixels >= 1 && pixels < picture.width()
                                 ? picture.scaledToWidth(qRound(pixels), Qt::SmoothTransformation)
                                 : picture);
    painter.restore();
}

} // namespace guesswork
