#include <QTest>

#include "base/files.h"
#include "base/format.h"
#include "base/language.h"
#include "base/line_breaks.h"
#include "base/typed.h"
#include "game/scores.h"
#include "games/catalogue.h"
#include "lessons/file/lesson_file.h"
#include "widgets/canvas.h"
#include "widgets/picture_file.h"
#include "widgets/sentence_view.h"
#include "widgets/wrapped_text.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace guesswork;

namespace {

const QString note =
    QStringLiteral("“比 50 小”，还剩 49 个数（剩余熵 5.61 比特）。第 2 次猜 25——为什么？"
                   "就算有 100 万个数……「二分查找」也只要猜 20 次、花 16 元，对不对？");

QString unspaced(const QString& text) {
    return text.simplified().remove(u' ');
}

} // namespace

class ChineseTest : public QObject {
    Q_OBJECT

    Language language_;
    const Look look_{{Theme::Light, 20, false, "zh_CN"}};

private slots:
    void init() { language_.use("zh_CN"); }

    void writesRoundNumbersInMyriads() {
        const std::pair<Value, const char*> cases[] = {{10'000, "10000"},
                                                       {100'000, "10 万"},
                                                       {625'000, "62.5 万"},
                                                       {562'500, "562500"},
                                                       {-1'000'000, "−100 万"},
                                                       {16'000'000, "1600 万"},
                                                       {16'005'000, "16005000"},
                                                       {16'777'216, "16777216"},
                                                       {100'000'000, "1 亿"},
                                                       {125'000'000, "1.25 亿"},
                                                       {100'010'000, "1\u00a00001\u00a00000"},
                                                       {1'000'000'000'000'000, "1000 万亿"}};
        for (const auto& [number, text] : cases)
            QCOMPARE(numberText(number), text);
        QCOMPARE(countText(10'000), "1 万");
        QCOMPARE(countText(1296), "1296");
        QCOMPARE(digitsText(1'000'000), "1000000");
        QCOMPARE(rangeText({1, 1'000'000}), "1 到 100 万");
        QCOMPARE(briefNumberText(500'000, {1, 1'000'000}), "50 万");
        QCOMPARE(briefNumberText(500'000, {}), "50 万");
        QCOMPARE(briefNumberText(500'000, {499'990, 500'010}), "500000");
        QCOMPARE(briefNumberText(5'432'109'876, {5'432'109'870, 5'432'109'880}), "…9876");
        QCOMPARE(decimalText(12'345.678), "12345.68");
        language_.use("zh_TW");
        QCOMPARE(numberText(16'000'000), "1600 萬");
        QCOMPARE(numberText(2'000'000'000'000), "2 兆");
        language_.use("en");
        QCOMPARE(numberText(16'000'000), "16,000,000");
    }

    void shortensCountsInMyriads() {
        QCOMPARE(shortCountText(9'999'999), "9999999");
        QCOMPARE(shortCountText(16'777'216), "≈1678 万");
        QCOMPARE(shortCountText(99'999'999), "≈1.00 亿");
        QCOMPARE(shortCountText(499'999, 5), "≈50.0 万");
        QCOMPARE(shortCountText(500'000, 5), "50 万");
        QCOMPARE(shortCountText(123'456'789'012'345'678), "1.2×10¹⁷");
        QCOMPARE(roundCountText(1'000'000'000), "10 亿");
    }

    void readsBackWhatItShows() {
        QRandomGenerator random(1);
        for (const char* code : {"zh_CN", "zh_TW"}) {
            language_.use(code);
            for (int round = 0; round < 1000; ++round) {
                Value number = random.bounded(-9999, 9999);
                for (int zeros = random.bounded(13); zeros > 0; --zeros)
                    number *= 10;
                QCOMPARE(readWholeNumber(numberText(number)), number);
                QCOMPARE(readWholeNumber(countText(number)), number);
                QCOMPARE(readWholeNumber(countText(number + 1)), number + 1);
            }
        }
        QCOMPARE(readWholeNumber("３千万"), 30'000'000);
        QCOMPARE(readWeights("1 万, 2.5 万"), (std::vector{10'000.0, 25'000.0}));
        QCOMPARE(wordsOf("50 万 75 万 3 万一"), (QStringList{"50万", "75万", "3", "万一"}));
    }

    // Commas count in thousands, and would stand beside 万.
    void noNumberHasACommaInAnyText() {
        const QRegularExpression thousands(R"((?<![\d,])\d{1,3}(,\d{3})+(?![\d,]))");
        QStringList texts;
        for (const QString code : {"zh_CN", "zh_TW"}) {
            const QString phrases =
                readFile(PROJECT_DIR "/resources/i18n/guesswork_" + code + ".ts");
            texts << phrases.split(u'\n').filter(QRegularExpression("<translation|<numerusform"));
        }
        const QRegularExpression chinese("\"zh_..\": ?\"([^\"]*)");
        for (const QString& path : shippedLessons())
            for (const QRegularExpressionMatch& text : chinese.globalMatch(QString(readFile(path))))
                texts << text.captured(1);
        QVERIFY(texts.filter("万").size() > 10);
        QCOMPARE(texts.filter(thousands).join(u'\n'), "");
    }

    void aScoreHasItsUnit() {
        const Scene paying = openingScene({GameKind::Pay});
        QCOMPARE(scoreText(openingScene(), 7), "7 次");
        QCOMPARE(firstGame().scoring.tick(7), "7");
        QCOMPARE(scoreText(paying, 16), "16 元");
        QCOMPARE(moneyText(500'000), "50 万元");
        QCOMPARE(runningMeanText(paying, 10.7, 0.25), "10.70 ± 0.25 元");
        language_.use("en");
        QCOMPARE(scoreText(openingScene(), 7), "7");
        QCOMPARE(runningMeanText(paying, 10.7, 0.25), "$10.70 ± 0.25");
    }

    void noSpaceFollowsAUnit() {
        QCOMPARE(closedUp("比 50 万 大，剩 49 个"), "比 50 万大，剩 49 个");
        QCOMPARE(closedUp("剩 " + emphasised("1 亿") + " 个"), "剩 " + emphasised("1 亿") + "个");
        QCOMPARE(closedUp("1 万 · 万 一"), "1 万 · 万 一");
    }

    void noLineStrandsAnything() {
        static const QRegularExpression stranded(QStringLiteral(
            R"(\n[，。、？”」）…—]|[“「（第]\n|\d ?万?\n\p{Han}|比\n特|\n\p{Han}\p{P}*$)"));
        for (const QString& text : {note, QString(note).replace("49", emphasised("49"))}) {
            WrappedText wrapped(text);
            for (int width = 160; width < 1500; width += 3) {
                QVERIFY(wrapped.wrap(look_.font(20), width).width() <= width);
                const QString lines = wrapped.lines().join(u'\n');
                QVERIFY2(!lines.contains(stranded), qPrintable(lines));
                QCOMPARE(unspaced(lines), unspaced(note));
            }
        }
    }

    void aLoneCharacterTakesItsNeighbourAlong() {
        WrappedText wrapped("一二三四五六。\n七");
        wrapped.wrap(look_.font(20), 105);
        QCOMPARE(wrapped.lines(), (QStringList{"一二三四", "五六。", "七"}));
    }

    void tellsTheHeightThatATextNeeds() {
        const SentenceView view("note", look_, 1);
        QImage image(1, 1, QImage::Format_RGB32);
        QPainter painter(&image);
        const Canvas canvas(painter, look_, 20);
        const QString words = QStringLiteral("一二三四").repeated(3);
        QCOMPARE(canvas.paragraphHeight(85, words, {}), 3 * canvas.paragraphHeight(300, words, {}));
        QCOMPARE(view.heightNeeded(words, 85), 74);
        QCOMPARE(view.heightNeeded(words, 85, 0.5), 25);
    }

    void wrappedTextCanBeSearchedInPdfAndSvg() {
        const QString words = QString(note).remove("……").remove("——");
        const Drawing drawing = [&](QPainter& painter) {
            Canvas(painter, look_, 20).paragraph({0, 0, 250, 400}, words, {1, Qt::black});
        };
        QString inSvg;
        for (QXmlStreamReader svg(svgOf({250, 400}, drawing, "zh_CN")); !svg.atEnd();)
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                inSvg += svg.readElementText();
        QCOMPARE(unspaced(inSvg), unspaced(words));

        QProcess reader;
        reader.start("pdftotext", {"-raw", "-", "-"});
        reader.write(pictureBytes("a.pdf", {250, 400}, 1, drawing, "zh_CN"));
        reader.closeWriteChannel();
        QVERIFY2(reader.waitForFinished(-1), "this test needs pdftotext, from poppler-utils");
        QCOMPARE(unspaced(reader.readAllStandardOutput()), unspaced(words));
    }
};

QTEST_MAIN(ChineseTest)
#include "chinese_test.moc"
