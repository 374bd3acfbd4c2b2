#include <QTest>

#include "onlooker.h"

#include "lessons/file/lesson_file.h"
#include "lessons/questions/answer_key.h"
#include "model/narration.h"

#include <map>

using namespace guesswork;

namespace {

/// Each is explained where the course first writes it in bold.
const QStringList courseTerms{"binary search", "worst case", "adversary", "index",    "logarithm",
                              "sure budget",   "max(left",   "cost(i",    "entropy",  "prior",
                              "median",        "Bayes",      "greedy",    "codeword", "prefix code",
                              "Huffman",       "Fano",       "capacity",  "Hamming",  "parity",
                              "par",           "Knuth"};

bool mentions(const QString& text, const QString& term) {
    return text.contains(
        QRegularExpression("(?i)\\b" + QRegularExpression::escape(term) + "s?\\b"));
}

QString boldIn(const QString& markdown) {
    const QStringList parts = markdown.split("**");
    QString bold;
    for (qsizetype part = 1; part < parts.size(); part += 2)
        bold += parts[part] + u'\n';
    return bold;
}

void stepToEnd(Scene& scene) {
    scene.view.beat = std::max(scene.view.beat, scene.teaching.lastBeat);
    if (scene.view.workingShown)
        scene.view.workingShown = finalBeat;
}

/// The share of a light picture's height that has more than faint lines in it, to within an em.
double heightInUse(const QImage& picture) {
    constexpr int band = 20, border = 8, faint = 215;
    std::set<int> bands;
    for (int y = border; y < picture.height() - border; y += 2)
        for (int x = border; x < picture.width() - border && !bands.contains(y / band); x += 2)
            if (qGray(picture.pixel(x, y)) < faint)
                bands.insert(y / band);
    return static_cast<double>(bands.size()) * band / picture.height();
}

/// What the class sees of a scene as it opens, and once it is revealed.
struct Sight {
    QString place; ///< "13.2"
    Scene scene;
    QString opening;
    QString revealed;
    Frame end;
    QStringList sentences; ///< of each step
    double filled = 0;     ///< once it is revealed
};

std::vector<Sight> watchCourse(const Language& language, bool stepByStep) {
    std::vector<Sight> sights;
    int number = 0;
    for (const QString& path : shippedLessons()) {
        ++number;
        int index = 0;
        for (const Scene& scene : readLesson(path).scenes) {
            Sight& sight =
                sights.emplace_back(Sight{QString("%1.%2").arg(number).arg(++index), scene});
            if (isTextAlone(scene))
                continue;
            Onlooker sees(openingOf(scene), language);
            sight.opening = sees.texts().join(u'\n');
            for (Frame frame = sees.frame(); stepByStep && !frame.showsAttachment();) {
                sight.sentences << narrate(frame.forClass());
                if (frame.beat() >= scene.teaching.lastBeat || !frame.canStepGame())
                    break;
                Scene next = *frame.scene;
                ++next.view.beat;
                frame = workOut(next, frame, {});
            }
            sees.edit([](Scene& shown) {
                stepToEnd(shown);
                revealScene(shown);
            });
            sight.revealed = sees.texts().join(u'\n');
            sight.end = sees.frame();
            for (Panel* panel : stepByStep ? sees.panels() : std::vector<Panel*>())
                sight.filled = std::max(sight.filled, heightInUse(panel->grab().toImage()));
        }
    }
    return sights;
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

    Language language_;
    std::vector<Sight> sights_;

private slots:
    void initTestCase() {
        language_.use("en");
        sights_ = watchCourse(language_, true);
    }

    void theClassesGameIsPlayedOutByItsReveal() {
        int games = 0;
        for (const Sight& sight : sights_) {
            const Play& play = sight.scene.play;
            if (play.guesser == Guesser::Ai && play.responder != Responder::Class)
                continue;
            ++games;
            QVERIFY2(sight.end.line().hasEnded(), qPrintable(sight.place));
        }
        QVERIFY(games >= 10);
    }

    void aGameThatActsOutAScoreComesToIt() {
        int games = 0;
        for (const Sight& sight : sights_) {
            const std::optional<Quiz>& quiz = sight.scene.teaching.quiz;
            if (!quiz || quiz->subject != Subject() || sight.scene.view.page != Page::Play ||
                (quiz->quantity != Quantity::Worst && quiz->quantity != Quantity::FinalScore) ||
                sight.scene.teaching.lastBeat == 0)
                continue;
            ++games;
            const auto score = static_cast<double>(sight.end.line().score());
            QVERIFY2(sight.end.line().isOver() && score == AnswerKey(sight.scene, {}).value(),
                     qPrintable(sight.place));
        }
        QVERIFY(games >= 10);
    }

    void noSceneSaysOneThingThreeTimes() {
        const QRegularExpression clauseEnd(R"((?<=[.?])\s+|\s+·\s+)");
        QStringList repeated;
        for (const Sight& sight : sights_) {
            std::map<QString, int> times;
            for (const QString& sentence : sight.sentences)
                for (const QString& clause : sentence.split(clauseEnd, Qt::SkipEmptyParts))
                    if (++times[clause] == 3)
                        repeated << sight.place + u' ' + clause;
        }
        QVERIFY2(repeated.isEmpty(), qPrintable(repeated.join(u'\n')));
    }

    void noSceneEndsMostlyEmpty() {
        QStringList empty;
        for (const Sight& sight : sights_)
            if (!isTextAlone(sight.scene) && sight.filled < 0.35)
                empty << sight.place + ": " + QString::number(sight.filled, 'f', 2);
        QVERIFY2(empty.isEmpty(), qPrintable(empty.join(", ")));
    }

    void noTermComesBeforeItIsExplained() {
        QString explained;
        QStringList early;
        const auto meet = [&](const Sight& sight, const QString& words, const QString& screen) {
            explained += boldIn(words);
            for (const QString& term : courseTerms)
                if (!mentions(explained, term) && mentions(words + u'\n' + screen, term))
                    early << sight.place + u' ' + term;
        };
        for (const Sight& sight : sights_) {
            const Teaching& teaching = sight.scene.teaching;
            QString asked = teaching.note.value("en");
            for (const QuizChoice& choice : (teaching.asked() ? *teaching.asked() : Quiz()).choices)
                asked += u'\n' + choice.text.value("en");
            if (teaching.quiz && teaching.quiz->kind == Quiz::Kind::Game)
                asked += u'\n' + AnswerKey(sight.scene, {}).rightAnswer();
            meet(sight, asked, sight.opening + sight.sentences.join(u'\n'));
            meet(sight, teaching.reveal.value("en"), sight.revealed);
        }
        QVERIFY2(early.isEmpty(), qPrintable(early.join(", ")));
    }

    void noChineseScreenHasACommaInANumber() {
        language_.use("zh_TW");
        const QRegularExpression thousands(R"(.*\d,\d{3}.*)");
        QString screens;
        for (const Sight& sight : watchCourse(language_, false))
            screens += sight.opening + u'\n' + sight.revealed + u'\n';
        language_.use("en");
        QCOMPARE(thousands.match(screens).captured(), "");
        // A program's own line is still found by its number.
        QVERIFY(screens.contains("Is it -647483648?"));
        QVERIFY(screens.contains("Is it 1000000000?"));
    }
};

QTEST_MAIN(CourseTest)
#include "course_test.moc"
