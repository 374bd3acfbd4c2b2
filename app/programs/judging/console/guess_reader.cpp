#include "programs/judging/console/guess_reader.h"

#include "base/failure.h"
#include "base/typed.h"
#include "game/game_ui.h"
#include "games/catalogue.h"
#include "programs/judging/pattern.h"
#include "programs/runs/program_run.h"

#include <QSet>

namespace guesswork {
namespace {

constexpr int likelihoodOfAside = -4;
constexpr int likelihoodOfFollowing = 5;

/// The dash of 1-100 is no minus.
const QString wholeNumberPattern =
    QStringLiteral(R"((?:(?<![0-9A-Za-z>=-])[-−])?(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+))");

const QRegularExpression& rangePattern() {
    static const auto range = anyCase(
        QStringLiteral(
            R"((?<![\d.])(%1)\s*(?:\(\w+\)|inclusive)?\s*(?:\b(?:to|and|through|thru|till|until|y|e|et|und|bis|a)\b)"
            R"(|[-–—~～&]|\.\.+|到|至|和|与|與|(?<=[\[(]\d),|(?<=[\[(]\d\d),)\s*(%1)(?!\.\d))"
            R"((\s*\(?\s*(?:exclu|not includ|不含|不包))?)")
            .arg(wholeNumberPattern));
    return range;
}

/// From the text on its line before and after a number.
int likelihoodBetween(const QString& before, double number, const QString& after) {
    static const auto countBefore =
        anyCase(R"((?:#|第|\b(?:attempts?|rounds?|turns?|steps?|tries|guesses|count|left|remaining)"
                R"(|within|after|took|version|level|lab|of)\b|次数|次數)[\s:=：]*$)");
    static const auto countAfter = anyCase(
        R"(^(?:st|nd|rd|th)\b|^\s*(?:more\s+)?(?:tries|try\b|guess(?:es)?\b|attempts?|steps?|turns?)"
        R"(|times?\b|questions?|chances?|rounds?|moves?|left\b|seconds?|次|步|轮|輪|回))");
    static const auto ordinalBefore =
        anyCase(R"(\b(?:guess|try|question)(?: n(?:o|r|umber)\.?)? *$)");
    static const auto ordinalAfter = anyCase(R"(^\s*(?:[:/]|of\b|is\b))");
    static const auto choiceBefore = anyCase(
        R"((?:\b(?:enter|type|press|input|choose|select|or)\b|输入|輸入|按)[\s:：'"(\[]*$)");
    static const auto choiceAfter = anyCase(
        R"(^['"\])]?\s*(?:(?:if|for|when|means|to)\b|表示|代表|[-.):=：、/]+>?\s*[\pL\d])|^['"\])])");
    static const auto guessBefore = anyCase(
        R"((?:\b(?:is|it|be|number|guess\w*|say|try|about|think)\b|是|猜|为|為)[\s:=：.'"*\[(]*$|^\s*$)");
    static const auto guessAfter = anyCase(R"(^['"\])*\s]*(?:[?？]|吗|嗎|\byour\b))");
    const bool isSmall = number >= -1 && number <= 20;
    if (after.contains(guessAfter) && !before.contains(countBefore))
        return 3;
    if (after.contains(countAfter) ||
        (isSmall && (before.contains(countBefore) ||
                     (before.contains(ordinalBefore) && after.contains(ordinalAfter)))) ||
        (isSmall && number < 10 && (before.contains(choiceBefore) || after.contains(choiceAfter))))
        return likelihoodOfAside;
    return before.contains(guessBefore) ? 2 : 0;
}

QString contextBetween(const QString& before, const QString& after) {
    static const QRegularExpression lastTwo(R"((?:(?:[A-Za-z]+|\S)\s*){0,2}$)");
    static const QRegularExpression first(R"([A-Za-z]+|\S)");
    return lastTwo.match(withoutNumbers(before)).captured() + u'|' +
           first.match(withoutNumbers(after)).captured();
}

} // namespace

GuessReader::GuessReader(const Setup& setup, const QString& marker)
    : game_(openingScene(setup)), isMarked_(!marker.isEmpty()) {
    // The widest range has the fullest pattern, and a program may announce its own.
    Setup widest = setup;
    widest.range.high = std::max(setup.range.high, mostSecretsTried);
    QString pattern = game_.play.game->console.value_or(ConsolePlay()).guessPattern(widest);
    if (const QStringList around = marker.split("{}"); isMarked_)
        pattern = QRegularExpression::escape(around[0].trimmed()) + R"([\s\[('"]*)" + pattern +
                  R"([\s\])'"]*)" + QRegularExpression::escape(around[1].trimmed());
    pattern_ = anyCase(pattern);
}

bool GuessReader::readsCodes() const {
    return !game_.play.game->notation.typedNumbers(game_.play.setup);
}

std::optional<Value> GuessReader::valueOf(QString text) const {
    static const QRegularExpression separators(R"([ ,'"]|\.0+$)");
    try {
        text.remove(separators);
        if (readsCodes())
            return readGuess(game_, text);
        // A number outside the range is answered like any other.
        const Value number = readWholeNumber(text);
        constexpr Value most = 10'000'000'000'000'000;
        return Range{-most, most}.contains(number) ? std::optional(number) : std::nullopt;
    } catch (const Failure&) {
        return {};
    }
}

std::vector<Mention> GuessReader::everyMention(const QString& said) const {
    constexpr qsizetype reach = 60;
    QSet<qsizetype> rangeEnds;
    for (const QRegularExpressionMatch& range : rangePattern().globalMatch(said))
        rangeEnds << range.capturedEnd(1) << range.capturedEnd(2);
    std::vector<Mention> mentions;
    for (const QRegularExpressionMatch& match : pattern_.globalMatch(said)) {
        const QString before = said.first(match.capturedStart(1)).right(reach).section(u'\n', -1);
        const QString after = said.mid(match.capturedEnd(1), reach).section(u'\n', 0, 0);
        Mention mention{match.captured(1), valueOf(match.captured(1))};
        // As many digits as a code has may be a count, as in "1296 left".
        if (readsCodes() && !mention.guess)
            continue;
        mention.number =
            mention.guess ? static_cast<double>(*mention.guess) : mention.text.toDouble();
        mention.context = contextBetween(before, after);
        mention.likelihood = isMarked_ || readsCodes() ? 3
                             : rangeEnds.contains(match.capturedEnd(1))
                                 ? likelihoodOfAside
                                 : likelihoodBetween(before, mention.number, after);
        mentions.push_back(mention);
    }
    return mentions;
}

void GuessReader::learn(QStringList texts) {
    texts.removeDuplicates();
    QHash<QString, QStringList> seen; // for each context, its numbers in each text that has it
    for (const QString& text : texts) {
        QHash<QString, QString> numbers;
        for (const Mention& mention : everyMention(text))
            numbers[mention.context] += mention.text + u' ';
        for (const auto& [context, list] : numbers.asKeyValueRange())
            seen[context] << list;
    }
    for (auto [context, lists] : seen.asKeyValueRange()) {
        const qsizetype repeats = lists.removeDuplicates();
        learnt_[context] = lists.size() > 2    ? likelihoodOfFollowing
                           : lists.size() == 2 ? 1
                           : repeats > 0       ? -3
                                               : 0;
    }
}

void GuessReader::trust(const Mention& guess) {
    learnt_[guess.context] = likelihoodOfFollowing;
}

std::vector<Mention> GuessReader::mentionsIn(const QString& said) const {
    std::vector<Mention> mentions = everyMention(said);
    for (Mention& mention : mentions)
        mention.likelihood += isMarked_ ? 0 : learnt_.value(mention.context);
    std::erase_if(mentions, [](const Mention& mention) { return mention.likelihood < -1; });
    return mentions;
}

std::optional<Mention> GuessReader::guessIn(const QString& said) const {
    std::optional<Mention> best;
    for (const Mention& mention : mentionsIn(said.right(4000))) {
        if (!best || mention.likelihood >= best->likelihood)
            best = mention;
    }
    return best;
}

std::optional<Range> announcedRange(const QString& said, std::optional<Value> firstGuess) {
    static const auto upTo =
        anyCase(QStringLiteral(R"(\bnumber (?:up to|no (?:more|greater) than) (%1)|(%1)以[内內])")
                    .arg(wholeNumberPattern));
    const auto number = [](QString text) {
        return Value{text.remove(u',').replace(u'−', u'-').toLongLong()};
    };
    std::vector<Range> named;
    for (const QRegularExpressionMatch& match : rangePattern().globalMatch(said))
        named.push_back(
            {number(match.captured(1)), number(match.captured(2)) - match.hasCaptured(3)});
    if (const auto match = upTo.match(said); match.hasMatch())
        named.push_back({1, number(match.captured(1) + match.captured(2))});
    // A shorter one is that of a menu.
    std::erase_if(named, [](Range range) { return range.high / 2 - range.low / 2 < 2; });
    for (const Range range : named) {
        if (firstGuess && range.contains(*firstGuess))
            return range;
    }
    return named.empty() || named.front().high < 10 ? std::nullopt : std::optional(named.front());
}

} // namespace guesswork
