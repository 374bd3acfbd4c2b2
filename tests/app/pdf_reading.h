#pragma once

#include <QProcess>
#include <QRegularExpression>

#include <stdexcept>

namespace guesswork {

inline qsizetype pagesOf(const QByteArray& pdf) {
    return QString::fromLatin1(pdf).count(QRegularExpression("/Type /Page\\b"));
}

/// Each page ends in a form feed.
inline QString textOfPdf(const QByteArray& pdf) {
    QProcess reader;
    reader.start("pdftotext", {"-raw", "-", "-"});
    reader.write(pdf);
    reader.closeWriteChannel();
    if (!reader.waitForFinished(-1))
        throw std::runtime_error("this test needs pdftotext, from poppler-utils");
    if (const QByteArray complaint = reader.readAllStandardError(); !complaint.isEmpty())
        throw std::runtime_error(complaint.toStdString());
    return reader.readAllStandardOutput();
}

} // namespace guesswork
