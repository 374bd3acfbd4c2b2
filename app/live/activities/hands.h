#pragma once

#include "guesswork/types.h"

#include <QStringList>

#include <functional>
#include <map>
#include <variant>

// A class's answers without phones.
namespace guesswork::live {

/// A choice's index, a guess or a score; or the answer to a question for a number.
using Given = std::variant<Value, double>;
using Votes = std::map<Given, Count>;

Count totalOf(const Votes& votes);

struct Hands {
    Votes votes;
    std::vector<Count> leftOut; ///< the lines of a chat that hold no answer, and no name or time

    /// It quotes nothing, so it can be shown to a class.
    QString summary() const;
};

struct AnswerReader {
    /// Throws Failure.
    std::function<Given(const QString&)> read;
    bool takesWords = false;
    Count choices = 0; ///< if there are any, numbers alone count their hands in order
};

/// One line is a show of hands: "A 12, B 7", "12 7", "50×12 25×3 75". Several are a chat or a
/// table. Throws Failure.
Hands readHands(const QString& text, const AnswerReader& reader);

} // namespace guesswork::live
