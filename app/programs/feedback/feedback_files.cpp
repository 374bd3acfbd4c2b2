#include "programs/feedback/feedback_files.h"

#include "base/text.h"

#include <QDir>
#include <QRegularExpression>

namespace guesswork {
namespace {

/// The first of "Anna", "Anna 2", "Anna 3"… that the folder does not have.
QString unusedPath(const QDir& folder, const QString& stem, const QString& ending) {
    QString name = stem + ending;
    for (int number = 2; folder.exists(name); ++number)
        name = stem + u' ' + QString::number(number) + ending;
    return folder.filePath(name);
}

/// Without what Windows or Linux would refuse in a file's name, or take for a path or a device.
QString safeStemOf(const QString& name) {
    static const QRegularExpression barred(
        R"([<>:"/\\|?*\p{Cc}]|^\.|^(?=(?i:con|prn|aux|nul|com\d|lpt\d)(\.|$)))");
    return name.left(60).replace(barred, "_");
}

} // namespace

QString writeFeedbackFolder(const QString& parent, const std::vector<StudentMark>& marks,
                            FeedbackForm form, const FeedbackStyle& style, const Task& task) {
    const QDir folder(unusedPath(parent, Text::tr("Feedback"), {}));
    // If this fails, the first write says why.
    folder.mkpath(".");
    const bool pdf = form == FeedbackForm::Pdf;
    for (const StudentMark& mark : marks) {
        task.check();
        const QString html = feedbackHtml(mark, style);
        writeFile(unusedPath(folder, safeStemOf(mark.name), pdf ? ".pdf" : ".html"),
                  pdf ? feedbackPdf({html}, mark.name) : html.toUtf8());
    }
    return folder.path();
}

QByteArray feedbackBook(const std::vector<StudentMark>& marks, const FeedbackStyle& style) {
    QStringList pages;
    for (const StudentMark& mark : marks)
        pages << feedbackHtml(mark, style);
    return feedbackPdf(pages, Text::tr("Feedback"));
}

} // namespace guesswork
