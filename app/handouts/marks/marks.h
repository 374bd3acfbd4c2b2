#pragma once

#include "base/files.h"
#include "game/scene.h"
#include "handouts/marks/result.h"

// From what a class has handed in to the teacher's table.
namespace guesswork {

/// One file, or one pasted text.
struct HandIn {
    QString name;
    std::vector<FoundResult> results;
};

/// Any text, or the visible sheets of an .xlsx, whose rows count as lines. Throws Failure.
HandIn readHandIn(const NamedBytes& file, const QString& encoding = {}, const Task& task = {});

/// With its notes as a table can show them. It needs a QGuiApplication.
Lesson withPlainNotes(Lesson lesson);

/// Throws Failure if the lesson has no question.
MarkTable markHandIns(const Lesson& lesson, const std::vector<HandIn>& handIns);

} // namespace guesswork
