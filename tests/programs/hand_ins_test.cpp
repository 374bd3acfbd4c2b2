#include <QTest>

#include "../cli/failure_of.h"
#include "programs/hand_ins/file_tree.h"
#include "programs/hand_ins/helper_files.h"

#include <QDir>
#include <QTemporaryDir>

#include <zip.h>

using namespace guesswork;

namespace {

using Files = std::vector<std::pair<QByteArray, QByteArray>>;

const QByteArray code = "def find(items, target):\n    return -1\n";

/// The names are stored as they are given, in whatever encoding.
QByteArray zipped(const Files& files) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("made.zip");
    zip_t* archive = zip_open(QFile::encodeName(path), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : files) {
        const zip_int64_t index = zip_file_add(
            archive, name, zip_source_buffer(archive, bytes.constData(), bytes.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
    }
    zip_close(archive);
    return readFile(path);
}

/// "anna: main.py halves.py", for each student.
QStringList rowsOf(const HandIns& handIns) {
    QStringList rows;
    for (const Student& student : handIns.students) {
        rows << student.name + u':';
        for (const std::size_t index : student.programs)
            rows.back() += u' ' + handIns.programs[index].path;
    }
    return rows;
}

QStringList skippedOf(const HandIns& handIns) {
    QStringList rows;
    for (const SkippedFile& skipped : handIns.skipped)
        rows << skipped.file.section(u'/', -1) + u' ' + nameOf(skipReasonNames, skipped.reason);
    return rows;
}

} // namespace

class HandInsTest : public QObject {
    Q_OBJECT

    QTemporaryDir scratch_;
    int folders_ = 0;

    QString folderOf(const Files& files) {
        const QDir folder(scratch_.filePath(QString::number(++folders_)));
        for (const auto& [name, bytes] : files) {
            folder.mkpath(QFileInfo(folder.filePath(name)).path());
            writeFile(folder.filePath(name), bytes);
        }
        return folder.path();
    }
    HandIns read(const Files& files) { return readHandIns({folderOf(files)}, Languages::Known); }
    HandIns readZipped(const Files& files) {
        return readHandIns({folderOf({{"class.zip", zipped(files)}}) + "/class.zip"},
                           Languages::Known);
    }

private slots:
    void everyStudentHasARow_data() {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("rows");
        QTest::newRow("loose") << "anna.py|Ben.java.txt|cleo.docx|README.md|dan.c|dan.js"
                               << "anna: anna.py|Ben: Ben.java|cleo:|dan.c: dan.c|dan.js: dan.js";
        QTest::newRow("folders") << "anna/src/Main.java|anna/Main.class|ben/a.pdf|list.csv|cleo.py"
                                 << "anna: src/Main.java|ben:|cleo: cleo.py";
        QTest::newRow("one student") << "anna/a.py"
                                     << "anna: a.py";
        QTest::newRow("wrapped") << "week 3/anna/a.py|week 3/ben/b.py"
                                 << "anna: a.py|ben: b.py";
        QTest::newRow("Moodle")
            << "Wang Wei_1_assignsubmission_file/a.py|"
               "Wang Wei_2_assignsubmission_file_/b.py|"
               "Lee_3_assignsubmission_file_my_search.py|"
               "Lee_3_assignsubmission_file_util.py"
            << "Lee: my_search.py util.py|Wang Wei (1): a.py|Wang Wei (2): b.py";
        QTest::newRow("Canvas") << "leeanna_31_77_main-1.py|leeanna_31_78_halves.py|"
                                   "odeben_LATE_32_79_a.py-2.txt|roydan_33_link.html|34_80_b.c"
                                << "34: b.c|leeanna: main.py halves.py|odeben: a.py|roydan:";
        QTest::newRow("not Canvas") << "hw_3_1_anna.py|hw_3_1_ben.py"
                                    << "hw_3_1_anna: hw_3_1_anna.py|hw_3_1_ben: hw_3_1_ben.py";
        QTest::newRow("Blackboard") << "Week_3_a_lee_attempt_2026-09-01-10-11-12_my_a.py|"
                                       "Week_3_a_lee_attempt_2026-09-01-10-11-12.txt|"
                                       "Week_3_bode_attempt_2026-09-02-10-11-12.txt"
                                    << "a_lee: 2026-09-01-10-11-12/my_a.py|bode:";
    }
    void everyStudentHasARow() {
        QFETCH(QString, names);
        QFETCH(QString, rows);
        Files files;
        for (const QString& name : names.split(u'|'))
            files.emplace_back(name.toUtf8(), code);
        QCOMPARE(rowsOf(read(files)).join(u'|'), rows);
        QCOMPARE(rowsOf(readZipped(files)).join(u'|'), rows);
    }

    void severalArchivesAreAStudentEach() {
        const QString folder =
            folderOf({{"anna.zip", zipped({{"a.py", "import b"}, {"b.py", code}})},
                      {"ben.zip", zipped({{"work/a.py", code}})}});
        const QStringList rows{"anna: a.py b.py", "ben: work/a.py"};
        QCOMPARE(rowsOf(readHandIns({folder}, Languages::Known)), rows);
        QCOMPARE(rowsOf(readHandIns({folder + "/anna.zip", folder + "/ben.zip"}, Languages::Known)),
                 rows);
    }

    void onlyOwnFilesLieBeside() {
        const HandIns handIns =
            read({{"anna/a.py", code}, {"anna/words.txt", "crane"}, {"ben/b.py", code}});
        QCOMPARE(handIns.programs[0].ownFiles->back().bytes, "crane");
        QCOMPARE(handIns.programs[1].ownFiles->size(), 1U);
    }

    void ownFilesFitOnADisk() {
        const HandIns handIns = readZipped({{"anna/" + QByteArray(300, 'x') + ".py", code},
                                            {"anna/data", "1"},
                                            {"anna/data/-a:b", "2"},
                                            {"ben/b.py", code}});
        QStringList names;
        for (const NamedBytes& file : *handIns.programs[0].ownFiles)
            names << file.name;
        QCOMPARE(names, QStringList({"data/_a_b", QString(77, u'x') + ".py"}));
    }

    void everyOtherFileIsNamed() {
        QByteArray nested = zipped({{"deep.py", code}});
        for (int depth = 1; depth < mostNestedArchives; ++depth)
            nested = zipped({{"inner.zip", nested}});
        const HandIns handIns = readZipped({{"../escapes.py", code},
                                            {"__MACOSX/._a.py", code},
                                            {"anna/a.py", code},
                                            {"anna/b.rb", code},
                                            {"anna/env/pyvenv.cfg", "home"},
                                            {"anna/env/lib/site.py", code},
                                            {"anna/photo.jpg", "JFIF"},
                                            {"ben.zip", "not an archive"},
                                            {"cleo.zip", nested},
                                            {"dan/big.py", QByteArray(mostFileBytes + 1, ' ')}});
        QCOMPARE(rowsOf(handIns), QStringList({"anna: a.py", "ben:", "cleo:", "dan:"}));
        QCOMPARE(skippedOf(handIns),
                 QStringList({"escapes.py outside-its-folder", "b.rb other-language",
                              "photo.jpg not-a-program", "ben.zip damaged", "inner.zip too-deep",
                              "big.py too-large"}));
    }

    void aCrowdedArchiveStopsNoClassmate() {
        Files many;
        for (int index = 0; index <= mostHandInFiles / 5; ++index)
            many.emplace_back(QByteArray::number(index), "");
        const HandIns handIns = read({{"anna.zip", zipped(many)}, {"ben.py", code}});
        QCOMPARE(rowsOf(handIns), QStringList({"anna:", "ben: ben.py"}));
        QCOMPARE(skippedOf(handIns), QStringList("anna.zip too-large"));
    }

    void whatHoldsNothingIsRefused() {
        VERIFY_SAYS(failureOf([&] { read({{"photo.jpg", "JFIF"}}); }), "holds no programs");
        const QString cut = folderOf({{"cut.zip", zipped({{"a.py", code}}).left(40)}}) + "/cut.zip";
        VERIFY_SAYS(failureOf([&] { readHandIns({cut}, Languages::Known); }), "Download it again");
    }

    void chineseIsReadInAnyEncoding() {
        const HandIns handIns =
            readZipped({{"\xCD\xF5\xCE\xB0/a.py", "# coding: gbk\r\nprint('\xC3\xBB')\r\n"},
                        {"李娜/A.java", "// \xB6\xFE\xB7\xD6\n"}});
        QCOMPARE(rowsOf(handIns), QStringList({"李娜: A.java", "王伟: a.py"}));
        QCOMPARE(codeOf(handIns.programs[0]), "// 二分\n");
        QCOMPARE(codeOf(handIns.programs[1]), "# coding: gbk\nprint('没')\n");
        QCOMPARE(handIns.programs[1].ownFiles->front().bytes, "# coding: utf-8\nprint('没')\n");
    }

    void onlineTextKeepsItsIndentation() {
        const HandIns handIns =
            read({{"Anna_1_assignsubmission_onlinetext/onlinetext.html",
                   "<!DOCTYPE html><html><body><p dir=\"ltr\">def f(a, t):</p>\n<p>&nbsp; &nbsp; "
                   "if a &lt; t:<br></p><p style=\"padding-left: 80px;\"><span>return "
                   "&#39;&amp;&#39;</span></p></body></html>"},
                  {"Ben_2_assignsubmission_onlinetext/onlinetext.html", "<p>I was ill.</p>"}});
        QCOMPARE(rowsOf(handIns), QStringList({"Anna: onlinetext.py", "Ben:"}));
        QCOMPARE(codeOf(handIns.programs[0]), "def f(a, t):\n    if a < t:\n        return '&'\n");
    }

    void aReceiptGivesTheFullName() {
        const HandIns handIns =
            read({{"W_alee_attempt_2026-09-01-10-11-12.txt", "Name: Anna Lee (alee)\r\n"}});
        QCOMPARE(handIns.students[0].givenNames, QStringList({"alee", "Anna Lee"}));
    }

    void helpersGiveWay() {
        const HandIns handIns = read({{"anna/halves.py", code},
                                      {"anna/main.py", "from halves import middle"},
                                      {"ben/a.py", code},
                                      {"ben/b.py", code},
                                      {"cleo/Demo.java", "Search.find(a, 3);"},
                                      {"cleo/Search.java", "class Search {}"}});
        const Judgement right;
        const Judgement wrong{.finding = Finding::WrongResult};
        const Judgement nothing{.finding = Finding::NothingToCall};
        QCOMPARE(findHelpers(handIns, {&wrong, &right, &right, &wrong, &nothing, &right}),
                 std::vector({true, false, false, false, true, false}));
    }
};

QTEST_GUILESS_MAIN(HandInsTest)
#include "hand_ins_test.moc"
