#pragma once

#include "base/sentence.h"
#include "guesswork/types.h"

#include <QJsonObject>

#include <optional>
#include <string>
#include <vector>

namespace guesswork {

struct Scene;

/// A figure that the core works out for a question.
enum class Quantity {
    Worst,       ///< of the strategy
    Mean,        ///< of the strategy
    FinalScore,  ///< of the scene's game, played to its end
    Left,        ///< candidates where the steps end; given a guess, the most that it can leave
    Bits,        ///< the secret's entropy as the scene opens
    Information, ///< of a guess as the scene opens; by default of the strategy's
    Secret,      ///< that the scene's game ends on
    Lie,         ///< the first question with a false answer, from 1; 0 if there is none
};

/// What a figure is of, where that is not the scene as it stands.
struct Subject {
    QJsonObject options;  ///< of the game, by their keys in a lesson file
    std::string strategy; ///< the scene's if empty
    std::optional<Value> guess;
    bool operator==(const Subject&) const = default;
};

/// The right one has the quiz's quantity as its `value`, or else the subject that does best by that
/// quantity. Only a quiz with no quantity takes its author's word.
struct QuizChoice {
    LocalText text;
    LocalText why; ///< said to whoever picks it
    std::optional<double> value;
    Subject subject;
    bool right = false;
    bool operator==(const QuizChoice&) const = default;
};

/// How a scene's question is checked. The scene's note words it.
struct Quiz {
    enum class Kind {
        Number,
        Choice,
        Guess, ///< the strategy's next
        Game,  ///< played by hand to par, which is the strategy's worst score
    };
    static constexpr std::size_t mostChoices = 6;

    Kind kind = Kind::Number;
    std::optional<Quantity> quantity;
    Subject subject;
    std::optional<double> within; ///< how far off a number may be; else it must be a rounding
    std::vector<QuizChoice> choices;
    LocalText hint;               ///< said after the reason for a wrong answer
    std::optional<double> number; ///< the author's own right answer, in place of a quantity
    bool operator==(const Quiz&) const = default;
};

/// The scene on the Play page, changed as the subject says. Throws Failure or Error.
Scene sceneAbout(const Scene& scene, const Subject& subject);

/// Whether the scene has the page, the players, the options and the strategies that the quiz needs.
bool canAsk(const Quiz& quiz, const Scene& scene);

} // namespace guesswork
