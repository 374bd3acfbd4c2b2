#include "programs/runs/anonymous_program.h"

#include <QTest>

using namespace guesswork;

class AnonymityTest : public QObject {
    Q_OBJECT

private slots:
    void commentsGoAndLinesStay_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* name, const char* file, const char* code,
                            const char* shown) { QTest::newRow(name) << file << code << shown; };
        row("anywhere", "a.py", "import os\r\n# Bo\r\nx = 1 # Bo's\r\ny", "import os\n\nx = 1\ny");
        row("no comment", "a.py", "x = '#' + \"\\\"#\" // 2", "x = '#' + \"\\\"#\" // 2");
        row("docstring", "a.py", "def f():\n  r'''\n  Bo's\n  ''' # Bo\nx",
            "def f():\n  \"…\"\n\n\nx");
        row("author", "a.py", "__author__ = 'Bo'\nx", "__author__ = \"…\"\nx");
        row("data", "a.py", "print(\n'''a\n#b'''\n)\nx = \\\n'c'",
            "print(\n'''a\n#b'''\n)\nx = \\\n'c'");
        row("never closed", "a.py", "x\n'''Bo\nBo", "x\n\"…\"\n");
        row("C", "a.c", "#include <x>\nint/*Bo*/a; /* Bo\nBo */ b; // Bo",
            "#include <x>\nint a;\n b;");
        row("C++", "a.cpp", "f(1'000, R\"(//\")\", '\"'); // Bo's", "f(1'000, R\"(//\")\", '\"');");
        row("Java", "A.java", "/** @author Bo */\ns = \"\"\"\n//\"\"\"; // Bo",
            "\ns = \"\"\"\n//\"\"\";");
        row("JavaScript", "a.js", "f(/[/']\\//, `\n//`, a / b); // Bo's / x",
            "f(/[/']\\//, `\n//`, a / b);");
    }
    void commentsGoAndLinesStay() {
        QFETCH(QString, file);
        QFETCH(QString, code);
        QFETCH(QString, shown);
        QCOMPARE(judgedProgramOf({file, code.toUtf8()}, {}, NameMask())->code, shown);
    }

    void namesGoAndCodeStays_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* name, const char* text, const char* shown) {
            QTest::newRow(name) << name << text << shown;
        };
        row("Anna Lee", "class AnnaLeeSearch: sleep('\\nANNA') + annalee",
            "class ______Search: sleep('\\n___') + ___");
        row("leeanna", "By Anna Lee", "By ___ ___");
        row("José Núñez", "jose, NÚÑEZ", "___, ___");
        row("Max Low", "low = max(a); print('Max Low')", "low = max(a); print('___ ___')");
        row("HighLow", "low, high = 1, 9", "low, high = 1, 9");
        row("lo_hi", "lo, hi = 1, 9", "lo, hi = 1, 9");
        row("binary_search", "def binary_search()", "def binary_search()");
        row("20231234王小明二分查找", "二分查找(20231234, '小明', '王小明')",
            "二分查找(00000000, '___', '___')");
        row("伟 王", "print('王伟')", "print('___')");
    }
    void namesGoAndCodeStays() {
        QFETCH(QString, name);
        QFETCH(QString, text);
        QFETCH(QString, shown);
        QCOMPARE(NameMask({name})(text), shown);
    }

    void whatAProgramSaysIsMaskedToo() {
        const NameMask mask = maskOf({"class/kowalski.py", ""}, {"Anna"});
        const Judgement judgement = mask(Judgement{.detail = "kowalski.py: no",
                                                   .call = "anna(items)",
                                                   .cases = {{.detail = "Anna"}},
                                                   .firstExchange = {{false, "Anna asks"}}});
        QCOMPARE(judgement.detail + judgement.call + judgement.cases[0].detail +
                     judgement.firstExchange[0].text,
                 "___.py: no___(items)______ asks");
        const Trace trace =
            mask(Trace{.steps = {{.values = {{"anna", "'Anna'"}}, .sets = {"anna"}}},
                       .exchange = {{false, "Anna"}}});
        QVERIFY(trace == (Trace{.steps = {{.values = {{"___", "'___'"}}, .sets = {"___"}}},
                                .exchange = {{false, "___"}}}));
    }
};

QTEST_GUILESS_MAIN(AnonymityTest)
#include "anonymity_test.moc"
