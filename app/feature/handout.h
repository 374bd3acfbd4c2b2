#pragma once

#include <QObject>

namespace guesswork {

/// A file that is made bit by bit, between the window's own events. It starts by itself, sends no
/// signal from its constructor, and ends in one finished() or failed(). To destroy it is to cancel
/// it.
class Handout : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

signals:
    /// The share done, from 0 to 1.
    void progressed(double share);
    /// Only a worksheet has a `key`, which is a second file.
    void finished(const QByteArray& bytes, const QByteArray& key = {});
    void failed(const QString& message);
};

/// "sheet-key.pdf" for "sheet.pdf".
QString keyNameFor(const QString& name);

} // namespace guesswork
