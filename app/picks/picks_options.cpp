#include "picks/picks_options.h"

#include "base/files.h"
#include "base/format.h"
#include "base/numeral.h"
#include "base/text.h"
#include "game/game_ui.h"
#include "game/items.h"
#include "picks/list_file.h"
#include "picks/sheets/row_remarks.h"
#include "picks/sheets/sheet_text.h"

#include <QDir>

#include <algorithm>

namespace guesswork {
namespace {

int columnCalled(const Sheet& sheet, const QString& name) {
    const auto matches = [&](const QString& column) {
        return plainForm(column).compare(plainForm(name).simplified(), Qt::CaseInsensitive) == 0;
    };
    const auto found = std::ranges::count_if(sheet.columns, matches);
    if (found == 1)
        return static_cast<int>(std::ranges::find_if(sheet.columns, matches) -
                                sheet.columns.begin());
    if (found > 1)
        refuseCall(
            Text::tr("Several columns are called “%1”. Give the number of one, counted from 1.")
                .arg(excerpt(name)));
    const int number = plainForm(name).toInt();
    if (number >= 1 && number <= sheet.columns.size())
        return number - 1;
    QStringList names = sheet.columns.mid(0, 20);
    std::ranges::transform(names, names.begin(), excerpt);
    refuseCall(Text::tr("The table has no column “%1”. Choose one of: %2.")
                   .arg(excerpt(name), listText(names)));
}

Sheet sheetOfFile(const Call& call, const QString& path, const TallyRequest& request) {
    const SheetOptions options{.encoding = call.text("encoding").trimmed(),
                               .worksheet = call.text("sheet").trimmed(),
                               .layout = request.ofWeights    ? SheetOptions::Layout::Weights
                                         : call.has("column") ? SheetOptions::Layout::Columns
                                                              : SheetOptions::Layout::Any,
                               .takesWords = request.items != TallyRequest::Items::Numbers};
    if (call.has("encoding") && !isKnownEncoding(options.encoding))
        call.refuseChoice("encoding", {"utf-8", "utf-16le", "gbk", "big5", "windows-1252"});
    try {
        return readSheet(QDir::toNativeSeparators(path), readFile(path), options);
    } catch (const Failure& failure) {
        const bool ofSheet = failure.kind() == Failure::Kind::BadCall && call.has("sheet");
        Call::refuse(ofSheet ? "sheet" : "prior", failure.message(), failure.kind());
    }
}

SheetTally tallyOfFile(const Call& call, const Console& console, const QString& path, bool picks,
                       const Scene& scene) {
    TallyRequest request{.range = scene.play.game->secretList.numbers(scene.play.setup),
                         .ofWeights = !picks,
                         .items = itemsTakenBy(*scene.play.game),
                         .names = scene.play.items};
    const Sheet sheet = sheetOfFile(call, path, request);
    request.column =
        call.read("column", [&](const QString& name) { return columnCalled(sheet, name); });
    SheetTally tally;
    try {
        tally = tallySheet(sheet, request);
    } catch (const Failure& failure) {
        Call::refuse(sheet.columns.size() > 1 ? "column" : "prior", failure.message(),
                     failure.kind());
    }
    const QString wayOut =
        Text::tr("Name its encoding, as in --encoding gbk, big5 or windows-1252.");
    if (tally.undecodedRow)
        Call::refuse("prior", joined(undecodedText(tally), wayOut), Failure::Kind::BadData);
    if (sheet.hasUndecodedBytes)
        console.tell(joined(undecodedText(tally), wayOut));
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
    const char* sizeOption = scene.play.game->secretList.sizeOption;
    const Count size = scene.play.game->secretList.numbers(scene.play.setup).size();
    if (call.has(sizeOption) && size != tally.names.size())
        Call::refuse(sizeOption, Text::tr("The table names the items. Leave this option out."));
    try {
        if (nameItems(scene, tally.names, std::move(tally.weights)))
            console.tell(reorderedNotice());
    } catch (const Failure& failure) {
        Call::refuse("prior", failure.message());
    }
}

} // namespace

QStringList listOptionsOf(const GameUi& game) {
    QStringList names;
    for (const GameOption& option : game.options)
        if (std::holds_alternative<GameOption::ListField>(option.control))
            names << QString::fromUtf8(option.name);
    return names;
}

QString readListOfFile(const Call& call, const QString& path) {
    const NamedBytes file{QDir::toNativeSeparators(path), readFile(path)};
    const std::optional<QString> text = listInFile(file, call.text("encoding").trimmed());
    if (!text)
        refuseData(
            joined(Text::tr("Some text in the file does not decode."),
                   Text::tr("Name its encoding, as in --encoding gbk, big5 or windows-1252.")));
    return *text;
}

bool takeOddsOfFile(const Call& call, const Console& console, Scene& scene) {
    Setup& setup = scene.play.setup;
    const QString kind = call.text("prior").section(u':', 0, 0).toLower();
    const QString path = call.text("prior").section(u':', 1);
    const bool fromFile = kind == u"picks" || kind == u"table";
    for (const char* option : {"column", "sheet", "encoding", "skip-bad-rows"}) {
        if (call.has(option) && !fromFile && call.command().takesSetup &&
            scene.play.game->takesOdds)
            Call::refuse(
                option,
                Text::tr(
                    "This option goes with --prior picks:FILE or table:FILE. Add one, or leave it out."));
    }
    if (fromFile && !path.isEmpty()) {
        const bool picks = kind == u"picks";
        setup.odds = {.kind = OddsKind::Weights, .weights = {1}};
        // The range is judged before the file that must fit it, unless the file may set it.
        if (picks || scene.play.game->secretList.mostNames == 0)
            validate(setup);
        SheetTally tally = tallyOfFile(call, console, path, picks, scene);
        if (tally.names.isEmpty())
            setup.odds.weights = std::move(tally.weights);
        else
            takeNames(call, console, std::move(tally), scene);
        scene.play.weightSource = picks ? WeightSource::Picks : WeightSource::Typed;
        return true;
    }
    return false;
}

} // namespace guesswork
