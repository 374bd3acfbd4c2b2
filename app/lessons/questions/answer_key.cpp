#include "lessons/questions/answer_key.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "lessons/questions/quantities.h"
#include "lessons/questions/right_numbers.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace guesswork {
namespace {

/// What is said to a number that is too low, and to one that is too high.
std::pair<QString, QString> missesOf(std::optional<Quantity> quantity) {
    if (!quantity)
        return {Text::tr("Too low."), Text::tr("Too high.")};
    switch (*quantity) {
    case Quantity::Worst:
        return {Text::tr("Too low: for some secret that is not enough."),
                Text::tr("Too high: even the hardest secret does not need that much.")};
    case Quantity::Mean:
        return {Text::tr("Too low: the hard secrets pull the average up."),
                Text::tr("Too high: the easy secrets pull the average down.")};
    case Quantity::FinalScore:
        return {Text::tr("Too low: the game is not over by then."),
                Text::tr("Too high: the game is over before that.")};
    case Quantity::Left:
        return {Text::tr("Too low: you have ruled out some that are still possible."),
                Text::tr("Too high: you have counted some that are ruled out.")};
    case Quantity::Bits:
        return {Text::tr("Too low: the secret is more uncertain than that."),
                Text::tr("Too high: the secret is less uncertain than that.")};
    case Quantity::Information:
        return {Text::tr("Too low: on average its answer tells more than that."),
                Text::tr("Too high: on average its answer tells less than that.")};
    case Quantity::Secret:
        return {Text::tr("Too low: the answers point to a higher one."),
                Text::tr("Too high: the answers point to a lower one.")};
    case Quantity::Lie:
        break;
    }
    return {Text::tr("Too early: look at the later answers."),
            Text::tr("Too late: look at the earlier answers.")};
}

/// Whether two yes/no questions part the candidates alike, be it with yes and no swapped.
bool asksTheSame(const Game& game, const Position& position, Value one, Value other) {
    constexpr Count mostTried = 1000;
    if (game.secretCount() > mostTried)
        return false;
    std::set<bool> agreements;
    for (Count index = 0; index < game.secretCount(); ++index)
        if (const Value secret = game.secretAt(index); position.allows(secret))
            agreements.insert(game.truthfulAnswer(secret, one) ==
                              game.truthfulAnswer(secret, other));
    return agreements.size() == 1;
}

} // namespace

AnswerKey::AnswerKey(Scene scene, const Task& task) : scene_(openingOf(std::move(scene))) {
    const Subject& subject = quiz().subject;
    const auto quantity = quiz().quantity;
    if (quiz().kind == Quiz::Kind::Guess || quiz().kind == Quiz::Kind::Game) {
        solvePlay(task);
    } else if (quiz().kind == Quiz::Kind::Choice) {
        solveChoices(task);
    } else if (quantity) {
        value_ = workOut(*quantity, scene_, subject, task);
        if (quantity == Quantity::Worst || quantity == Quantity::Mean) {
            try {
                mixUp_ = workOut(quantity == Quantity::Worst ? Quantity::Mean : Quantity::Worst,
                                 scene_, subject, task);
            } catch (const Failure&) {
                mixUp_.reset(); // only the figure that is asked for has to be known
            }
        }
    } else {
        value_ = quiz().number.value_or(0);
    }
}

void AnswerKey::solvePlay(const Task& task) {
    const Scene about = sceneAbout(scene_, quiz().subject);
    engine_ = buildEngine(about, nullptr, task);
    line_ = lineAt(*engine_, about, about.view.beat, task);
    nextGuess_ = nextGuess(*engine_, line_, task);
    nextSplit_ = line_.position()->split(nextGuess_, task);
    nextIsBest_ = nextSplit_.information + figureNoise >=
                  line_.position()->bestGuesses(1, task).at(0).information;
    if (quiz().kind != Quiz::Kind::Game)
        return;
    value_ = workOut(Quantity::Worst, scene_, quiz().subject, task);
    sureScore_ = SureScore::of(*engine_, task);
    // The moves that the scene opens with may leave nothing but luck.
    if (sureScore_ &&
        static_cast<double>(line_.score() + sureScore_->from(line_.position(), task)) > value_)
        sureScore_.reset();
}

void AnswerKey::solveChoices(const Task& task) {
    const auto quantity = quiz().quantity;
    if (!quantity) {
        for (const QuizChoice& choice : quiz().choices)
            rightChoices_.push_back(choice.right);
    } else if (quiz().choices.front().value) {
        for (const QuizChoice& choice : quiz().choices)
            choiceFigures_.push_back(choice.value.value_or(0));
        value_ = workOut(*quantity, scene_, quiz().subject, task);
        rightChoices_ = valuesFor(quiz(), value_, choiceFigures_);
    } else {
        for (const QuizChoice& choice : quiz().choices)
            choiceFigures_.push_back(workOut(*quantity, scene_, choice.subject, task));
        value_ = quantity == Quantity::Information ? std::ranges::max(choiceFigures_)
                                                   : std::ranges::min(choiceFigures_);
        for (const double figure : choiceFigures_)
            rightChoices_.push_back(std::abs(figure - value_) <= figureNoise);
    }
    if (std::ranges::count(rightChoices_, true) == 0)
        refuseData(
            Text::tr("None of the question's choices is right. Add one with the right value."));
}

QString AnswerKey::figureText(double figure) const {
    if (quiz().number)
        return ownNumberText(figure);
    switch (quiz().quantity.value_or(Quantity::Worst)) {
    case Quantity::Worst:
    case Quantity::FinalScore:
        return scoreText(scene_, std::llround(figure));
    case Quantity::Mean:
        return meanText(scene_, figure);
    case Quantity::Bits:
    case Quantity::Information:
        // With two significant digits at least, as an answer needs.
        return figure < figureNoise ? bitsText(0)
                                    : decimalText(figure, std::max(2, 1 - magnitudeOf(figure)));
    default:
        return numberText(std::llround(figure));
    }
}

QString AnswerKey::rightAnswer() const {
    if (quiz().kind == Quiz::Kind::Guess)
        return guessLabel(scene_, nextGuess_);
    if (quiz().kind == Quiz::Kind::Game)
        return Text::tr("Goal: at most %1").arg(figureText(value_));
    if (quiz().kind == Quiz::Kind::Number)
        return figureText(value_);
    QStringList letters;
    for (std::size_t index = 0; index < rightChoices_.size(); ++index)
        if (rightChoices_[index])
            letters << rivalLetter(index);
    return listText(letters);
}

Feedback AnswerKey::wrong(const QString& reason, const Language& language) const {
    return {false, joined(reason, language.pick(quiz().hint))};
}

std::vector<Band> AnswerKey::bands(const Language& language) const {
    constexpr double endless = std::numeric_limits<double>::infinity();
    const std::optional<Quantity> quantity = quiz().quantity;
    std::vector<Band> bands;
    for (const auto& [low, high] : rightNumbers(quiz(), value_))
        bands.push_back({low, high, {true}});
    const auto add = [&](double low, double high, const QString& reason) {
        bands.push_back({low, high, wrong(reason, language)});
    };
    if (const QString hint = scene_.play.game->scoring.hintForOneTooFew();
        (quantity == Quantity::Worst || quantity == Quantity::FinalScore) && !hint.isEmpty())
        add(value_ - 1, value_ - 1, hint);
    if (mixUp_)
        add(*mixUp_ - 0.05, *mixUp_ + 0.05,
            quantity == Quantity::Worst
                ? Text::tr("That is the average. The question asks about the hardest secret.")
                : Text::tr("That is for the hardest secret. The question asks for the average."));
    if (const double rough = rounded(value_, 1); quantity && !isWhole(*quantity) && !quiz().within)
        add(rough - figureNoise, rough + figureNoise,
            Text::tr("That is too rough. Give more digits."));
    const auto [tooLow, tooHigh] = missesOf(quantity);
    add(-endless, value_, tooLow);
    add(value_, endless, tooHigh);
    return bands;
}

Feedback AnswerKey::checkNumber(double number, const Language& language) const {
    for (const Band& band : bands(language))
        if (band.low <= number && number <= band.high)
            return band.feedback;
    return wrong({}, language);
}

Feedback AnswerKey::checkChoice(std::size_t index, const Language& language) const {
    const QuizChoice& choice = quiz().choices.at(index);
    const QString why = language.pick(choice.why);
    if (rightChoices_[index])
        return {true, why};
    const auto quantity = quiz().quantity;
    if (!why.isEmpty() || !quantity)
        return wrong(why, language);
    if (!choice.value)
        return wrong(Text::tr("That one comes to %1, and another does better.")
                         .arg(figureText(choiceFigures_[index])),
                     language);
    const auto [tooLow, tooHigh] = missesOf(quantity);
    return wrong(*choice.value < value_ ? tooLow : tooHigh, language);
}

Feedback AnswerKey::checkGuess(Value guess, const Language& language) const {
    if (guess == nextGuess_)
        return {true};
    const Position& position = *line_.position();
    const Split split = position.split(guess);

    const GameUi& ui = *scene_.play.game;
    const QString text = guessLabel(scene_, guess);
    if (!ui.notation.secretNamed(guess) && asksTheSame(*engine_->game, position, guess, nextGuess_))
        return {true};
    const auto sizes = ui.maths.decidingSizes(scene_.play.setup, split);
    if (nextIsBest_ && sizes && sizes == ui.maths.decidingSizes(scene_.play.setup, nextSplit_) &&
        std::abs(split.information - nextSplit_.information) <= figureNoise)
        return {true, Text::tr("The computer takes %1, but %2 is just as good.")
                          .arg(guessLabel(scene_, nextGuess_), text)};
    if (split.information <= figureNoise)
        return wrong(
            Text::tr("The answer to %1 is known already, so it teaches nothing.").arg(text),
            language);
    if (const auto left = position.remaining();
        left && sizes && mostLeft(split) > mostLeft(nextSplit_))
        return wrong(Text::tr("%1 could leave %2 of the %3. Another guess is sure to leave fewer.")
                         .arg(text, countText(mostLeft(split)), countText(*left)),
                     language);
    return wrong(Text::tr("%1 may be tried, but it is not what “%2” does here.")
                     .arg(text, strategyTitle(scene_, engine_->contenders.front().info->name)),
                 language);
}

QString AnswerKey::overParText(const QString& score) const {
    return Text::tr("You scored %1, and the goal is %2.").arg(score, figureText(value_));
}

QString AnswerKey::luckyText(const QString& guess, const QString& couldScore) const {
    return Text::
        tr("That was luck: after the guess %1, another secret could bring the score to %2, and the goal is %3.")
            .arg(guess, couldScore, figureText(value_));
}

QString AnswerKey::luckIn(const Line& played) const {
    std::optional<SureScore> sure = sureScore_;
    Score before = 0;
    for (std::size_t index = 0; sure && index < played.answersShown(); ++index) {
        const PlayedTurn& turn = *played.turns[index];
        const Score atWorst =
            std::exchange(before, turn.score) + sure->withGuess(*turn.before, turn.move.guess, {});
        if (index >= line_.answersShown() && static_cast<double>(atWorst) > value_)
            return luckyText(guessLabel(scene_, turn.move.guess), scoreText(scene_, atWorst));
    }
    return {};
}

QString AnswerKey::weakGuessText(const QString& guess, const QString& couldLeave,
                                 const QString& candidates) {
    return Text::tr("Your weakest guess was %1: it could leave %2 of the %3.")
        .arg(guess, couldLeave, candidates);
}

Feedback AnswerKey::checkGame(const Line& played, const Language& language) const {
    if (static_cast<double>(played.score()) <= value_) {
        const QString luck = luckIn(played);
        return luck.isEmpty() ? Feedback{true} : wrong(luck, language);
    }
    QString reason = overParText(scoreText(scene_, played.score()));
    const PlayedTurn& weakest = **std::ranges::min_element(
        played.turns, {}, [](const auto& turn) { return turn->skill(); });

    if (const auto left = weakest.before->remaining();
        left && scene_.play.game->review.blame(-weakest.skill()) > figureNoise)
        reason =
            joined(reason, weakGuessText(guessLabel(scene_, weakest.move.guess),
                                         countText(mostLeft(weakest.split)), countText(*left)));
    return wrong(reason, language);
}

} // namespace guesswork
