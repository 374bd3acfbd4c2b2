#include "readers.h"

#include "../cli/workbook.h"
#include "base/format.h"
#include "base/names.h"
#include "base/typed.h"
#include "cli/subcommands.h"
#include "command/setup_options.h"
#include "games/catalogue.h"
#include "lessons/file/lesson_file.h"
#include "picks/list_file.h"
#include "picks/sheets/row_remarks.h"
#include "shared/referee.h"
#include "whole_program.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <sstream>

namespace guesswork {
namespace {

void require(bool holds, const char* promise) {
    if (!holds)
        throw std::logic_error(promise);
}

template <class Work>
bool succeeds(Work work) {
    try {
        work();
        return true;
    } catch (const Failure& failure) {
        require(!failure.message().isEmpty(), "a refusal has a message");
        return false;
    }
}

/// Tries each way, and refuses only if all do.
template <class Ways, class Work>
void tryEach(const Ways& ways, Work work) {
    if (std::ranges::count_if(ways,
                              [&](const auto& way) { return succeeds([&] { work(way); }); }) == 0)
        throw Failure(Failure::Kind::BadData, "refused in every way");
}

std::vector<Scene> someScenes() {
    return {openingScene({.range = {-50, 1000}}), openingScene({.game = GameKind::Liar}),
            openingScene({.game = GameKind::Code}),
            openingScene({.game = GameKind::Code, .pegs = 8, .colors = 12, .distinct = true})};
}

void lesson(const QByteArray& bytes) {
    const Lesson parsed = parseLesson(bytes);
    Lesson again;
    require(succeeds([&] { again = parseLesson(lessonJson(parsed)); }), "a saved lesson opens");
    require(again == parsed, "a saved lesson opens unchanged");
}

void useSheet(const Sheet& sheet, TallyRequest::Items items = TallyRequest::Items::Numbers) {
    constexpr Range range{-5, 1000};
    for (const SheetRow& row : sheet.rows)
        require(row.cells.size() == sheet.columns.size(), "a row has a cell for each column");
    tryEach(std::array<std::optional<int>, 4>{{{}, 0, 1, 2}}, [&](std::optional<int> column) {
        const SheetTally tally =
            tallySheet(sheet, {.range = range, .column = column, .items = items});
        require(tally.verdicts.size() == sheet.rows.size(), "every row has a verdict");
        require(std::reduce(tally.weights.begin(), tally.weights.end()) ==
                    static_cast<double>(tally.counted),
                "every counted row weighs 1");
        require(badRowLines(sheet, tally).isEmpty() == (tally.bad == 0), "bad rows are named");
    });
    succeeds([&] {
        const SheetTally tally =
            tallySheet(sheet, {.range = range, .ofWeights = true, .items = items});
        for (const double weight : tally.weights)
            require(std::isfinite(weight) && weight >= 0, "a table's weights are usable");
    });
}

void pastedSheet(const QByteArray& bytes) {
    using enum SheetOptions::Layout;
    tryEach(std::array<SheetOptions, 3>{{{.layout = Columns},
                                         {.layout = Any, .takesWords = true},
                                         {.layout = Weights, .takesWords = true}}},
            [&](const SheetOptions& options) {
                useSheet(readSheetText(QString::fromUtf8(bytes), options),
                         options.takesWords ? TallyRequest::Items::NumbersOrNames
                                            : TallyRequest::Items::Numbers);
            });
}

void sheetFile(const QByteArray& bytes) {
    tryEach(std::array{"", "gbk"},
            [&](const char* encoding) { useSheet(readSheet("file", bytes, {encoding})); });
}

/// Packs the bytes first, since damage to a packed file never gets past its checksum.
void workbookRows(const QByteArray& bytes) {
    useSheet(readSheet("file", workbookOf(bytes, "<si><t>Pick</t></si>")));
}

void odds(const QByteArray& bytes) {
    const QString text = QString::fromUtf8(bytes);
    // These would open whatever file the bytes happen to name.
    if (text.toLower().startsWith(u"picks:") || text.toLower().startsWith(u"table:"))
        return;
    std::ostringstream ignored;
    const Scene scene =
        sceneOf(Call({"play", "--seed=1", "--prior=" + text}, catalogueOf(allFeatures())),
                {ignored, ignored});
    const GamePtr game = makeGame(scene.play.setup);
    const PositionPtr start = game->start();
    require(std::isfinite(start->bitsLeft()) &&
                std::isfinite(start->split(start->span().midpoint()).bits) &&
                game->isSecret(game->drawSecret(scene.play.seed)),
            "odds that are accepted can be played");
}

void wholeNumber(const QByteArray& bytes) {
    const Value number = readWholeNumber(QString::fromUtf8(bytes));
    require(readWholeNumber(numberText(number)) == number, "a number is read as it is shown");
}

void decimal(const QByteArray& bytes) {
    require(std::isfinite(readDecimal(QString::fromUtf8(bytes))), "a decimal is finite");
}

void weights(const QByteArray& bytes) {
    const std::vector<double> list = readWeights(QString::fromUtf8(bytes));
    require(!list.empty(), "there is a weight");
    for (const double weight : list)
        require(std::isfinite(weight), "a weight is finite");
}

void seed(const QByteArray& bytes) {
    const Seed number = readSeed(QString::fromUtf8(bytes));
    require(readSeed(QString::number(number)) == number, "a seed is read as it is shown");
}

void answer(const QByteArray& bytes) {
    tryEach(someScenes(), [&](const Scene& scene) {
        const Answer given = readAnswer(scene, QString::fromUtf8(bytes));
        require(readAnswer(scene, answerText(scene, given)) == given,
                "an answer is read as it is shown");
    });
}

void guessOrSecret(const QByteArray& bytes) {
    tryEach(someScenes(), [&](const Scene& scene) {
        const QString text = QString::fromUtf8(bytes);
        const Value guess = readGuess(scene, text);
        require(isGuess(scene.play.setup, guess), "a guess is legal");
        require(readGuess(scene, guessText(scene, guess)) == guess,
                "a guess is read as it is shown");
        require(isSecret(scene.play.setup, readSecret(scene, text)), "a secret is legal");
    });
}

void wordList(const QByteArray& bytes) {
    Scene scene(*gameNamed("word"));
    const GameOption& option = *scene.play.game->findOption("list");
    const QString text = tabbedText(QString::fromUtf8(bytes));
    option.read(scene, text);
    option.notice(scene, text);
    const Lesson stored{{}, {scene}};
    Lesson again;
    require(succeeds([&] { again = parseLesson(lessonJson(stored)); }) && again == stored,
            "a list is stored unchanged");
}

QByteArrayList sampleLessons() {
    QByteArrayList lessons{
        R"({"secret":68,"beat":3,"last_beat":"end","note":{"en":"Why?","zh_CN":"为什么？"},"reveal":"Four."})",
        R"({"min":-5,"max":9,"strategy":"own-tree","own_tree":[{"min":-5,"max":9,"guess":0}],"guesser":"predict",
            "moves":[{"guess":0,"answer":"higher","by_hand":true,"prediction":4},{"guess":5}]})",
        R"({"prior":{"kind":"normal","mean":30.5,"sd":8,"ratio":0.5,"exponent":2},"page":"compare","rivals":["median","optimal"],
            "repeats":{"games":0,"per_second":1,"secrets":"each","log_scale":true},"run_repeats":true})",
        R"({"game":"pay","max":4,"prior":{"kind":"weights","weights":[3,0,1e-9],"source":"picks"},"tab":"table",
            "table_cells":2,"show_bits_left":true,"show_bits_in_pay":true,"enlarged":"tree"})",
        R"({"game":"liar","lies":2,"lie_chance":0.5,"lie_at":[2,5],"seed":"18446744073709551615","moves":[{"guess":50,"answer":"yes"}]},{})",
        R"({"game":"word","list":[["cat",2],["cot",1]],"allowed":["dog"],"first":"dog","moves":[{"guess":"hat","answer":"-GG"}]})",
        R"({"game":"code","pegs":4,"colors":10,"distinct":true,"secret":"0123","responder":"adversary","moves":[{"guess":"1234","answer":"0A3B"}]})"};
    for (QByteArray& scenes : lessons)
        scenes =
            R"({"format":"guesswork-lesson","version":1,"title":"T","scenes":[)" + scenes + "]}";
    return lessons;
}

} // namespace

bool FuzzedReader::accepts(const QByteArray& bytes) const {
    return succeeds([&] { read(bytes); });
}

std::vector<FuzzedReader> fuzzedReaders() {
    const QByteArrayList sheets{
        "7, 7, 3",
        "Class 3\n\nPick\n7\n7.0\n１２\n",
        "number;weight\r\n1;0,5\r\n2;1,250\r\n",
        "Period 3\n1. Ana: 7\n2、明：pi\n[9:01] Bo: 3 :)\nCy 9:02\n4 5\nMax: 7\n",
        "sep=|\n1|25%\n2|75%\n",
        "Time\tName\tPick\n9:01\t\"Li, \"\"明\"\"\"\t7\n9:02\tAna\t1,000\n\tTotal\t1007\n"};
    const QByteArrayList files{"\xEF\xBB\xBFName,Pick\nAna,7\nBo,3\nCy,4\n,14\n",
                               QByteArray::fromHex("fffe 3700 0900 3100 0a00 3300 0900 3200"),
                               workbookOf("<row><c><v>7</v></c></row>")};
    return {
        {"lesson", lesson, sampleLessons()},
        {"pasted-sheet", pastedSheet, sheets},
        {"sheet-file", sheetFile, sheets + files},
        {"workbook-rows",
         workbookRows,
         {R"(<row r="2"><c r="B2" t="s"><v>0</v></c></row><row><c s="1"><v>46266.5</v></c><c><v>7</v></c></row>)",
          R"(<row><c t="inlineStr"><is><t>Ana: 7</t></is></c><c s="2"><v>0.5</v></c></row>)"}},
        {"odds",
         odds,
         {"uniform", "normal:30,8", "normal:-1e9; 1e-9", "geometric:0.9", "geometric:1e300",
          "zipf:1.5", "weights:3,0,1e-300,1e308"}},
        {"word-list",
         wordList,
         {"cat\nCOT\ndog", "Week 5\nNo.,Word,Weight\n1,crane,3\n2,moist,0.5\n",
          "10007;2\n10009;0,5", "成语\n1. 一心一意\n2. 三心二意"}},
        {"whole-number", wholeNumber, {"1,000,000", "−５０", "10¹⁵", "7.0", "2×10^3"}},
        {"decimal", decimal, {"0.5", "1.000,5", "25%", "-1e-300"}},
        {"weights", weights, {"3, 1, 4", "0,5; 25%", "3、1、4"}},
        {"seed", seed, {"0", "18446744073709551615", "1e19"}},
        {"answer", answer, {"Higher", "no", "1A2B", "０ａ４ｂ"}},
        {"guess", guessOrSecret, {"68", "−50", "1 1 2 2", "0123ab89"}}};
}

} // namespace guesswork
