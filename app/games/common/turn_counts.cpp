#include "games/common/turn_counts.h"

#include "base/format.h"
#include "base/line_breaks.h"
#include "base/text.h"
#include "game/scores.h"

namespace guesswork {

QString TurnCount::withUnit(const QString& amount) const {
    //: A number of guesses or questions, with its measure word if the language has one.
    return closedUp(QCoreApplication::translate("Scores", "%1").arg(amount));
}

QString TurnCount::tick(Score score) const {
    return countText(score);
}

QString GuessCount::title() const {
    return Text::tr("guesses needed");
}

QString GuessCount::column() const {
    return Text::tr("Guesses");
}

QString GuessCount::announce(const QString& guess) const {
    return Text::tr("The guess is %1.").arg(guess);
}

QString GuessCount::found(const QString& secret, Count turns) const {
    return Text::tr("It is %1, found in %2 guess(es).", "", pluralOf(turns))
        .arg(secret, countText(turns));
}

QString GuessCount::meanAsSum(const QString& sum, const QString& mean) const {
    return Text::tr("average guesses = %1 = %2").arg(sum, mean);
}

QString GuessCount::hintForOneTooFew() const {
    return Text::tr("Nearly. Did you count the last guess, the right one?");
}

QString QuestionCount::title() const {
    return Text::tr("questions needed");
}

QString QuestionCount::column() const {
    return Text::tr("Questions");
}

QString QuestionCount::announce(const QString& guess) const {
    return Text::tr("The question is: %1").arg(guess);
}

QString QuestionCount::found(const QString& secret, Count turns) const {
    return Text::tr("It is %1, found with %2 question(s).", "", pluralOf(turns))
        .arg(secret, countText(turns));
}

QString QuestionCount::meanAsSum(const QString& sum, const QString& mean) const {
    return Text::tr("average questions = %1 = %2").arg(sum, mean);
}

} // namespace guesswork
