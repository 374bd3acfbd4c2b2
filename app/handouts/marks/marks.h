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

struct HandInPlace {
    std::size_t file = 0;
    Count line = 0;
};

struct MarkedStudent {
    HomeworkResult result;
    HandInPlace place;
    /// Which of several students of one name this is, from 1; 0 if the name is no one else's.
    Count namesake = 0;
};

struct MarkedQuestion {
    std::size_t scene = 0;
    LocalText note;
    Count right = 0; ///< at the first try
    Count answered = 0;
};

/// Something that was handed in and is not in the table.
struct LeftOut {
    enum class Kind {
        Damaged,
        OtherLesson,
        Repeated,   ///< the same result again
        Superseded, ///< the student went on, and handed in more
        NoResult,   ///< a file that holds none
    };
    Kind kind;
    HandInPlace place;
    QString name = {};
    std::size_t student = 0; ///< the row that counts in its place, if there is one
};

struct MarkTable {
    QStringList files;
    std::vector<MarkedStudent> students; ///< in the order in which they handed in
    std::vector<MarkedQuestion> questions;
    std::vector<LeftOut> leftOut;
};

/// Throws Failure if the lesson has no question.
MarkTable markHandIns(const Lesson& lesson, const std::vector<HandIn>& handIns);

} // namespace guesswork
