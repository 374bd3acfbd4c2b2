#pragma once

#include "base/sentence.h"
#include "guesswork/types.h"

#include <QStringList>

#include <optional>
#include <vector>

// How a class has done in a lesson's questions, as homework or live.
namespace guesswork {

enum class TryOutcome { Unanswered, Right, RightLater, Wrong };

struct HomeworkResult {
    /// Drawn by a student's browser, to tell two students of one name apart. GW1 has none.
    std::optional<quint32> page;
    quint32 fingerprint = 0;
    std::vector<TryOutcome> outcomes;
    QString name;

    /// At the first try.
    Count right() const;
};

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

/// A name on one line, with nothing that would steer a terminal or turn the text around it.
QString plainName(QString name);

} // namespace guesswork
