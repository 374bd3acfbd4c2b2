#include "text/format.h"

#include "code/facts.h"
#include "state/scene.h"
#include "text/names.h"

#include <QCoreApplication>

#include <cmath>

namespace guesswork {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Format)
};

QString withTrueMinus(QString text) {
    return text.replace(u'-', u'−');
}

/// Puts commas into the whole part of a number that has at least `fromDigits` digits there.
QString grouped(QString text, qsizetype fromDigits) {
    const qsizetype start = text.startsWith(u'-') ? 1 : 0;
    const qsizetype end = text.contains(u'.') ? text.indexOf(u'.') : text.size();
    if (end - start >= fromDigits) {
        for (qsizetype place = end - 3; place > start; place -= 3)
            text.insert(place, u',');
    }
    return withTrueMinus(text);
}

QString scientificText(double value) {
    const QStringList parts = QString::number(value, 'e', 1).split(u'e');
    QString text = withTrueMinus(parts.front()) + QStringLiteral("×10");
    for (const QChar symbol : QString::number(parts.back().toInt()))
        text += symbol == u'-' ? QChar(u'⁻') : QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[symbol.digitValue()];
    return text;
}

QString rangeClashText(const Setup& setup, const std::vector<Turn>& turns) {
    std::optional<QString> above;
    std::optional<QString> below;
    std::optional<QString> exactly;
    for (const Turn turn : turns) {
        (turn.answer == Answer::Higher  ? above
         : turn.answer == Answer::Lower ? below
                                        : exactly) = numberText(turn.guess);
    }
    if (above && below)
        return Text::tr("No whole number is both higher than %1 and lower than %2.")
            .arg(*above, *below);
    if (exactly && above)
        return Text::tr("The number cannot be %1 and also higher than %2.").arg(*exactly, *above);
    if (exactly && below)
        return Text::tr("The number cannot be %1 and also lower than %2.").arg(*exactly, *below);
    if (above)
        return Text::tr("The number cannot be higher than %1: the range ends at %2.")
            .arg(*above, numberText(setup.range.high));
    if (below)
        return Text::tr("The number cannot be lower than %1: the range starts at %2.")
            .arg(*below, numberText(setup.range.low));
    return Text::tr("Only one guess can be correct.");
}

QString liarClashText(const Setup& setup, const std::vector<Turn>& turns) {
    QStringList claims;
    for (const Turn turn : turns) {
        claims << (turn.answer == Answer::Yes ? Text::tr("greater than %1")
                                              : Text::tr("not greater than %1"))
                      .arg(numberText(turn.guess));
    }
    if (setup.lies == 0)
        return Text::tr("No number in the range fits these answers: %1.").arg(listText(claims));
    return Text::tr("Whatever the number is, these answers hold more than %n lie(s): %1.", nullptr,
                    setup.lies)
        .arg(listText(claims));
}

QString codeClashText(const Setup& setup, const std::vector<Turn>& turns) {
    if (turns.size() == 1)
        return Text::tr("No code gives the answer %1 to the guess %2.")
            .arg(answerText(turns.front().answer), valueText(setup, turns.front().guess));
    QStringList claims;
    for (const Turn turn : turns) {
        //: An answer and its guess, as in "1A2B for 1122".
        claims << Text::tr("%1 for %2").arg(answerText(turn.answer), valueText(setup, turn.guess));
    }
    return Text::tr("No code fits all of these answers: %1.").arg(listText(claims));
}

} // namespace

QString numberText(Value number) {
    return grouped(QString::number(number), 5);
}

QString countText(Count count) {
    return grouped(QString::number(count), 4);
}

QString shortCountText(Count count, int digits) {
    return static_cast<double>(count) < std::pow(10, digits)
               ? countText(count)
               : scientificText(static_cast<double>(count));
}

QString rangeText(Range range) {
    if (range.low == range.high)
        return numberText(range.low);
    // A dash beside a minus sign cannot be read.
    return (range.low < 0 || range.high < 0 ? Text::tr("%1 to %2") : QStringLiteral("%1–%2"))
        .arg(numberText(range.low), numberText(range.high));
}

QString decimalText(double value, int decimals) {
    if (std::isinf(value))
        return value > 0 ? QStringLiteral("∞") : QStringLiteral("−∞");
    if (value == 0)
        return QString::number(0.0, 'f', decimals);
    const QString fixed = QString::number(value, 'f', decimals);
    return fixed.toDouble() == 0 ? scientificText(value) : grouped(fixed, 5);
}

QString percentText(double share) {
    const double percent = 100 * share;
    // One decimal is enough from 10% on, unless it would make the likely look certain.
    const bool coarse = percent >= 10 && percent < 99.9;
    if (percent >= 99.995 && share < 1)
        return QStringLiteral(">99.99%");
    QString text = decimalText(percent, coarse ? 1 : 2);
    if (!text.contains(u'×')) {
        while (text.endsWith(u'0'))
            text.chop(1);
        if (text.endsWith(u'.'))
            text.chop(1);
    }
    return text + u'%';
}

QString valueText(const Setup& setup, Value value) {
    return setup.game == GameKind::Code ? QString::fromStdString(codeText(setup, value))
                                        : numberText(value);
}

QString listText(const QStringList& items) {
    //: Stands between the items of a list.
    return items.join(Text::tr(", "));
}

QString excerpt(const QString& text) {
    constexpr qsizetype longest = 40;
    QString line = text.simplified();
    if (line.size() <= longest)
        return line;
    return line.left(line[longest].isLowSurrogate() ? longest - 1 : longest) + u'…';
}

QString answerText(Answer answer) {
    switch (answer) {
    case Answer::Lower:
        return Text::tr("lower");
    case Answer::Correct:
        return Text::tr("correct");
    case Answer::Higher:
        return Text::tr("higher");
    case Answer::No:
        return Text::tr("no");
    case Answer::Yes:
        return Text::tr("yes");
    }
    return answerName(answer);
}

QString gameTitle(GameKind game) {
    switch (game) {
    case GameKind::Number:
        break;
    case GameKind::Pay:
        return Text::tr("Pay for wrong guesses");
    case GameKind::Liar:
        return Text::tr("The liar");
    case GameKind::Code:
        return Text::tr("Code breaking");
    }
    return Text::tr("Higher or lower");
}

QString strategyTitle(std::string_view strategy) {
    static constexpr std::pair<std::string_view, const char*> titles[] = {
        {"binary", QT_TRANSLATE_NOOP("Format", "Binary search")},
        {"entropy", QT_TRANSLATE_NOOP("Format", "Most information")},
        {"random", QT_TRANSLATE_NOOP("Format", "Random")},
        {"linear", QT_TRANSLATE_NOOP("Format", "Counting up")},
        {"least-informative", QT_TRANSLATE_NOOP("Format", "Least information")},
        {"median", QT_TRANSLATE_NOOP("Format", "Weighted median")},
        {"optimal", QT_TRANSLATE_NOOP("Format", "Optimal")},
        {"min-cost", QT_TRANSLATE_NOOP("Format", "Least cost")},
        {"volume", QT_TRANSLATE_NOOP("Format", "Halve the volume")},
        {"repeat", QT_TRANSLATE_NOOP("Format", "Ask again")},
        {"minimax", QT_TRANSLATE_NOOP("Format", "Minimax")},
        {"most-parts", QT_TRANSLATE_NOOP("Format", "Most parts")},
        {"expected-size", QT_TRANSLATE_NOOP("Format", "Expected size")},
        {"first-consistent", QT_TRANSLATE_NOOP("Format", "First that fits")},
        {"genetic", QT_TRANSLATE_NOOP("Format", "Genetic algorithm")},
        {ownTreeName, QT_TRANSLATE_NOOP("Format", "Your own tree")},
    };
    for (const auto& [name, title] : titles) {
        if (name == strategy)
            return Text::tr(title);
    }
    return QString::fromUtf8(strategy);
}

QString clashText(const Setup& setup, std::span<const Turn> turns,
                  std::span<const std::size_t> clash) {
    std::vector<Turn> clashing;
    for (const std::size_t index : clash)
        clashing.push_back(turns[index]);
    if (setup.game == GameKind::Code)
        return codeClashText(setup, clashing);
    if (setup.game == GameKind::Liar)
        return liarClashText(setup, clashing);
    return rangeClashText(setup, clashing);
}

} // namespace guesswork
