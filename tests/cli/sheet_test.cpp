#include <QTest>

#include "base/numeral.h"
#include "failure_of.h"
#include "model/data_export.h"
#include "picks/sheets/row_remarks.h"
#include "picks/sheets/sheet_text.h"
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
    return weightsOf(sheet, tallySheet(sheet, {range}));
}

Weights picksOf(const QString& text, Range range = {1, 4}) {
    return picksOf(readSheetText(text), range);
}

Weights tableOf(const QString& text, std::optional<int> column = {}) {
    const Sheet sheet = readSheetText(text, {.layout = SheetOptions::Layout::Weights});
    return weightsOf(sheet, tallySheet(sheet, {{1, 3}, true, column}));
}

/// Each item with its weight, as in "cat=2 dog=1".
QString itemsOf(const QByteArray& bytes, bool ofWeights, std::optional<int> column = {}) {
    const Sheet sheet =
        readSheet("f", bytes,
                  {.layout = ofWeights ? SheetOptions::Layout::Weights : SheetOptions::Layout::Any,
                   .takesWords = true});
    const SheetTally tally =
        tallySheet(sheet, {{1, 16}, ofWeights, column, TallyRequest::Items::NumbersOrNames});
    if (tally.undecodedRow)
        return undecodedText(tally);
    const Weights weights = weightsOf(sheet, tally);
    QStringList items;
    for (const QString& name : tally.names)
        items << name + u'=' + QString::number(weights[items.size()]);
    return items.join(u' ');
}

/// A letter for each row: counted, heading, name or time, hidden (x), total, empty, skipped or bad.
QString fatesOf(const Sheet& sheet, const RowEdits& edits = {}) {
    QString letters;
    for (const RowVerdict& row : tallySheet(sheet, {.range = {1, 100}, .edits = edits}).verdicts)
        letters += isBad(row.fate) ? 'b' : "chnxtes"[static_cast<int>(row.fate)];
    return letters;
}

QString fatesOf(const QString& text, const RowEdits& edits = {}) {
    return fatesOf(readSheetText(text), edits);
}

using Cases = std::initializer_list<std::pair<const char*, const char*>>;

void addCases(Cases cases) {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("wanted");
    for (const auto& [text, wanted] : cases)
        QTest::newRow(QByteArray(text).replace('\n', '/').left(70)) << text << wanted;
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
            {"chat", "Ann: 4\nLee, Bo: I say \"4\" :)\nCy 2: 1!\nDee-2"},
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

    void everyRowHasItsFate_data() {
        addCases(
            {{"Title\n\nSeat,Name,Pick\n1,A,4\n2,B,\n3,C,pi\n,Total,7", "hhcebt"},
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
             {"Ann: 7\n9\nBo: 3", "cbc"},
             {"3. Anna Lee: 42", "c"},
             // A second heading.
             {"Period 3\nAnn: 7\nBo: 42\nPeriod 4\nCy: 37", "hccbc"},
             {"March 12\nAnn 7\nBo 42\nPeriod 4\nMarch 13\nCy 37\nMay: 9", "hccbbcc"},
             {"Homeroom A 12\n7\n42\nMaths 4\n37\n7", "hccbcc"},
             {"Topic: numbers\nDate: March 12\nAnn: 7\nBo - 42\nRoom: 12", "hhccb"},
             {"Name,Pick\nA,7\nApril,12\nPeriod,4\nName,Pick\nB,3", "hccbhc"},
             {"Name,Pick\nA,7\n\nName,Pick\nB,3", "hchc"},
             {"Name,Pick\nA,7\n\nB,banana\nC,3", "hcbc"},
             {"Teacher,Kim\nYear,2026\nStudents,2\n\nName,Pick\nA,7\nB,3", "hhhhcc"},
             {"三年级2班\n张伟 7\n王芳42\n三年级3班\n李娜：37", "hccbc"},
             // The teacher, and reactions.
             {"Ms Kim: Pick a number from 1 to 100\nAnn: 7\nMs Kim: 2 more minutes\nBo: I pick 42!",
              "hcbc"},
             {"Ann: hmm 7\nBo: 42\nCy: 3", "bcc"},
             {"Ann: 7\nBo: +1\nCy: Reacted to \"7\" with 👍\nDi: 👍 2\nEd: 42 😀", "cbbbc"},
             {"Ann 7\nPlease turn to page 12\nLiked “7”\n3 likes\nBo 42", "cbbbc"},
             {"王老师：请大家选一个1到100的数\n张伟：我选7\n王老师：还有2分钟\n王芳：42", "hcbc"},
             {"Ann: maybe 7\nBo: 42 I think\nCy: let's do 3\nDi: 9 please\nEd: 5", "ccccc"},
             {"7 Ann\n42 - Bo\nCy 3", "ccb"},
             {"#接龙\n例 张三 50\n1. 张伟 7\n2. 王芳：42\n3. 李娜37", "hhccc"},
             // WhatsApp, Google Meet, and Zoom on one line.
             {"3/2/26, 9:00 AM - Ms Kim: Choose a number: 1, 2, 3 or more\n3/2/26, 9:01 AM - Ann: 7\n"
              "3/2/26, 9:02 AM - +44 7700 900123: 42",
              "hcc"},
             {"00:01:02.123,00:01:05.123\nAnn: 7\n\n00:01:07.000,00:01:10.000\nBo: 42", "ncnc"},
             {"09:01:02\t From  Ann : 7\n09:01:03\t From  Bo : no idea\n09:01:04\t From  Cy : 42",
              "cbc"},
             // Speakers above their messages: Teams, Zoom, WeChat, QQ and Telegram.
             {"[9:10 AM] Ms Kim\nPick a number\n[9:11 AM] Ann (Year 9)\n7\n[9:12 AM] Bo (Year 9)\npi\n"
              "[3/2 9:13 AM] Cy 2\n42",
              "nhncnbnc"},
             {"Ann\n9:11 AM\n7\n1 Like reaction.\n1\nBo\n9:12 AM\n42\nCy\n9:12 AM\n3",
              "nncbbnncnnc"},
             {"Ann to Everyone (Mar 2, 2026, 9:01 AM)\n7\nBo to Everyone (Mar 2, 2026, 9:01 AM)\n42",
              "ncnc"},
             {"张伟:\n7\n\n王芳:\n不知道\n\n李娜:\n37", "ncebnc"},
             {"张伟\n2026年03月02日 09:01\n7\n\n王芳\n2026年03月02日 09:02\n42", "nncnnc"},
             {"张伟(12345) 2026/3/2 9:01:02\n7\n王芳: 03-02 09:01:05\n42", "ncnc"},
             {"Ann, [02.03.26 09:01]\n7\n\nBo, [02.03.26 09:02]\n42", "ncnc"},
             {"Ann\n7\nStudent 2\n42\nCy\n3", "ncncnc"},
             {"Pick\n7\nbanana\n42\nidk\n37\n7", "hcbcbcc"},
             {"Ann\n7\n9:11 AM\nBo\n42\n9:12 AM\nCy\n3\n9:12 AM", "ncnncnncn"},
             {"序号,所用时间,来自IP,1、请选一个数\n1,12秒,1.2.3.4(北京),7\n2,9秒,1.2.3.5(北京),(空)",
              "hce"},
             // Closing statistics.
             {"A,7\nB,42\nC,37\nD,7\nAverage,23.25\nMode,7\nRange,35\nStd Dev,18.87\nMax,42",
              "ccccttttt"},
             {"A,7\nB,42\nC,37\nD,7\n众数,7\n极差,35\n标准差,16.3\n最高分,42", "cccctttt"},
             {"7\n42\nTotal: 49\nMean: 24.5\nMax: 42", "ccttt"},
             {"A,7\nB,40\nMax,40\nTotal,87", "ccct"},
             {"A,7\nB,41\nMean,24\nMax,41\nC,9\nD,3\nMean,6", "ccttcct"},
             {"A,7\nSum,41\nC,9", "ccc"}});
    }
    void everyRowHasItsFate() {
        QFETCH(const QString, text);
        QFETCH(const QString, wanted);
        QCOMPARE(fatesOf(text), wanted);
    }

    void aWorkbookIsReadAsItsOwnerSeesIt() {
        const QByteArray book = workbookOfSheets(
            {{"Old", "Name,Pick\nA,1\nB,1\nC,1", "hidden"},
             {"Cover", "Our picks\nTeacher,Kim\nRoom,12\nMinutes,45"},
             {"Register", "No.,Name\n1,A\n2,B\n3,C"},
             {"Period 3", "ID,Name,Age,Pick\n1,A,9,4_x000D_\n~2,B,8,3\n3,C_x005F_x0041_,9,2",
              "visible", "<col min='3' max='3' hidden='1'/>"},
             {"Period 4", "3\n3\n1"}});
        const Sheet sheet = readSheet("f", book);
        QCOMPARE(picksOf(sheet), (Weights{0, 1, 0, 1}));
        QCOMPARE(sheet.rows.back().cells[1], "C_x0041_");
        QCOMPARE(leftOutLines(sheet, tallySheet(sheet, {{1, 4}})).join(u'\n'),
                 "The sheet “Period 3” is read.\n"
                 "Other sheets may hold picks too: “Cover”, “Period 4”. Choose one with --sheet.\n"
                 "Row 1 (“ID Name Pick”): Left out as a heading\n"
                 "Row 3 (“2 B 3”): Left out, since the workbook hides it");
        for (const char* name : {"period 4", "4"})
            QCOMPARE(picksOf(readSheet("f", book, {.worksheet = name})), (Weights{1, 0, 2, 0}));
        QCOMPARE(picksOf(readSheet("f", book, {.worksheet = "Old"})), (Weights{3, 0, 0, 0}));
        VERIFY_SAYS(failureOf([&] { readSheet("f", book, {.worksheet = "5"}); }),
                    "no sheet “5”. Choose one of: “Cover”, “Register”");
        VERIFY_SAYS(failureOf([&] { readSheet("f", "7", {.worksheet = "1"}); }), "not a workbook");
        QCOMPARE(fatesOf(readSheet("f", workbookOfSheets({{"A", "Pick\n~5\n7\n~9\n3"}}))), "hxcxc");
    }

    void picksMayBeWords_data() {
        addCases({{"Name,Pet\nAnn,cat\nBo,dog\nCy,Cat", "cat=2 dog=1"},
                  {"Ann,dog\nBo,cat\nCy,Cat", "dog=1 cat=2"},
                  {"ID,Start time,Email,Name,Your pet?\n1,3/2/26 9:01,anonymous,,cat\n"
                   "2,3/2/26 9:01,anonymous,,guinea pig\n3,3/2/26 9:02,anonymous,,CAT",
                   "cat=2 guinea pig=1"},
                  {"Pet\ncat\ndog\nCat", "cat=2 dog=1"},
                  {"dog\ncat\n7\nCat", "dog=1 cat=2 7=1"},
                  {"cat, dog, Cat", "cat=2 dog=1"},
                  {"宠物\n猫\n狗\n猫\n合计", "猫=2 狗=1"},
                  {"Ms Kim: Your favourite pet?\nAnn: cat\nBo: dog\nCy: Cat", "cat=2 dog=1"},
                  {"Ann 9:01\ncat\nBo 9:02\ndog\nCy 9:02\nCat", "cat=2 dog=1"},
                  {"Name,Pet,Remarks\nAnn,cat,ok\nBo,cat,late", "cat=2"},
                  {"Name,Pet", ""},
                  {"Name,Pick\nAnn,7\nBo,3", ""}});
    }
    void picksMayBeWords() {
        QFETCH(const QString, text);
        QFETCH(const QString, wanted);
        QCOMPARE(itemsOf(text.toUtf8(), false), wanted);
    }

    void aTableNamesItsItems_data() {
        addCases({{"Symbol,Count\n\" \",2\nT,1\nt,3\n\",\",4\n7,5", " =2 T=1 t=3 ,=4 7=5"},
                  {"Letter,Rank,Count\ne,1,12\nt,2,9", "e=12 t=9"},
                  {"选项,小计,比例\n猫,3,75%\n狗,1,25%\n本题有效填写人次,4,", "猫=3 狗=1"},
                  {"Votes,Pet\n3,cat\n1,dog", "cat=3 dog=1"},
                  {"12,e\n9,t", "e=12 t=9"},
                  {"1,e,12\n2,t,9", "e=12 t=9"},
                  {"Letter,Morse,x,y\ne,dot,12,5\nt,dash,9,6", "e=12 t=9"},
                  {"the,9\ntotal,2\nmean,3\nof,4\nTotal,18", "the=9 total=2 mean=3 of=4"}});
    }
    void aTableNamesItsItems() {
        QFETCH(const QString, text);
        QFETCH(const QString, wanted);
        QCOMPARE(itemsOf(text.toUtf8(), true), wanted);
    }

    void aColumnSettlesWhatTheHeaderDoesNot() {
        const QByteArray pets = "Name,Class,Pet\nAnn,7b,cat\nBo,7b,dog";
        VERIFY_SAYS(failureOf([&] { itemsOf(pets, false); }),
                    "Several columns hold words: “Class”, “Pet”");
        QCOMPARE(itemsOf(pets, false, 2), "cat=1 dog=1");
        const QByteArray votes = "Pet,Votes 2025,Votes 2026\ncat,3,5\ndog,1,2";
        VERIFY_SAYS(failureOf([&] { itemsOf(votes, true); }), "Several columns hold weights");
        QCOMPARE(itemsOf(votes, true, 2), "cat=5 dog=2");
        QCOMPARE(tableOf("a,b\n5,1\n7,3", 0), (Weights{5, 0, 7}));
    }

    void textThatDoesNotDecodeStopsOnlyWhereItMatters() {
        const auto undecodedRow = [](const QByteArray& bytes) {
            return tallySheet(readSheet("f", bytes), {{1, 100}}).undecodedRow.value_or(0);
        };
        const QByteArray names = "\xD5\xC5,7\n\xCD\xF5,42\n\xC0\xEE,11\n";
        QCOMPARE(undecodedRow(names), 0);
        QCOMPARE(undecodedRow(names + "\xBA\xCF\xBC\xC6,60"), 4);
        QCOMPARE(undecodedRow(names + "\xC6\xBD\xBE\xF9,20\nTotal,60"), 4);
        VERIFY_SAYS(itemsOf(names, true), "Row 1 does not decode, so its item cannot be named");
        VERIFY_SAYS(itemsOf("Name,Pet\nA,cat\nB,\xC3", false), "Row 3 does not decode");
        QCOMPARE(itemsOf("Name,Pet\n\xD5\xC5,cat\n\xCD\xF5,dog", false), "cat=1 dog=1");
    }

    void editsOverruleTheReader() {
        QCOMPARE(fatesOf("A,7\nB,pi\nC,no\nD,9\nMax,9",
                         {{1, {{{1, "3"}}}}, {2, {.skipped = true}}, {4, {{{1, "9"}}}}}),
                 "ccscc");
    }

    void namesTheFirstTwentyBadRows() {
        const Sheet sheet = readSheetText("Pick\n1\n" + QString("5\n").repeated(23));
        const SheetTally tally = tallySheet(sheet, {{1, 4}});
        QCOMPARE(badRowLines(sheet, tally).mid(19),
                 (QStringList{"Row 22 (“5”): Outside the range 1–4", "More such rows: 3"}));
        QCOMPARE(leftOutLines(sheet, tally), QStringList{"Row 1 (“Pick”): Left out as a heading"});
    }

    void aChosenColumnMayBePartedBySpaces() {
        QCOMPARE(
            tallySheet(readSheetText("A 4 12\nB 3 11", {.layout = SheetOptions::Layout::Columns}),
                       {.range = {3, 4}, .column = 1})
                .weights,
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
              "1\t50%\n2\t0\n3\t112,5 %", "Note,x,w\na,1,5e-1\nb,3,1.125",
              "a,b,c\n1,0.5,7\n3,1.125,7", "ID,Weight,Number\n1,1.125,3\n2,0.5,1"})
            QCOMPARE(tableOf(text), (Weights{0.5, 0, 1.125}));
        for (const char* text :
             {"2,5", "2 5\n", "x;w\n2;5", "Votes,Number\n5,2", "数字,名次,次数\n2,1,5"})
            QCOMPARE(tableOf(text), (Weights{0, 5, 0}));
    }

    void namesWhatIsWrongWithTables() {
        const std::pair<const char*, const char*> cases[] = {
            {"1\n2", "needs two columns"},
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
                const SheetTally tally = tallySheet(sheet, {{1, 400}});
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
