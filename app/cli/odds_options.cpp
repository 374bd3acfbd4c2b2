#include "cli/odds_options.h"

#include "base/format.h"
#include "base/numeral.h"
#include "base/typed.h"
#include "game/game_ui.h"
#include "game/items.h"
#include "io/files.h"
#include "io/sheet_words.h"

#include <QDir>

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

Sheet sheetOfFile(const Call& call, const Console& console, const QString& path, bool picks) {
    const SheetOptions options{.encoding = call.text("encoding").trimmed(),
                               .inColumns = !picks || call.has("column")};
    if (call.has("encoding") && !isKnownEncoding(options.encoding))
        call.refuseChoice("encoding", {"utf-8", "utf-16le", "gbk", "big5", "windows-1252"});
    const QString name = QDir::toNativeSeparators(path);
    Sheet sheet = *call.read(
        "prior", [&](const QString&) { return readSheet(name, readFile(path), options); });
    if (sheet.hasUndecodedBytes)
        console.tell(
            Text::tr(
                "Some text in “%1” does not decode, so a total could pass for a pick. Name its encoding, as in --encoding gbk, big5 or windows-1252.")
                .arg(name));
    return sheet;
}

/// A game with a range of its own takes a table of numbers as the other games do.
bool readsNames(const Scene& scene, const Sheet& sheet) {
    return scene.game->roster.mostNames > 0 && (!scene.items.isEmpty() || holdsNames(sheet) ||
                                                !scene.game->findOption(lowOption().name));
}

SheetTally tallyOfFile(const Call& call, const Console& console, const QString& path, bool picks,
                       const Scene& scene) {
    const Range range = scene.game->roster.numbers(scene.setup);
    const Sheet sheet = sheetOfFile(call, console, path, picks);
    const auto column =
        call.read("column", [&](const QString& name) { return columnNamed(sheet, name); });
    SheetTally tally;
    try {
        tally = picks                      ? tallyPicks(sheet, column, range)
                : readsNames(scene, sheet) ? tallyNames(sheet, scene.items)
                                           : tallyTable(sheet, range);
    } catch (const Failure& failure) {
        Call::refuse(picks ? "column" : "prior", failure.message(), failure.kind());
    }
    const QString badRows = "\n  " + badRowLines(sheet, tally).join(u"\n  ");
    if (tally.bad > 0 && (!call.has("skip-bad-rows") || tally.counted == 0))
        Call::refuse(
            "prior",
            Text::tr("These rows cannot be used:") + badRows + u'\n' +
                (tally.counted == 0
                     ? Text::tr("No row is left. Correct them, or check the range and the column.")
                     : Text::tr("Correct them, or add --skip-bad-rows to go on without them.")),
            Failure::Kind::BadData);
    if (tally.counted == 0)
        Call::refuse("prior", Text::tr("No row holds a number to count. Check the column."),
                     Failure::Kind::BadData);
    for (const QString& line : leftOutLines(sheet, tally))
        console.tell(line);
    if (tally.bad > 0)
        console.tell(Text::tr("These rows are skipped:") + badRows);
    return tally;
}

void takeNames(const Call& call, const Console& console, SheetTally tally, Scene& scene) {
    const char* sizeOption = scene.game->roster.sizeOption;
    const Count size = scene.game->roster.numbers(scene.setup).size();
    if (call.has(sizeOption) && size != tally.names.size())
        Call::refuse(sizeOption, Text::tr("The table names the items. Leave this option out."));
    try {
        if (nameItems(scene, tally.names, std::move(tally.weights)))
            console.tell(reorderedNotice());
    } catch (const Failure& failure) {
        Call::refuse("prior", failure.message());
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

} // namespace

void takeOdds(const Call& call, const Console& console, Scene& scene) {
    Setup& setup = scene.setup;
    const QString kind = call.text("prior").section(u':', 0, 0).toLower();
    const QString path = call.text("prior").section(u':', 1);
    if (call.has("column") && kind != u"picks")
        Call::refuse(
            "column",
            Text::tr("This option goes with --prior picks:FILE. Add that, or leave it out."));
    const bool fromFile = kind == u"picks" || kind == u"table";
    for (const char* option : {"encoding", "skip-bad-rows"}) {
        if (call.has(option) && !fromFile && call.command().bit != MarksBit)
            Call::refuse(
                option,
                Text::tr(
                    "This option goes with --prior picks:FILE or table:FILE. Add one, or leave it out."));
    }
    if (fromFile && !path.isEmpty()) {
        const bool picks = kind == u"picks";
        setup.odds = {.kind = OddsKind::Weights, .weights = {1}};
        // The range is judged before the file that must fit it, unless the file may set it.
        if (picks || scene.game->roster.mostNames == 0)
            validate(setup);
        SheetTally tally = tallyOfFile(call, console, path, picks, scene);
        if (tally.names.isEmpty())
            setup.odds.weights = std::move(tally.weights);
        else
            takeNames(call, console, std::move(tally), scene);
        scene.weightSource = picks ? WeightSource::Picks : WeightSource::Typed;
        return;
    }
    setup.odds = call.read("prior", typedOdds).value_or(Odds());
    if (setup.odds.kind == OddsKind::Weights && !call.has(scene.game->roster.sizeOption))
        fitToWeights(scene);
}

} // namespace guesswork
