#pragma once

#include "lessons/questions/answer_key.h"

#include <QJsonObject>

namespace guesswork {

constexpr Count mostListedGuesses = 10'000;

/// Every guess that a student can make in a question's game, by index, and how the page lets one
/// be entered. `Entry` in resources/homework/tables.d.ts describes json().
class GuessList {
public:
    /// Throws Failure where they are too many to list. Plain numbers need no list.
    GuessList(const AnswerKey& key, const Task& task);

    Count size() const { return listed_.empty() ? numbers_.size() : std::ssize(listed_); }
    Value at(Count index) const;
    /// Empty unless the guesses are plain numbers.
    Range numbers() const { return numbers_; }
    /// The secret that each of its buttons names, if there are buttons and they name secrets.
    const std::vector<Value>& secretsOnButtons() const { return secretsOnButtons_; }
    const QJsonObject& json() const { return json_; }

private:
    void listSets(const Scene& scene, const Game& game);

    Range numbers_;
    std::vector<Value> listed_;
    std::vector<Value> secretsOnButtons_;
    QJsonObject json_;
};

} // namespace guesswork
