#include <QTest>

#include "base/files.h"
#include "cli/command_line.h"
#include "failure_of.h"
#include "game/items.h"
#include "games/list/search_code.h"
#include "guesswork/play.h"
#include "list/facts.h"
#include "whole_program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <sstream>

using namespace guesswork;

namespace {

struct Ran {
    int code = 0;
    QJsonObject json;
    QString err;
};

Ran run(const QString& arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const int code = runCommandLine(
        QProcess::splitCommand(arguments + " --game list --json --lang en"), {out, err});
    return {code, QJsonDocument::fromJson(QByteArray::fromStdString(out.str())).object(),
            QString::fromStdString(err.str())};
}

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    process.waitForFinished(120'000);
    return QString::fromUtf8(process.readAll()).remove(u'\r');
}

const std::vector<std::string> fixedStrategies{"binary", "linear", "median", "entropy", "optimal"};
constexpr auto weights = "5, 31, 2, 3, 0, 7, 11, 1, 4, 2, 9, 47, 6";

/// For each target among the items 10 to 60: the indices looked at, then the result.
QString looksOfTheCore() {
    Setup setup;
    setup.game = GameKind::List;
    setup.odds.kind = OddsKind::Weights;
    setup.odds.weights = {31, 3, 7, 1, 2, 47};
    setup.length = 6;
    setup.gaps = {5, 2, 0, 11, 4, 9, 6};
    const GamePtr game = makeGame(setup);
    QString looks;
    for (const std::string& name : fixedStrategies)
        for (Value secret = 0; secret <= 12; ++secret) {
            for (const Step& step :
                 play(*game, *makeStrategy(game, name), *secretKeeper(game, secret, 0), 0).steps)
                looks += QString::number(step.turn.guess) + u'\n';
            looks += QString::number(itemOfSecret(secret).value_or(-1)) + u'\n';
        }
    // A random search has only its results to agree on.
    for (Value secret = 0; secret <= 12; ++secret)
        looks += QString::number(itemOfSecret(secret).value_or(-1)) + u'\n';
    return looks;
}

} // namespace

class ListTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QVERIFY(QDir::setCurrent(folder_.path())); }

    void splitsItemsAsTyped_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("items");
        QTest::newRow("commas") << "New York, Oslo," << QStringList{"New York", "Oslo"};
        QTest::newRow("spaces") << " ant  bee" << QStringList{"ant", "bee"};
        QTest::newRow("Chinese") << "猫、狗，鱼" << QStringList{"猫", "狗", "鱼"};
        QTest::newRow("semicolons") << "0,5; 1,000" << QStringList{"0,5", "1,000"};
        QTest::newRow("pasted") << "a b\r\nc\r\n" << QStringList{"a b", "c"};
        QTest::newRow("one") << "New York;" << QStringList{"New York"};
        QTest::newRow("control") << "a\1b,c" << QStringList{"a b", "c"};
    }
    void splitsItemsAsTyped() {
        QFETCH(QString, text);
        QFETCH(QStringList, items);
        QCOMPARE(splitItems(text), items);
        QCOMPARE(splitItems(itemsText(items)), items);
    }

    void findsAnItemOrItsGap() {
        const QJsonObject found = run("play --items 3,8,15,21,34,55,89 --secret 34.0").json;
        QCOMPARE(found["index"], 4);
        QVERIFY(!found.contains("gap"));
        const QJsonObject absent = run("play --items 3,8,15,21,34,55,89 --secret 9").json;
        QVERIFY(absent["index"].isNull());
        QCOMPARE(absent["gap"], 2);
        QCOMPARE(absent["score"], 3);
        QCOMPARE(run("play --length 0").json["gap"], 0);
        QCOMPARE(run("play --items ant,Bee,cat --secret BEAR").json["gap"], 1);
        QCOMPARE(run("play --items \"gap 0,x\" --secret a").json["secret"], "gap 0*");
    }

    void sortsWithANotice() {
        const Ran words = run("analyze --items zebra,Éclair,apple,10,9,-2.5,-11,Fig");
        QCOMPARE(words.json["items"],
                 QJsonArray({"-11", "-2.5", "9", "10", "apple", "Éclair", "Fig", "zebra"}));
        VERIFY_SAYS(words.err, "they have been sorted");
        QCOMPARE(run("analyze --items a,B,c").err, "");
    }

    void aGuessIsAnIndex() {
        const QJsonArray steps =
            run("play --items 1,2,3,4 --guesses 3 --secret 4").json["steps"].toArray();
        QCOMPARE(steps.size(), 1);
        QCOMPARE(steps[0]["guess"], 3);
    }

    void weightsFollowTheirNamesInATable() {
        writeFile("t.csv",
                  "Fruit sold\n\nname;count;note\npear;1;ripe\nApple;6;\nfig;1;dry\nTotal;8;\n");
        const Ran ran = run("analyze --prior table:t.csv --strategy linear");
        QCOMPARE(ran.json["items"], QJsonArray({"Apple", "fig", "pear"}));
        QCOMPARE(ran.json["mean"], 11.0 / 8);
        QCOMPARE(
            run("analyze --prior weights:15,10,5,10,20 --gaps 5,10,5,5,5,10 --strategy optimal")
                .json["mean"]
                .toDouble(),
            2.35);
    }

    void refusesWithTheCause_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("cause");
        writeFile("two.csv", "a,1\nb,2\n");
        for (const auto& [options, cause] :
             {std::pair{"--items fig,FIG", "“FIG” is there twice"},
              {"--items 7,7.0", "“7.0” is there twice"},
              {"--items 1,000,2", "one number or several"},
              {"--items a,b --length 3", "do not go together"},
              {"--length 10001", "from 0 to 10,000"},
              {"--length 2 --gaps 1,1", "3, not 2"},
              {"--items a,b --prior weights:1,2,3", "more weights (3) than items (2)"},
              {"--items a,c --prior table:two.csv", "Not one of the items"},
              {"--secret fig", "“fig” is not a number"},
              {"--guesses 15", "an index from 0 to 14"}})
            QTest::newRow(options) << options << cause;
    }
    void refusesWithTheCause() {
        QFETCH(QString, options);
        QFETCH(QString, cause);
        const Ran ran = run("play " + options);
        QVERIFY(ran.code != 0);
        VERIFY_SAYS(ran.err, cause);
    }

    void theCodeOnShowLooksWhereTheStrategyDoes_data() {
        QTest::addColumn<CodeLanguage>("language");
        QTest::addColumn<QString>("tool");
        QTest::newRow("Python") << CodeLanguage::Python << "python3";
        QTest::newRow("Java") << CodeLanguage::Java << "java";
        QTest::newRow("C++") << CodeLanguage::Cpp << "c++";
    }
    void theCodeOnShowLooksWhereTheStrategyDoes() {
        QFETCH(CodeLanguage, language);
        QFETCH(QString, tool);
        if (QStandardPaths::findExecutable(language == CodeLanguage::Java ? "javac" : tool)
                .isEmpty())
            QSKIP("This language is not installed.");
        const auto in = [&](const char* python, const char* java, const char* cpp) {
            return QString(std::array{python, java, cpp}[static_cast<int>(language)]);
        };
        QString functions;
        QString calls;
        std::vector<std::string> names = fixedStrategies;
        names.emplace_back("random");
        for (const std::string& name : names) {
            SearchCode code = searchCode(language, name, ItemType::Whole);
            QCOMPARE(code.search[code.notFound].simplified(),
                     in("return -1", "return -1;", "return -1;"));
            if (name != "random")
                code.search[SearchCode::Pick] +=
                    in("; print(mid)", "System.out.println(mid);", R"(printf("%d\n", mid);)");
            const QString more =
                name == "optimal"
                    ? in(", best_roots(w, 6)", ", s.bestRoots(w, 6)", ", bestRoots(w, 6)")
                    : (name == "median" || name == "entropy" ? ", w" : "");
            const QString text = (code.support + code.search).join(u'\n');
            const QString scope = "S" + QString::fromStdString(name);
            functions +=
                in("%2 # %1\nfor t in range(5, 70, 5): print(search(items, t%3))\n",
                   "class %1 { %2 void run(int[] items, double[] w) { %1 s = this; "
                   "for (int t = 5; t < 70; t += 5) System.out.println(search(items, t%3)); } }\n",
                   "namespace %1 {\n%2 void run(vector<int> items, vector<double> w) { "
                   "for (int t = 5; t < 70; t += 5) printf(\"%d\\n\", search(items, t%3)); } }\n")
                    .arg(scope, text, more);
            calls += in("# %1\n", "new %1().run(items, w);", "%1::run(items, w);").arg(scope);
        }
        const QString file = in("code.py", "Code.java", "code.cpp");
        writeFile(file,
                  in("items = [%1]\nw = [%2]\n%3%4",
                     "class Code { public static void main(String[] words) { int[] items = {%1}; "
                     "double[] w = {%2}; %3 } }\n%4",
                     "#include <cmath>\n#include <cstdio>\n#include <cstdlib>\n#include <vector>\n"
                     "%4 int main() { std::vector items{%1}; std::vector<double> w{%2}; %3 }")
                      .arg("10, 20, 30, 40, 50, 60", weights, calls, functions)
                      .toUtf8());
        if (language == CodeLanguage::Cpp)
            QCOMPARE(outputOf(tool, {"-std=c++17", file, "-o", "code"}), "");
        QCOMPARE(language == CodeLanguage::Cpp ? outputOf("./code", {}) : outputOf(tool, {file}),
                 looksOfTheCore());
    }

private:
    QTemporaryDir folder_;
};

QTEST_APPLESS_MAIN(ListTest)
#include "list_test.moc"
