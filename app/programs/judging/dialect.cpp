#include "programs/judging/dialect.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/names.h"
#include "base/text.h"
#include "base/typed.h"
#include "games/catalogue.h"
#include "programs/runs/program_rival.h"

#include <algorithm>

namespace guesswork {
namespace {

constexpr std::array wordOrder{Answer::Lower, Answer::Correct, Answer::Higher};

bool hasCodes(const Scene& game) {
    return !game.play.game->notation.typedNumbers(game.play.setup);
}

QString guessPattern(const Scene& game) {
    const std::optional<ConsolePlay>& console = game.play.game->console;
    return console ? console->guessPattern(game.play.setup) : QString();
}

QString withoutColours(QString text) {
    static const QRegularExpression escape(R"(\x1b\[[0-9;?]*[A-Za-z])");
    return text.remove(escape);
}

[[noreturn]] void refuseOption(const char* option, const QString& reason) {
    refuseCall(QLatin1String(option) + ": " + reason);
}

} // namespace

Dialect::Dialect(const Assignment& assignment)
    : game_(openingScene(assignment.game.value_or(Setup()))), words_(assignment.words),
      inputs_(assignment.inputs), anywhere_(guessPattern(game_)), marked_(anywhere_) {
    if (!suitsConsoles(*game_.play.game))
        refuseOption(
            "--game",
            Text::tr("Programs cannot play this game. Choose one of: list, number, pay, code."));
    if (!words_.isEmpty() && hasCodes(game_))
        refuseOption("--words",
                     Text::tr("In this game the answers are like 1A2B. Leave this option out."));
    if (QStringList distinct = words_;
        !words_.isEmpty() &&
        (words_.size() != std::ssize(wordOrder) || distinct.removeDuplicates() > 0))
        refuseOption(
            "--words",
            Text::tr(
                "Give three different words: for a lower secret, a right guess and a higher secret, as in h,c,l."));
    if (!assignment.guess.isEmpty()) {
        const QStringList around = assignment.guess.split("{}");
        if (around.size() != 2)
            refuseOption("--guess",
                         Text::tr("Put {} once where the guess stands, as in “Is it {}”."));
        marked_ = QRegularExpression(QRegularExpression::escape(around[0].trimmed()) +
                                         R"([\s\[('"]*)" + anywhere_.pattern() + R"([\s\])'"]*)" +
                                         QRegularExpression::escape(around[1].trimmed()),
                                     QRegularExpression::CaseInsensitiveOption);
    } else if (!assignment.command.isEmpty()) {
        marked_.setPattern(R"(^[\s\[(]*)" + anywhere_.pattern() + R"([\s\])]*$)");
    }
}

std::optional<Value> Dialect::valueOf(QString text) const {
    static const QRegularExpression separators(R"([ ,'"])");
    try {
        text.remove(separators);
        if (hasCodes(game_))
            return readGuess(game_, text);
        // A number outside the range is answered like any other.
        const Value number = readWholeNumber(text);
        constexpr Value most = 10'000'000'000'000'000;
        return Range{-most, most}.contains(number) ? std::optional(number) : std::nullopt;
    } catch (const Failure&) {
        return {};
    }
}

Dialect::Heard Dialect::last(const QRegularExpression& pattern, const QString& said) const {
    QStringList texts;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(withoutColours(said)))
        texts.prepend(match.captured(1));
    for (const QString& text : texts) {
        // As many digits as a code has may be a count, as in "1296 left".
        if (const auto guess = valueOf(text); guess || !hasCodes(game_))
            return {text, guess};
    }
    return {};
}

std::vector<Value> Dialect::markedIn(const QString& said) const {
    std::vector<Value> guesses;
    for (const QRegularExpressionMatch& match : marked_.globalMatch(withoutColours(said))) {
        if (const auto guess = valueOf(match.captured(1)))
            guesses.push_back(*guess);
    }
    return guesses;
}

QString Dialect::answerLine(Answer answer) const {
    return words_.value(std::ranges::find(wordOrder, answer) - wordOrder.begin(),
                        answerName(game_, answer));
}

QStringList Dialect::inputLines(Value secret) const {
    return QStringList(inputs_)
        .replaceInStrings("{min}", QString::number(game_.play.setup.range.low))
        .replaceInStrings("{max}", QString::number(game_.play.setup.range.high))
        .replaceInStrings("{secret}", valueJson(game_, Use::Secret, secret).toVariant().toString());
}

std::optional<Range> Dialect::range() const {
    return game_.play.game->notation.typedNumbers(game_.play.setup);
}

double Dialect::secondsToThink() const {
    return game_.play.game->console.value().secondsToThink;
}

} // namespace guesswork
