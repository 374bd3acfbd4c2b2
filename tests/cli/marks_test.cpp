#include <QTest>

#include "../app/homework_result.h"
#include "cli/command_line.h"
#include "failure_of.h"
#include "handouts/marks/marks.h"
#include "lessons/file/lesson_file.h"
#include "lessons/marks/marks_files.h"
#include "lessons/marks/marks_text.h"
#include "picks/sheets/sheet_xlsx.h"
#include "whole_program.h"
#include "workbook.h"

#include <QDir>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <sstream>

using namespace guesswork;

namespace {

const QByteArray threeQuestions =
    R"({"format": "guesswork-lesson", "version": 2, "title": "Halving",
  "scenes": [
    {"note": "How many?", "question": {"kind": "number", "figure": "worst"}},
    {"note": "Look."},
    {"note": "What next?", "secret": 68, "beat": 2, "question": {"kind": "guess"}},
    {"note": "Why?", "question": {"kind": "choice",
      "choices": [{"text": "Halves", "right": true}, {"text": "Luck"}]}}]})";

quint32 fingerprintOf(const QByteArray& json) {
    return questionsFingerprint(parseLesson(json));
}

QString result(const QString& name, const QString& outcomes, quint32 page = 0) {
    return resultOf(fingerprintOf(threeQuestions), name, outcomes, page);
}

/// The CSV's rows, then all that is said of what is left out.
QStringList marked(const QByteArray& bytes) {
    const MarkTable table = markHandIns(parseLesson(threeQuestions), {readHandIn({"f", bytes})});
    QStringList lines = QString::fromUtf8(homeworkCsv(table)).split(u'\n', Qt::SkipEmptyParts);
    return lines.mid(1) + remarksOn(table, Naming::Named);
}

QString wrapped(QString text, qsizetype width, const QString& lineEnd) {
    for (qsizetype at = width; at < text.size(); at += width + lineEnd.size())
        text.insert(at, lineEnd);
    return text;
}

/// The exit code, the output and the messages.
QString transcript(const QString& arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const int code = runCommandLine(QProcess::splitCommand(arguments + " --lang en"), {out, err});
    return QString::number(code) + u'\n' + QString::fromStdString(out.str() + err.str());
}

} // namespace

class MarksTest : public QObject {
    Q_OBJECT

private slots:
    void aResultThatWasHandedInStaysReadable() {
        QCOMPARE(marked("Guesswork: 王小明, 1/3, GW1-FDZXC-062BK-KRX2Z-5P27Y-D64E0-0XJ91"),
                 QStringList{"王小明,1,3,1,0,"});
    }

    void readsResultsAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString anna = result("Anna O'Neil", "112");
        const QString ming = result("王小明", "130");
        const QString both = anna + u'\n' + ming + u'\n';
        const auto add = [](const char* name, const QString& text) {
            QTest::newRow(name) << text.toUtf8();
        };
        add("clean", both);
        add("on one line", anna + ming);
        add("codes alone", anna.section(u' ', -1) + u' ' + ming.section(u' ', -1));
        add("a chat", "[10:02] Anna: hi! " + anna +
                          " 😀 was 3 hard?\r\n[10:03] Sir: hand in by 5, " +
                          "room GW1, no-later-please\r\n小明 10:04\r\n老师好，" + ming + "。谢谢");
        add("a form", "Time,Mail,Result\n1/2/2026,a@b.c,\"" + anna + "\"\n,,\n,,\"" + ming + "\"");
        add("lower case", both.toLower());
        add("smart", QString(both).replace(u'-', " – ").replace(u'\'', u'’'));
        add("copied by hand", QString(both).replace(u'0', u'O').remove(u'-'));
        QString wide = both;
        for (QChar& sign : wide)
            sign = sign > u' ' && sign <= u'~' ? QChar(sign.unicode() + 0xFEE0) : sign;
        add("full width", wide);
        add("soft breaks", wrapped(anna, 7, "\u200B") + u'\n' + ming);
        for (int width = 5; width < 60; ++width)
            QTest::addRow("wrapped at %d", width)
                << (wrapped(anna, width, "\r\n> ") + u'\n' + wrapped(ming, width, "\n")).toUtf8();
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("UTF-16") << QByteArray(utf16(both));
        QTest::newRow("a legacy encoding") << both.toLatin1().replace('?', '\xCD');
        const QString row = "<row><c t=\"inlineStr\"><is><t>%1</t></is></c></row>";
        QTest::newRow("xlsx") << workbookOf(
            (row.arg("Result") + row.arg(anna) + row.arg(ming)).toUtf8());
    }
    void readsResultsAsPeopleSaveThem() {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(marked(bytes), (QStringList{"Anna O'Neil,2,3,1,1,0", "王小明,1,3,1,0,"}));
    }

    void everySlipInACodeIsNamedOnceAndSparesTheNextResult() {
        const QString anna = result("Anna", "112");
        const QString ben = u'\n' + result("Ben", "111");
        const QStringList wanted{
            "Ben,3,3,1,1,1",
            "f, line 2 (Anna): this result is damaged. Ask for it again, copied whole."};
        for (qsizetype at = anna.indexOf("GW2"); at < anna.size(); ++at) {
            if (anna[at] == u'-')
                continue;
            const QString changed = QString(anna).replace(at, 1, anna[at] == u'7' ? u'8' : u'7');
            for (const QString& slip : {changed, QString(anna).remove(at, 1), anna.left(at)})
                QCOMPARE(marked(("Results\n" + slip + ben).toUtf8()), wanted);
        }
        VERIFY_SAYS(marked(("Cy: " + anna.right(25)).toUtf8()).join(u'\n'), "f, line 1 (Cy: ");
    }

    void namesAResultOfAnotherLesson() {
        const quint32 other = fingerprintOf(QByteArray(threeQuestions).replace("68", "31"));
        const QStringList lines = marked(resultOf(other, "Anna", "111").toUtf8());
        QCOMPARE(lines.size(), 1);
        VERIFY_SAYS(lines[0], "f, line 1 (Anna): this result is from another lesson");
    }

    void namesAStudentWhoHandsInTwice() {
        const auto twice = [](const QString& first, const QString& second) {
            return marked((result("Anna Lee", first) + u'\n' + result("anna lee", second)).toUtf8())
                .join(u'|');
        };
        VERIFY_SAYS(twice("113", "113"),
                    "Anna Lee,2,3,1,1,0|f, line 2: Anna Lee handed in twice. It is the same");
        VERIFY_SAYS(
            twice("300", "211"),
            "anna lee,2,3,0,1,1|f, line 1: anna lee handed in twice. The fuller result counts (f, line 2)");
        VERIFY_SAYS(twice("211", "300"),
                    "Anna Lee,2,3,0,1,1|f, line 2: Anna Lee handed in twice. The fuller");
    }

    void twoStudentsOfOneNameHaveARowEach() {
        const QStringList lines =
            marked((result("Wang Wei", "100", 5) + u'\n' + result("Wang Wei", "111", 6) + u'\n' +
                    result("Wang Wei", "111", 5))
                       .toUtf8());
        QCOMPARE(lines.mid(0, 2), QStringList(2, "Wang Wei,3,3,1,1,1"));
        VERIFY_SAYS(lines[2], "f, line 1: Wang Wei (1) handed in twice. The fuller result counts");
        VERIFY_SAYS(lines[3], "f, line 2: Wang Wei (2) has the name of an earlier row");
        // Other first tries cannot come from the same work.
        QCOMPARE(marked((result("Wang Wei", "313") + result("Wang Wei", "111")).toUtf8()).mid(0, 2),
                 (QStringList{"Wang Wei,1,3,0,1,0", "Wang Wei,3,3,1,1,1"}));
    }

    void aTranslationLeavesResultsGood() {
        const auto worded = [](const char* first, const char* second) {
            return parseLesson(QByteArray(threeQuestions)
                                   .replace("\"Halves\"", first)
                                   .replace("\"Luck\"", second));
        };
        const Lesson both =
            worded(R"({"zh_CN": "减半", "en": "Halves"})", R"({"zh_CN": "运气", "en": "Luck"})");
        for (const Lesson& before :
             {worded(R"("减半")", R"("运气")"),
              worded(R"({"zh_CN": "减半", "en": "Halves"})", R"({"zh_CN": "运气"})")})
            QVERIFY(acceptedFingerprints(both).contains(questionsFingerprint(before)));
        QVERIFY(!acceptedFingerprints(both).contains(
            questionsFingerprint(worded(R"("减半")", R"("三分")"))));
    }

    // A lesson that comes with the program may be mended while its homework is out.
    void resultsOfTheFirstEditionsAreMarked() {
        const QByteArrayList lines =
            readFile(PROJECT_DIR "/tests/cli/files/first-edition-results.txt")
                .trimmed()
                .split('\n');
        QVERIFY(!lines.isEmpty());
        QStringList lost;
        for (const QByteArray& line : lines) {
            const QString name = line.left(line.indexOf(' '));
            const Lesson lesson = readLesson(PROJECT_DIR "/resources/lessons/" + name);
            const HandIn handIn = readHandIn({"f", line});
            if (markHandIns(lesson, {handIn}).students.size() != 1)
                lost << QString("%1 needs {%2, %3} among earlierEditions")
                            .arg(name)
                            .arg(handIn.results.at(0).result->fingerprint)
                            .arg(questionsFingerprint(lesson));
        }
        QVERIFY2(lost.isEmpty(), qPrintable(lost.join(u'\n')));
    }

    void aWorkbookOfMarksKeepsTextAndNumbers() {
        const QString results =
            result("王小明", "130") + u'\n' + result("=1+1 _x0041_", "111") + "\nGW2-12345";
        const MarkTable table =
            markHandIns(parseLesson(threeQuestions), {readHandIn({"f", results.toUtf8()})});
        const Language language;
        const QByteArray bytes = homeworkMarksFile("m.xlsx", table, language).bytes;
        const Task task;
        Workbook book("m", bytes, task);
        QCOMPARE(book.visible(), (QStringList{"By student", "By question", "Remarks"}));
        const Sheet students = book.cellsOf("By student");
        QCOMPARE(students.rows.at(1).cells, (QStringList{"王小明", "1", "3", "1", "0", ""}));
        QCOMPARE(students.rows.at(2).cells.front(), "=1+1 _x0041_");
        QCOMPARE(book.cellsOf("By question").rows.at(3).text(), "3 4 1 1 Why?");
        VERIFY_SAYS(book.cellsOf("Remarks").rows.at(1).text(), "this result is damaged");
    }

    void theFingerprintFollowsTheQuestionsAlone() {
        const quint32 usual = fingerprintOf(threeQuestions);
        const auto with = [](const char* old, const char* fresh) {
            return fingerprintOf(QByteArray(threeQuestions).replace(old, fresh));
        };
        QCOMPARE(fingerprintOf(lessonJson(parseLesson(threeQuestions))), usual);
        QCOMPARE(
            with("\"How many?\"", "\"几次？\", \"teacher_notes\": \"Wait.\", \"beginner\": true"),
            usual);
        QCOMPARE(with("\"How many?\"", "\"How many?\", \"growth_log\": true"), usual);
        QCOMPARE(with("\"Luck\"", "{\"en\": \"Luck\", \"zh_CN\": \"运气\"}"), usual);
        QCOMPARE(with("{\"note\": \"Look.\"},", ""), usual);
        QVERIFY(with("worst", "mean") != usual);
        QVERIFY(with("\"How many?\"", "\"How many?\", \"max\": 50") != usual);
        QVERIFY(with("Luck", "Thirds") != usual);
    }

    // Students hand in long after a page was made, so this result stays readable for good.
    void aResultOfTheFirstLayoutIsMarked() {
        const QByteArray line = "Guesswork: 李雷, 2/5, GW1-VA3G0-0A1KC-F6KP7-EK6XQ-2CEEQ";
        const Lesson lesson = readLesson(PROJECT_DIR "/tests/cli/files/version-2.guesswork");
        QCOMPARE(homeworkCsv(markHandIns(lesson, {readHandIn({"f", line})})),
                 "name,right,asked,q1,q2,q3,q4,q5\n李雷,2,5,1,0,0,,1\n");
    }

    void namesStayText() {
        QCOMPARE(marked(result("=1+1, \"x\"\x1B[2J %1", "111").toUtf8()),
                 QStringList{"\"'=1+1, \"\"x\"\" [2J %1\",3,3,1,1,1"});
    }

    void refusesTooManyResults() {
        const QByteArray one = result("A", "111").toUtf8() + '\n';
        VERIFY_SAYS(failureOf([&] { marked(one.repeated(mostResults + 1)); }), "more than 10,000");
    }

    void theCommandPrintsTextJsonAndCsv() {
        const QTemporaryDir folder;
        QVERIFY(QDir::setCurrent(folder.path()));
        writeFile("l.guesswork", threeQuestions);
        writeFile("plain.guesswork",
                  "{\"format\": \"guesswork-lesson\", \"version\": 1, \"scenes\": [{}]}");
        writeFile("a.txt", result("Anna", "123").toUtf8());
        writeFile("b.txt",
                  (result("Ben", "110") + u'\n' + result("Cy", "111").chopped(2)).toUtf8());
        writeFile("none.txt", "I forgot");
        writeFile("photo.png", QByteArray("\x89PNG\0\0", 6));

        const QString text = transcript("marks l.guesswork a.txt b.txt none.txt").simplified();
        VERIFY_SAYS(text, "0 Halving Students marked: 2. Not in the table: 2.");
        VERIFY_SAYS(text, "Anna 1/3 ✓ ○ × Ben 2/3 ✓ ✓ –");
        VERIFY_SAYS(text, "1 1 2 2 How many? 2 3 1 2 What next? 3 4 0 1 Why?");
        VERIFY_SAYS(text, "none.txt holds no result");
        QCOMPARE(
            transcript("marks l.guesswork a.txt b.txt --csv"),
            "0\nname,right,asked,q1,q2,q3\nAnna,1,3,1,0,0\nBen,2,3,1,1,\nguesswork: b.txt, line 2 (Cy): this result is damaged. Ask for it again, copied whole.\n");
        const QString json = transcript("marks l.guesswork b.txt --json");
        VERIFY_SAYS(json, "{\"name\": \"Ben\", \"right\": 2, \"asked\": 3, \"answers\": [");
        VERIFY_SAYS(json, "{\"scene\": 4, \"right\": 0, \"answered\": 0}");
        VERIFY_SAYS(json,
                    "{\"reason\": \"damaged\", \"file\": \"b.txt\", \"line\": 2, \"name\": \"Cy\"");

        VERIFY_SAYS(transcript("marks l.guesswork a.txt -o m.xlsx"), "Students marked: 1.");
        QVERIFY(isWorkbook(readFile("m.xlsx")));
        VERIFY_SAYS(transcript("marks l.guesswork a.txt m.xlsx -o ./m.xlsx"),
                    "That file holds the results");
        VERIFY_SAYS(transcript("marks l.guesswork a.txt -o m.pdf"), "ending in .xlsx or .csv");
        VERIFY_SAYS(transcript("marks l.guesswork"),
                    "2\nguesswork: Name the lesson, then the files");
        VERIFY_SAYS(transcript("marks l.guesswork none.txt"),
                    "1\nguesswork: none.txt holds no result");
        VERIFY_SAYS(transcript("marks l.guesswork photo.png"),
                    "1\nguesswork: “photo.png” cannot be read");
        VERIFY_SAYS(transcript("marks plain.guesswork a.txt"),
                    "1\nguesswork: This lesson has no checked");
        QVERIFY(QDir::setCurrent(PROJECT_DIR));
    }
};

QTEST_APPLESS_MAIN(MarksTest)
#include "marks_test.moc"
