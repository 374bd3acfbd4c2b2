#pragma once

#include "lessons/questions/answer_key.h"
#include "lessons/questions/right_numbers.h"
#include "model/store.h"

#include <variant>

namespace guesswork {

/// One scene's question before the class: its key, and the latest answer that was tried.
class QuizRound : public QObject {
    Q_OBJECT

public:
    explicit QuizRound(Store& store);

    /// Starts afresh. A scene with no quiz ends the round. The key is worked out unless known.
    void pose(const Scene& scene, std::optional<AnswerKey> known = {});
    /// Null without a quiz, while it is being worked out, and if that failed.
    const AnswerKey* key() const { return key_ ? &*key_ : nullptr; }
    bool isBusy() const { return job_.isRunning(); }
    /// Why there is no key, if that failed.
    QString trouble() const { return fault_ ? fault_->message() : QString(); }

    /// A number or a guess, as the quiz asks. Throws Failure for text that is neither.
    void answer(const QString& text);
    void choose(std::size_t choice);
    std::optional<std::size_t> chosen() const;
    /// Nothing has been typed or chosen yet, in a question that is no game.
    bool wantsAnswer() const;
    /// The latest answer as it was typed; empty if it was not.
    const QString& typed() const { return typed_; }
    /// To the latest answer; a game is answered by playing it to its end.
    std::optional<Feedback> feedback(const Language& language) const;

signals:
    void changed();

private:
    struct Pick {
        std::size_t index;
    };
    struct Guess {
        Value value;
    };

    Store& store_;
    std::optional<Scene> scene_;
    std::optional<AnswerKey> key_;
    std::optional<Fault> fault_;
    std::variant<std::monostate, double, Pick, Guess> given_;
    QString typed_;
    Job job_;
};

} // namespace guesswork
