#pragma once

#include "programs/feedback/student_mark.h"

namespace guesswork {

struct FeedbackStyle {
    QStringList textFonts;
    QStringList codeFonts;
    QString language;
};

/// One student's page: the verdict and its reason, the teacher's comment, the smallest failing case
/// step by step, and the code with the line at fault. It keeps to the HTML that Qt can lay out, so
/// the same text serves the browser, the preview and the PDF.
QString feedbackHtml(const StudentMark& mark, const FeedbackStyle& style);

/// Each page of HTML starts a new A4 sheet.
QByteArray feedbackPdf(const QStringList& pages, const QString& title);

} // namespace guesswork
