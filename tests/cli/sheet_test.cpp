#include <QTest>

#include "base/numeral.h"
#include "failure_of.h"
#include "model/data_export.h"
#include "picks/sheets/sheet_words.h"
#include "workbook.h"

#include <QRandomGenerator>
#include <QStringEncoder>

#include <numeric>

using namespace guesswork;

namespace {

using Weights = std::vector<double>;

Weights weightsOf(const Sheet& sheet, const SheetTally& tally) {
    if (tally.bad > 0)
        throw Failure(Failure::Kind::BadData, badRowLines(sheet, tally).join(u'\n'));
    return tally.weights;
}

Weights picksOf(const Sheet& sheet, Range range = {1, 4}) {
    return weightsOf(sheet, tallyPicks(sheet, {}, range));
}

Weights picksOf(const QString& text, Range range = {1, 4}) {
    return picksOf(readSheetText(text), range);
}

Weights tableOf(const QString& text) {
    const Sheet sheet = readSheetText(text, true);
    return weightsOf(sheet, tallyTable(sheet, {1, 3}));
}

/// A letter for each row: counted, heading, total, empty, skipped or bad.
QString fatesOf(const QString& text, const RowEdits& edits = {}) {
    QString letters;
    for (const RowVerdict& row : tallyPicks(readSheetText(text), {}, {1, 100}, edits).verdicts)
        letters += isBad(row.fate) ? 'b' : "chtes"[static_cast<int>(row.fate)];
    return letters;
}

} // namespace

class SheetTest : public QObject {
    Q_OBJECT

private slots:
    void readsPicksAsPeopleSaveThem_data() {
        QTest::addColumn<QString>("text");
        const std::pair<const char*, const char*> cases[] = {
            {"typed", "4 4 1 2"},
            {"typed with commas", "4, 4, 1, 2"},
            {"one row", "4,4,1,2\n"},
            {"old Mac lines", "4\r4\r1\r2"},
            {"question with a comma", "Pick one, any one\n4\n4\n1\n2"},
            {"decimals", "Pick\r\n4.0\r\n4,00\r\n１\r\n 2 \r\n"},
            {"decimal commas", "Name;Zahl\nA;4,0\nB;4,0\nC;1,0\nD;2,0"},
            {"title and gaps", "Class 7b, Monday;\n;\nName;Pick\nA;4\n\nB;4\nC;1\nD;2\n;"},
            {"title with a number", "Period,3\n\nName,Pick\nA,4\nB,4\nC,1\nD,2"},
            {"separator line", "sep=;\nLee, A;4\nLee, B;4\nLee, C;1\nLee, D;2"},
            {"quoted names", "\"Lee; A\",4\n\"B \"\"b\"\"\nB\",4\nC,1\nD,2"},
            {"nickname", "Rob \"Bob\" Lee\t4\n王\t4\nC\t1\nD\t2"},
            {"spaces", "Ann   4\nBo    4\nCy    1\nDee   2"},
            {"timestamps", "Time,Pick\n2026/09/01 9:01,4\n2026-09-01,4\n9:03,1\n01.09.2026,2"},
            {"serial times", "Time,Pick\n46266.3751,4\n46266.3762,4\n46266.3773,1\n46266.38,2"},
            {"totals", "Name,Pick\nA,4\nB,4\nC,1\nD,2\n\nTotal:,11\nAverage,2.75"},
            {"bare sum", "Name,Pick\nA,4\nB,4\nC,1\nD,2\n,11"},
            {"row numbers", "ID,Name,Pick\n1,A,4\n2,B,4\n3,C,1\n4,D,2"},
            {"row numbers and spaces", "1 4\n2 4\n3 1\n4 2"},
            {"time after spaces", "Ann 4 9:01\nBo 4 9:02\nCy 1 9:02\nDee 2 9:03"},
            {"title right above", "Period,3\nName,Pick\nA,4\nB,4\nC,1\nD,2"},
            {"quoted column", "\"Pick\none\"\n\"4\"\n\"4\"\n\"1\"\n\"2\""},
            {"two headers", "Who,What\nName,Pick\nA,4\nB,4\nC,1\nD,2"},
            {"fenced", "```csv\n4\n4\n1\n2\n```"},
            {"Markdown", "|Name|Pick|\n|---|---|\n|A|4|\n|B|4|\n|C|1|\n|D|2|"},
            {"mixed lines", "Ann picks 4\nDay 4\nCy: 1\nDi: 2"},
            {"class after spaces", "Ann 4 9b\nBo 4 9b\nCy 1 9a\nDee 2 9a"},
            {"two lines", "4 4\n1 2"},
            {"uneven lines", "Period 3\n4, 4 1\n2"},
            {"list", "Q1\n1. Anna Lee: 4\n2. Bo:4\n3) Cy 1\n4. 2"},
            {"bare list", "1. 4\n2. 4\n3. 1\n4. 2"},
            {"Chinese list", "#接龙\n三年级2班\n1、张伟 4\n2、王芳4\n3、李娜：１\n4、2\n合计：11"},
            {"chat", "Ann: 4\nLee, Bo: I say \"4\" :)\nCy 2: 3, no, 1!\nDee-2"},
            {"names of any length", "Period 3\nAnn Lee 4\nBo 4\nCy van Dam 1\nDee 2"},
            {"numbered students", "Student 9:4\nStudent 5:4\nStudent 7:1\nStudent 8:2"},
            {"chat with times",
             "[3/2/26, 9:00:01] A: 4\n[3/2/26, 9:00:02] B: 4\n[3/2/26, 9:01:00] C: 1\n"
             "[3/2/26, 9:01:07] D: 2"},
            {"speakers above",
             "09:01:02 From A to Everyone:\n\t4\n09:01:03 From B 3 to Everyone:\n\t4\n"
             "09:01:04 From C to Everyone:\n\t1\n09:01:05 From D to Everyone:\n\t2"},
            {"speakers and times", "张伟 9:01\n4\n\nB 3 9:01\n4\n\nC 9:02\n1\n\nD 9:03 AM\n2"}};
        for (const auto& [name, text] : cases)
            QTest::newRow(name) << text;
    }
    void readsPicksAsPeopleSaveThem() {
        QFETCH(QString, text);
        QCOMPARE(picksOf(text), (Weights{1, 1, 0, 2}));
    }

    void decodesText() {
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            const Sheet sheet =
                readSheet("f", QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(
                                   u"姓名\t数字\r\n王\t3\r\n"));
            QCOMPARE(sheet.columns, (QStringList{"姓名", "数字"}));
            QCOMPARE(picksOf(sheet, {3, 3}), Weights{1});
            QVERIFY(!sheet.hasUndecodedBytes);
        }
        const QByteArray gbk = "A,1\nB,2\n\xBA\xCF\xBC\xC6,3\n";
        QVERIFY(readSheet("f", gbk).hasUndecodedBytes);
        QCOMPARE(picksOf(readSheet("f", gbk)), (Weights{1, 1, 1, 0}));
        VERIFY_SAYS(failureOf([&] { readSheet("f", gbk, {"elvish"}); }), "not a known encoding");
        if (!isKnownEncoding("gbk"))
            QSKIP("This Qt was built without ICU.");
        QVERIFY(!readSheet("f", gbk, {"GBK"}).hasUndecodedBytes);
        QCOMPARE(picksOf(readSheet("f", gbk, {"GBK"})), (Weights{1, 1, 0, 0}));
        QVERIFY(readSheet("f", "A\x81,1\nB,2\n", {"gbk"}).hasUndecodedBytes);
    }

    void readsWorkbooks() {
        const Sheet sheet = readSheet(
            "f",
            workbookOf(R"(<row r="2"><c r="B2" t="s"><v>1</v></c><c r="D2" t="s"><v>0</v></c></row>
                <row r="4"><c s="1"><v>46266</v></c><c t="inlineStr"><is><t>Ann</t></is></c>
                    <c r="D4"><f>2+2</f><v>3.9999999999999996</v></c></row>
                <row><c s="3"><v>46270</v></c><c t="b"><v>1</v></c><c s="2"><v>0.07</v></c><c><v>1</v></c></row>)",
                       "<si><r><t>Pi</t></r><r><rPr/><t>ck</t></r><rPh><t>x</t></rPh></si>"
                       "<si><t>Name</t></si>"));
        QCOMPARE(sheet.columns, (QStringList{"1", "Name", "3", "Pick"}));
        QCOMPARE(sheet.rows.back().number, 5);
        QCOMPARE(sheet.rows.back().cells, (QStringList{"2026-09-05 00:00:00", "TRUE", "7%", "1"}));
        QCOMPARE(picksOf(sheet), (Weights{1, 0, 0, 1}));
        QCOMPARE(picksOf(readSheet("f", workbookOf("<row><c><v>2</v></c><c><v>4</v></c></row>"))),
                 (Weights{0, 1, 0, 1}));
    }

    void refusesOtherFilesAndBombs() {
        const QByteArray row = "<row><c><v>1</v></c></row>";
        const std::pair<QByteArray, const char*> cases[] = {
            {QByteArray::fromHex("d0cf11e0a1b11ae1 0000"), "save it as .xlsx or CSV"},
            {zipOf({{"content.xml", "<ods/>"}}), "save it as .xlsx or CSV"},
            {"<html><td>7</td>", "save it as .xlsx or CSV"},
            {workbookOf(row).chopped(30), "cannot be read"},
            {workbookOf("<row>"), "cannot be read"},
            {workbookOf(row.repeated(1000), {}, 100), "cannot be read"},
            {workbookOf(row, {}, 2'000'000'000), "unpacks to more than 200 MB"},
            {workbookOf(QByteArray(R"(<c t="s"><v>0</v></c>)").repeated(2100),
                        "<si><t>" + QByteArray(100'000, 'a') + "</t></si>"),
             "unpacks to more than 200 MB"},
            {workbookOf(R"(<row><c r="XFD1"><v>1</v></c></row>)" + row.repeated(400)),
             "5,000,000 cells"}};
        for (const auto& entry : cases)
            VERIFY_SAYS(failureOf([&] { readSheet("f", entry.first); }), entry.second);
    }

    void everyRowHasItsFate() {
        const std::pair<const char*, const char*> cases[] = {
            {"Title\n\nSeat,Name,Pick\n1,A,4\n2,B,\n3,C,pi\n,Total,7", "hhcebt"},
            {"ID,Pick\n1,pi\n2,seven\n3,idk\n4,7\n5,no\n6,no", "hbbbcbb"},
            {"seven\n1\n2", "hcc"},
            {"A,about 7\nB,1\nC,2", "hcc"},
            {"Name,Q1\nA,7\nB,40\nTotal,2\nMax,40\nMin,7", "hccttt"},
            {"A,7\nB,40\nMax,12", "ccc"},
            {"A,7\nB,40\nMax,40\nMin,9", "cccc"},
            {"A,7\nB,40\nMax,40\nC,9", "cccc"},
            {"A,7\nB,40\nAverage Joe,50", "ccc"},
            {"A,7\nB,40\nC,9\nAverage for 7b,18.7", "ccct"},
            {"A,7\nB,40\nC,500\nHighest pick,40", "ccbt"},
            {"A,7\nSubtotal,7\nB,40\n平均分,23.5", "ctct"},
            {"Name,Mood,Pick\nA,good,7\nB,average,40", "hcc"},
            {"1. Ann: banana\n2. Bo: 7\n3. Cy 3:\n4. Di: 1/2\n5. Ed: 2.5\n6. Flo", "bcebbb"},
            {"Ann: seven\nBo: 7\nCy: -3\nClass average: 7", "bcbt"},
            {"Pick a number from 1 to 100\nAnn 7\nBo 9", "hcc"},
            {"Group 1: 7\nGroup 2: 9", "cc"},
            {"Ann: 7\n9\nBo: 3\n4", "cccc"},
            {"3. Anna Lee: 42", "c"}};
        for (const auto& [text, fates] : cases)
            QCOMPARE(text + (" → " + fatesOf(text)), text + (" → " + QString(fates)));
    }

    void editsOverruleTheReader() {
        QCOMPARE(fatesOf("A,7\nB,pi\nC,no\nD,9\nMax,9",
                         {{1, {{{1, "3"}}}}, {2, {.skipped = true}}, {4, {{{1, "9"}}}}}),
                 "ccscc");
    }

    void namesTheFirstTwentyBadRows() {
        const Sheet sheet = readSheetText("Pick\n1\n" + QString("5\n").repeated(23));
        const SheetTally tally = tallyPicks(sheet, {}, {1, 4});
        QCOMPARE(badRowLines(sheet, tally).mid(19),
                 (QStringList{"Row 22 (“5”): Outside the range 1–4", "More such rows: 3"}));
        QCOMPARE(leftOutLines(sheet, tally), QStringList{"Row 1 (“Pick”): Left out as a heading"});
    }

    void aChosenColumnMayBePartedBySpaces() {
        QCOMPARE(tallyPicks(readSheetText("A 4 12\nB 3 11", true), 1, {3, 4}).weights,
                 (Weights{1, 1}));
    }

    void readsThousands() {
        for (const char* text : {"999\n1,000", "999\n1 000", "A,999\nB,\"1,000\"",
                                 "A;999,0\nB;1.000", "A;999\nB;1 000"})
            QCOMPARE(picksOf(text, {999, 1000}), (Weights{1, 1}));
    }

    void namesWhatIsWrongWithPicks() {
        const std::pair<const char*, const char*> cases[] = {
            {"", "no number to read"},
            {"Name,Pick\nA,one", "no number to read"},
            {"1\n\n5\n2", "Row 3 (“5”): Outside the range 1–4"},
            {"1\nabsent\n2", "Row 2 (“absent”): Not a number"},
            {"Name,Pick\nA,three\nB,1\nC,2", "Row 2 (“three”): Not a number"},
            {"#DIV/0!\n1\n2", "Row 1 (“#DIV/0!”): Not a number"},
            {"A,n/a\nB,1\nC,2", "Row 1 (“n/a”): Not a number"},
            {"A\n1e999", "Row 2 (“1e999”): Outside the range"},
            {"1\n2.5\n2", "Row 2 (“2.5”): Not a whole number"},
            {"A,1%\nB,2%", "Row 1 (“1%”): Not a whole number"},
            {"A;1\nB;1,000", "Row 2 (“1,000”): The mark could stand for decimals or thousands"},
            {"Seat,Pick\n11,2\n21,2", "Several columns hold numbers: “Seat”, “Pick”."},
            {"A,1\n\"B,2\nC,3\n\"D\",4", "Row 2 has a quotation mark"},
            {"A,1\nB,2\n\"C,3\nD,4", "Row 3 has a quotation mark"}};
        for (const auto& entry : cases)
            VERIFY_SAYS(failureOf([&] { picksOf(entry.first); }), entry.second);
        VERIFY_SAYS(failureOf([] { picksOf("1", {1, 1'000'000'000'000}); }), "at most 1,000,000");
    }

    void aLongRunOfAccentsIsCutShort() {
        const QString accents = QStringLiteral("\u0316\u0301");
        QCOMPARE(plainForm('7' + accents.repeated(5000)), plainForm('7' + accents.repeated(15)));
    }

    void readsTables() {
        for (const char* text :
             {"1,0.5\n3,1.125", "0.5,1\n1.125,3", "x;w\n3;1,125\n1;0,5\nSumme;1,625",
              "1\t50%\n2\t0\n3\t112,5 %", "Note,x,w\na,1,5e-1\nb,3,1.125"})
            QCOMPARE(tableOf(text), (Weights{0.5, 0, 1.125}));
        for (const char* text : {"2,5", "2 5\n", "x;w\n2;5"})
            QCOMPARE(tableOf(text), (Weights{0, 5, 0}));
    }

    void namesWhatIsWrongWithTables() {
        const std::pair<const char*, const char*> cases[] = {
            {"1\n2", "needs two columns"},
            {"a,b,c\n1,2,3\n2,2,3", "More than two columns hold numbers: “a”, “b”, “c”."},
            {"1,2\n2,-1", "Row 2 (“-1”): Not a weight"},
            {"1,2\n2,1\n1,3", "Row 3 (“1”): An earlier row gives"},
            {"1;980\n2;1.250", "Row 2 (“1.250”): The mark"},
            {"1,50%\n2,25", "Row 2 (“25”): Mixes percentages"}};
        for (const auto& entry : cases)
            VERIFY_SAYS(failureOf([&] { tableOf(entry.first); }), entry.second);
    }

    void anyTextIsRefusedOrCountedInFull() {
        const QStringList pieces{"1",  "2", "3",  "\n", "\n", "\n",    ",", ";",
                                 "\t", " ", "\"", ".0", "a",  "Total", "%", ":"};
        QRandomGenerator random(1);
        int read = 0;
        for (int round = 0; round < 5000; ++round) {
            QString text;
            for (int left = random.bounded(14); left > 0; --left)
                text += pieces[random.bounded(pieces.size())];
            try {
                const Sheet sheet = readSheetText(text);
                const SheetTally tally = tallyPicks(sheet, {}, {1, 400});
                QCOMPARE(tally.verdicts.size(), sheet.rows.size());
                QCOMPARE(std::reduce(tally.weights.begin(), tally.weights.end()),
                         static_cast<double>(tally.counted));
                ++read;
            } catch (const Failure& failure) {
                QVERIFY(failure.message().endsWith(u'.'));
            }
        }
        QVERIFY(read > 100);
    }

    void exportedNamesStayText() {
        const Results results{{{{{1, 2}}}, {{{3, 4}}}}};
        QCOMPARE(histogramCsv(results, {"=A1", "a \"b\", c"}),
                 "score,'=A1,\"a \"\"b\"\", c\"\n1,2,0\n3,0,4\n");
    }
};

QTEST_GUILESS_MAIN(SheetTest)
#include "sheet_test.moc"
