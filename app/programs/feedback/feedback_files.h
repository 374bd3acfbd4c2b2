#pragma once

#include "programs/feedback/feedback_page.h"

namespace guesswork {

enum class FeedbackForm { Pdf, Html };

/// Writes a file for each student into a new folder inside `parent`, so that nothing is replaced.
/// Returns that folder. Throws Failure or Cancelled.
QString writeFeedbackFolder(const QString& parent, const std::vector<StudentMark>& marks,
                            FeedbackForm form, const FeedbackStyle& style, const Task& task = {});

/// All the students' pages in one PDF, to be printed.
QByteArray feedbackBook(const std::vector<StudentMark>& marks, const FeedbackStyle& style);

} // namespace guesswork
