// No question that the editor can make is answered by its own screen, in any game, language or
// handout.
#include "few_words.h"
#include "game_rows.h"
#include "leaks.h"
#include "pdf_reading.h"

#include "base/failure.h"
#include "lessons/file/lesson_names.h"
#include "model/scene_edits.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace guesswork;

namespace {

/// A game as Ctrl+D takes it from the screen.
Scene captured(const QString& game, Count beat, const Language& language) {
    Scene scene(*gameNamed(game));
    scene.play.setup.range = {101, 140};
    scene.play.setup.pegs = 3;
    scene.play.setup.colors = 4;
    scene.play.setup.words = fewWords();
    scene.play.seed = 5;
    scene.view.beat = beat;
    scene = *Onlooker(scene, language).frame().scene;
    scene.teaching.lastBeat = scene.view.beat;
    return scene;
}

/// The scene with each kind of question that can be checked there. A note numbers them.
std::vector<Scene> everyQuestionOf(const Scene& screen) {
    std::vector<Quiz> quizzes{{.kind = Quiz::Kind::Guess}, {.kind = Quiz::Kind::Game}};
    quizzes.push_back(
        {.kind = Quiz::Kind::Choice,
         .choices = {{.text = {{"", "Yes"}}, .right = true}, {.text = {{"", "No"}}}}});
    for (const auto& [quantity, name] : quantityNames)
        quizzes.push_back({.quantity = quantity});
    std::vector<Scene> scenes;
    for (const Quiz& quiz : quizzes) {
        Scene scene = screen;
        if (quiz.kind == Quiz::Kind::Game)
            changeGuesser(scene, Guesser::Student);
        scene.teaching.quiz = quiz;
        scene.teaching.note[{}] =
            QString("Q") + QChar(u'a' + static_cast<int>(scenes.size())) + "Q";
        try {
            const AnswerKey key(scene, {});
            scenes.push_back(scene);
        } catch (const Failure&) {
            continue; // the editor says why it cannot be checked
        }
    }
    return scenes;
}

QString squeezed(const QString& text) {
    return text.normalized(QString::NormalizationForm_KC).remove(QRegularExpression(R"(\s)"));
}

/// The statements with figures that a scene makes only once it is revealed.
QStringList withheldBy(const Scene& scene, const Language& language) {
    Onlooker sees(openingOf(scene), language);
    const QString before = squeezed(sees.texts().join(u'|'));
    sees.edit([](Scene& shown) { shown.teaching.revealed = true; });
    QStringList withheld;
    for (const QString& part : sees.texts().join(" · ").split(" · "))
        if (!numbersIn(part).empty() && part.contains(QRegularExpression(R"(\p{L}{2})")) &&
            !before.contains(squeezed(part)))
            withheld << squeezed(part);
    return withheld;
}

QByteArray rendered(const Lesson& lesson, const QString& name, const QStringList& options) {
    const Sandbox folder;
    writeLesson(lesson, folder.path("asked.guesswork"));
    QProcess program;
    program.start(QCoreApplication::applicationDirPath() + "/../guesswork",
                  QStringList{"render", "asked.guesswork", "-o", name} + options);
    if (!program.waitForFinished(-1) || program.exitCode() != 0)
        throw std::runtime_error(program.readAllStandardError().toStdString());
    return readFile(folder.path(name));
}

/// All the words of each scene's first picture in a homework page, on a phone and on a desktop.
QStringList openingsOfHomework(const QByteArray& page) {
    const QString packed = QRegularExpression(R"(id="tables">([^<]*)<)").match(page).captured(1);
    const QJsonObject tables =
        QJsonDocument::fromJson(
            qUncompress(QByteArray("\0\1\0\0", 4) + QByteArray::fromBase64(packed.toLatin1())))
            .object();
    QStringList openings;
    for (const auto& scene : tables["scenes"].toArray()) {
        const QJsonValue stills = scene;
        openings << stills["note"].toString() +
                        QJsonDocument(QJsonArray{stills["narrow"][0], stills["wide"][0]}).toJson();
    }
    return openings;
}

} // namespace

class EditorQuestionsTest : public QObject {
    Q_OBJECT

    Language language_;

private slots:
    void init() { language_.use("en"); }

    void theWindowGivesNothingAway_data() { addGameRows(); }
    void theWindowGivesNothingAway() {
        QFETCH(QString, game);
        for (const Count beat : {Count{3}, finalBeat}) {
            const std::vector<Scene> scenes = everyQuestionOf(captured(game, beat, language_));
            QVERIFY(scenes.size() >= 5);
            for (const Scene& scene : scenes) {
                const QStringList leaks = Leaks(scene, language_).found;
                QVERIFY2(leaks.isEmpty(), qPrintable(lessonJson({{}, {scene}}) + leaks.join(u'|')));
            }
        }
    }

    void aRaceGivesNothingAway() {
        Scene race = captured("number", 0, language_);
        changePage(race, Page::Compare);
        race.view.beat = 200;
        for (const Scene& scene : everyQuestionOf(race))
            if (canAsk(*scene.teaching.quiz, scene))
                QCOMPARE(Leaks(scene, language_).found, QStringList());
    }

    void aFrameThatWaitsDoesNotHoldTheAnswer_data() { addGameRows(); }
    void aFrameThatWaitsDoesNotHoldTheAnswer() {
        QFETCH(QString, game);
        Scene scene = everyQuestionOf(captured(game, finalBeat, language_)).front();
        scene.view.beat = 1;
        const Onlooker sees(scene, language_);
        const Frame& frame = sees.frame();
        QVERIFY(frame.line().beatsPlayed() == 1 && !frame.line().secret && frame.canStep());
        QVERIFY(!frame.figures->analyses.front().mean && !frame.figures->analyses.front().worst);
        QVERIFY(frame.figures->oddsBits == 0 && frame.ratings->best.empty());
    }

    // Each handout meets each language, and the games take turns, which keeps this quick.
    void noHandoutSaysWhatTheWindowWithholds_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("handout");
        QTest::addColumn<QString>("code");
        std::size_t turn = 0;
        for (const char* handout : {"homework", "slides", "worksheet"})
            for (const QString& code : Language::codes()) {
                const char* game = allGames()[turn++ % allGames().size()]->name;
                QTest::addRow("%s %s %s", game, handout, qPrintable(code))
                    << QString(game) << QString(handout) << code;
            }
    }
    void noHandoutSaysWhatTheWindowWithholds() {
        QFETCH(QString, game);
        QFETCH(QString, handout);
        QFETCH(QString, code);
        language_.use(code);
        Lesson lesson{{}, everyQuestionOf(captured(game, 2, language_))};
        // A whole game is not asked on paper.
        std::erase_if(lesson.scenes, [&](const Scene& scene) {
            return handout == "worksheet" && scene.teaching.quiz->kind == Quiz::Kind::Game;
        });
        const QStringList pages =
            handout == "homework"
                ? openingsOfHomework(rendered(lesson, "out.html", {"--lang", code}))
                : textOfPdf(rendered(lesson, "out.pdf", {"--lang", code, "--handout", handout}))
                      .split(u'\f');
        for (const Scene& scene : lesson.scenes) {
            QString opening = squeezed(pages.filter(scene.teaching.note.value({})).value(0));
            // A game's goal is part of its question.
            if (scene.teaching.quiz->kind == Quiz::Kind::Game)
                opening.remove(squeezed(AnswerKey(scene, {}).rightAnswer()));
            const QStringList withheld = withheldBy(scene, language_);
            QVERIFY(!opening.isEmpty() && !withheld.isEmpty());
            for (const QString& statement : withheld)
                QVERIFY2(!opening.contains(statement), qPrintable(statement + " in " + opening));
        }
    }
};

QTEST_MAIN(EditorQuestionsTest)
#include "editor_questions_test.moc"
