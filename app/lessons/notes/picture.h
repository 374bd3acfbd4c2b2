#pragma once

#include <QByteArray>
#include <QImage>

class QPainter;

// The picture of a scene, which is kept in the lesson's file as a PNG or JPEG.
namespace guesswork {

constexpr qsizetype mostPictureBytes = 1'000'000;
constexpr int mostPictureSide = 1920;

/// Makes a scene's picture of a teacher's file: upright, within the limits, and without the place
/// and time that a camera wrote into it. It may be slow, and throws Failure.
QByteArray importPicture(const QByteArray& file);
/// Throws Failure unless a scene may hold it.
void checkPicture(const QByteArray& picture);

/// Null for no picture.
QImage decodePicture(const QByteArray& picture);
/// For a web page: a data URL.
QString pictureUrl(const QByteArray& picture);
/// As large as it fits, in the middle of the room.
void drawPicture(QPainter& painter, const QRectF& room, const QImage& picture);

} // namespace guesswork
