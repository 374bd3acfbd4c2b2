#pragma once

#include "base/language.h"
#include "game/scene.h"
#include "widgets/theme.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

namespace guesswork {

/// The pictures of a page. A step changes little, so each shape is kept once for all of them.
class PictureAlbum {
public:
    /// Returns the picture's index.
    qsizetype add(const QByteArray& svg);
    QJsonObject json() const { return {{"pieces", pieces_}, {"pictures", pictures_}}; }

private:
    QHash<QString, qsizetype> pieceIndices_;
    QHash<QList<qsizetype>, qsizetype> pictureIndices_;
    QJsonArray pieces_;
    QJsonArray pictures_;
};

/// The lesson as students get it: in one language, and without the teacher's notes.
Lesson forStudents(Lesson lesson, const Language& language);

/// The whole file, for a `Homework` of resources/homework/tables.d.ts that still lacks its words.
QByteArray homeworkPage(QJsonObject homework, Theme theme, const QString& language);

} // namespace guesswork
