#include "cli/setup_options.h"

#include "io/sheet.h"
#include "shared/limits.h"
#include "text/format.h"
#include "text/numeral.h"
#include "text/typed.h"

#include <QRandomGenerator>

#include <algorithm>

namespace guesswork {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

[[noreturn]] void refuseValue(const QString& message) {
    throw Failure(Failure::Kind::BadCall, message);
}

int columnNamed(const Sheet& sheet, const QString& name) {
    const auto matches = [&](const QString& column) {
        return plainForm(column).compare(plainForm(name).simplified(), Qt::CaseInsensitive) == 0;
    };
    const auto found = std::ranges::count_if(sheet.columns, matches);
    if (found == 1)
        return static_cast<int>(std::ranges::find_if(sheet.columns, matches) -
                                sheet.columns.begin());
    if (found > 1)
        refuseValue(
            Text::tr("Several columns are called “%1”. Give the number of one, counted from 1.")
                .arg(excerpt(name)));
    const int number = plainForm(name).toInt();
    if (number >= 1 && number <= sheet.columns.size())
        return number - 1;
    QStringList names = sheet.columns.mid(0, 20);
    std::ranges::transform(names, names.begin(), excerpt);
    refuseValue(Text::tr("The table has no column “%1”. Choose one of: %2.")
                    .arg(excerpt(name), listText(names)));
}

std::vector<double> weightsOfFile(const Call& call, const Console& console, const QString& path,
                                  bool picks, Range range) {
    const Sheet sheet = *call.read("prior", [&](const QString&) { return readSheetFile(path); });
    const auto column =
        call.read("column", [&](const QString& name) { return columnNamed(sheet, name); });
    const bool needsColumn = picks && !column && sheet.numericColumns.size() > 1;
    try {
        auto weights =
            picks ? weightsFromPicks(sheet, column, range) : weightsFromTable(sheet, range);
        for (const QString& line : leftOutLines(sheet))
            console.tell(line);
        return weights;
    } catch (const Failure& failure) {
        Call::refuse(needsColumn ? "column" : "prior", failure.message(), failure.kind());
    }
}

Odds typedOdds(const QString& text) {
    const QString plain = plainForm(text);
    const auto kind = valueNamed(oddsNames, plain.section(u':', 0, 0).trimmed());
    const QString values = plain.section(u':', 1).trimmed();
    Odds odds;
    if (kind == OddsKind::Even && values.isEmpty())
        return odds;
    if (!kind || kind == OddsKind::Even || values.isEmpty())
        refuseValue(
            Text::tr("“%1” does not describe odds. Use one of: %2.")
                .arg(
                    excerpt(text),
                    "uniform normal:MEAN,SD geometric:R zipf:S weights:3,1,4 picks:FILE table:FILE"));
    odds.kind = *kind;
    if (kind == OddsKind::Geometric) {
        odds.ratio = readDecimal(values);
    } else if (kind == OddsKind::Zipf) {
        odds.exponent = readDecimal(values);
    } else if (kind == OddsKind::Weights) {
        odds.weights = readWeights(values);
    } else {
        const QStringList pair = listItems(values);
        if (pair.size() != 2)
            refuseValue(
                Text::tr("Normal odds take a mean and a standard deviation, as in normal:30,8."));
        odds.mean = readDecimal(pair[0]);
        odds.deviation = readDecimal(pair[1]);
    }
    return odds;
}

void takeOdds(const Call& call, const Console& console, Scene& scene) {
    Setup& setup = scene.setup;
    const QString kind = call.text("prior").section(u':', 0, 0).toLower();
    const QString path = call.text("prior").section(u':', 1);
    if (call.has("column") && kind != u"picks")
        Call::refuse(
            "column",
            Text::tr("This option goes with --prior picks:FILE. Add that, or leave it out."));
    if ((kind == u"picks" || kind == u"table") && !path.isEmpty()) {
        const bool picks = kind == u"picks";
        setup.odds = {.kind = OddsKind::Weights, .weights = {1}};
        validate(setup); // The range is judged before the file that must fit it.
        setup.odds.weights = weightsOfFile(call, console, path, picks, setup.range);
        scene.weightSource = picks ? WeightSource::Picks : WeightSource::Typed;
        return;
    }
    setup.odds = call.read("prior", typedOdds).value_or(Odds());
    if (setup.odds.kind == OddsKind::Weights && !call.has("max"))
        setup.range.high = setup.range.low + std::ssize(setup.odds.weights) - 1;
}

void takeSetup(const Call& call, const Console& console, Scene& scene) {
    Setup& setup = scene.setup;
    setup.game = call.choice("game", gameNames).value_or(setup.game);
    call.checkFor(setup.game);
    setup.range.low = call.read("min", readWholeNumber).value_or(setup.range.low);
    setup.range.high = call.read("max", readWholeNumber).value_or(setup.range.high);
    setup.lies = static_cast<int>(call.whole("lies", allowedLies).value_or(setup.lies));
    setup.lieChance = call.read("lie-chance", readDecimal).value_or(setup.lieChance);
    setup.pegs = static_cast<int>(call.whole("pegs", allowedPegs).value_or(setup.pegs));
    setup.colors = static_cast<int>(call.whole("colors", allowedColors).value_or(setup.colors));
    setup.distinct = call.has("distinct");
    takeOdds(call, console, scene);
    validate(setup);
}

void takeStrategies(const Call& call, Scene& scene) {
    std::vector<std::string> named;
    for (const QString& text : call.texts("strategy")) {
        named.push_back(plainForm(text).toLower().toStdString());
        validate(scene.setup, named.back());
    }
    scene.strategy =
        named.empty() ? std::string(strategyNames(scene.setup.game).front()) : named.front();
    scene.rivals = named.size() > 1 ? named : defaultRivals(scene.setup.game);
}

std::vector<Count> questionNumbers(const QString& text) {
    std::vector<Count> questions;
    for (const QString& item : listItems(text)) {
        questions.push_back(readWholeNumber(item));
        if (questions.back() < 1 || questions.back() > finalBeat)
            refuseValue(Text::tr("There is no question %1. Count the questions from 1.")
                            .arg(numberText(questions.back())));
    }
    return questions;
}

QString optionsAtFault(Problem problem) {
    switch (problem) {
    case Problem::ReversedRange:
    case Problem::NumberOutOfBounds:
        return "min max";
    case Problem::TooManyForOdds:
    case Problem::TooManyWeights:
        return "prior max";
    case Problem::BadMean:
    case Problem::BadDeviation:
    case Problem::BadRatio:
    case Problem::BadExponent:
    case Problem::BadWeight:
    case Problem::NoWeight:
        return "prior";
    case Problem::BadLies:
        return "lies";
    case Problem::BadLieChance:
        return "lie-chance";
    case Problem::TooManyLies:
        return "lie-at lies";
    case Problem::BadPegs:
    case Problem::BadColors:
    case Problem::TooFewColors:
        return "pegs colors distinct";
    case Problem::BadSecret:
        return "secret";
    case Problem::BadGuess:
        return "guesses";
    case Problem::UnknownStrategy:
    case Problem::TooManyForStrategy:
    case Problem::NoProgress:
        break;
    }
    return "strategy";
}

} // namespace

Scene sceneOf(const Call& call, const Console& console) {
    Scene scene;
    try {
        takeSetup(call, console, scene);
        takeStrategies(call, scene);
    } catch (const Error& error) {
        refuseError(error, scene.setup);
    }
    // 32 bits are enough to draw from, and few enough to type again.
    scene.seed = call.read("seed", readSeed).value_or(QRandomGenerator::system()->generate());
    scene.secret =
        call.read("secret", [&](const QString& text) { return readSecret(scene.setup, text); });
    scene.lieAt = call.read("lie-at", questionNumbers);
    return scene;
}

void refuseError(const Error& error, const Setup& setup) {
    Call::refuse(optionsAtFault(error.problem()), describe(error, setup));
}

} // namespace guesswork
