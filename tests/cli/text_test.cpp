#include <QTest>

#include "base/format.h"
#include "base/language.h"
#include "base/names.h"
#include "base/typed.h"
#include "failure_of.h"
#include "games/catalogue.h"

#include <QRandomGenerator>

using namespace guesswork;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void readsWholeNumbers() {
        const std::pair<const char*, Value> cases[] = {{"1,000,000", 1'000'000},
                                                       {"１，０００", 1000},
                                                       {" −5 ", -5},
                                                       {"+7", 7},
                                                       {"7.0", 7},
                                                       {"7,0", 7},
                                                       {"007", 7},
                                                       {"-0", 0},
                                                       {"1e15", 1'000'000'000'000'000},
                                                       {"10^6", 1'000'000},
                                                       {"10⁶", 1'000'000},
                                                       {"2.5×10³", 2500},
                                                       {"1 000", 1000},
                                                       {"1.000.000", 1'000'000},
                                                       {"10,00,000", 1'000'000},
                                                       {"٤٢", 42},
                                                       {"999999999999999", 999'999'999'999'999}};
        for (const auto& [text, value] : cases)
            QCOMPARE(readWholeNumber(text), value);
    }

    void refusesOtherNumbers() {
        const std::pair<const char*, const char*> cases[] = {
            {"", "Type a whole number"}, {"ten", "“ten” is not a whole number"},
            {"7.5", "not a whole"},      {"1,00,0", "not a whole"},
            {"700%", "not a whole"},     {"nan", "not a whole"},
            {"1e", "not a whole"},       {"2²", "not a whole"},
            {"%2", "“%2” is not"},       {"1.000", "decimals or thousands"},
            {"1e30", "too many digits"}, {"9223372036854775808", "too many digits"}};
        for (const auto& entry : cases)
            VERIFY_SAYS(failureOf([&] { readWholeNumber(entry.first); }), entry.second);
    }

    void readsBackWhatItShows() {
        QRandomGenerator random(1);
        for (int round = 0; round < 1000; ++round) {
            const Value number = static_cast<Value>(random.generate64()) >> random.bounded(14, 63);
            QCOMPARE(readWholeNumber(numberText(number)), number);
        }
    }

    void readsDecimalsSeedsAndWeights() {
        QCOMPARE(readDecimal("0,125"), 0.125);
        QCOMPARE(readDecimal("25%"), 0.25);
        QCOMPARE(readDecimal(".5"), 0.5);
        VERIFY_SAYS(failureOf([] { readDecimal("1e999"); }), "too large");
        QCOMPARE(readSeed("18446744073709551615"), ~Seed{0});
        VERIFY_SAYS(failureOf([] { readSeed("18446744073709551616"); }), "not a seed");
        VERIFY_SAYS(failureOf([] { readSeed("-1"); }), "not a seed");
        for (const char* text : {"3,1,4", "3, 1, 4,", "3 1 4", "3，1、4", "3;1;4"})
            QCOMPARE(readWeights(text), (std::vector<double>{3, 1, 4}));
        QCOMPARE(readWeights("0,5; 0,25"), (std::vector{0.5, 0.25}));
        VERIFY_SAYS(failureOf([] { readWeights("0,5 0,25"); }),
                    "“0,5” could be one number or several");
        VERIFY_SAYS(failureOf([] { readWeights("3,,4"); }), "weight is missing");
    }

    void readsCodesAndAnswers() {
        const Scene board = openingScene({.game = GameKind::Code, .colors = 12, .distinct = true});
        QCOMPARE(guessText(board, readGuess(board, "０ a b 1")), "0αβ1");
        QCOMPARE(valueJson(board, Use::Guess, readGuess(board, "0αβ1")), "0AB1");
        VERIFY_SAYS(failureOf([&] { readSecret(board, "0011"); }),
                    "out of 0123456789AB, with none twice");
        QCOMPARE(readAnswer(board, "1a 2b"), pegAnswer(1, 2));
        QCOMPARE(readAnswer(board, "4A"), pegAnswer(4, 0));
        VERIFY_SAYS(failureOf([&] { readAnswer(board, "3A2B"); }), "too many pegs");
        QCOMPARE(readAnswer(openingScene(), "HIGHER"), Answer::Higher);
        VERIFY_SAYS(failureOf([] { readAnswer(openingScene(), "yes"); }), "lower, correct, higher");
    }

    void readsAnswersToCodesInEveryNotation() {
        const Scene board = openingScene({GameKind::Code});
        const auto answersIn = [&](const QString& text) {
            QStringList names;
            for (const QString& one : board.play.game->answers.split(text))
                names << answerName(board, readAnswer(board, one));
            return names.join(' ');
        };
        for (const char* one :
             {"1A2B", "1A 2B", "1 a 2 b", "+1 -2", "+1−2", "1 bull 2 cows", "1 Bull, 2 Cows",
              "1B2W", "1b 2w", "1 black and 2 white", "１Ａ２Ｂ"})
            QCOMPARE(answersIn(one), "1A2B");
        QCOMPARE(answersIn("1A1B 0A2B"), "1A1B 0A2B");
        QCOMPARE(answersIn("1A 1A"), "1A0B 1A0B");
        QCOMPARE(answersIn("1A,2B"), "1A0B 0A2B");
        QCOMPARE(answersIn("2B 1A 1B 2 cows; 4 bulls"), "0A2B 1A1B 0A2B 4A0B");
        QCOMPARE(answersIn("1A 1B2W"), "1A0B 1A2B");
        VERIFY_SAYS(failureOf([&] { answersIn("1A 2X"); }), "“2X” is not an answer");
        VERIFY_SAYS(failureOf([&] { readAnswer(board, "1A 1A"); }), "“1A 1A” is not an answer");
        VERIFY_SAYS(failureOf([&] { readAnswer(board, ""); }), "is not an answer");
    }

    void showsValues() {
        QCOMPARE(numberText(-1000), "−1000");
        QCOMPARE(numberText(-100'000), "−100,000");
        QCOMPARE(countText(1296), "1,296");
        QCOMPARE(shortCountText(9'999'999), "9,999,999");
        QCOMPARE(shortCountText(499'999'999'999'999), "5.0×10¹⁴");
        QCOMPARE(rangeText({51, 61}), "51–61");
        QCOMPARE(rangeText({-50, -1}), "−50 to −1");
        QCOMPARE(decimalText(-0.0), "0.00");
        QCOMPARE(decimalText(1.23e-9), "1.2×10⁻⁹");
        QCOMPARE(percentText(0), "0%");
        QCOMPARE(percentText(0.0625), "6.25%");
        QCOMPARE(percentText(0.999999), ">99.99%");
        QCOMPARE(percentText(1), "100%");
        QCOMPARE(percentText(1.2e-12), "1.2×10⁻¹⁰%");
    }

    void readsLanguageTags() {
        const std::pair<QString, QString> spellings[] = {
            {"zh_TW", "zh-hant ZH_tw zh_HK zh-MO zh-Hant-HK zh-Hant-CN cmn-Hant cmn_TW zh-cmn-Hant "
                      "yue zh-yue zh-CHT zh_TW.Big5 zh_TW@radical zh-TW-u-nu-hanidec"},
            {"zh_CN", "zh ZH zho cmn zh-hans zh-Hans-CN zh-Hans-TW zh-SG zh_CN.UTF-8 yue-CN "
                      "zh-x-tw zh-u-rg-hk"},
            {"en", "en EN eng en-GB en-HK en_GB.UTF-8 en-Latn-US en-001"}};
        for (const auto& [code, names] : spellings)
            for (const QString& name : names.split(' '))
                QVERIFY2(Language::resolve(name) == code, qPrintable(name));
        for (const char* name : {"de", "ja-Hant", "tw", "zhx", "-", ".zh"})
            VERIFY_SAYS(failureOf([&] { Language::resolve(name); }), "en, zh_CN, zh_TW");
    }

    void picksTextInTheNearestLanguage() {
        Language language;
        language.use("zh_TW");
        QCOMPARE(language.pick({{"en", "a"}, {"zh_CN", "b"}, {"zh_TW", "c"}}), "c");
        QCOMPARE(language.pick({{"en", "a"}, {"zh_CN", "b"}}), "b");
        QCOMPARE(language.pick({{"fr", "d"}}), "d");
    }
};

QTEST_GUILESS_MAIN(TextTest)
#include "text_test.moc"
