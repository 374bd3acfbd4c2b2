#pragma once

#include "programs/runs/program_run.h"

namespace guesswork {

/// Anyone's text as HTML, on one line. Words between emphasis marks are bold.
QString htmlOf(const QString& text);

/// A run drawn look by look, each with its sentence. It uses the classes of feedbackHtml().
QString casePictureHtml(const ProgramRun& run);

} // namespace guesswork
