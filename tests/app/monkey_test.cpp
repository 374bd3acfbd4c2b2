#include <QTest>

#include "few_words.h"
#include "window_driver.h"

#include "base/failure.h"
#include "base/format.h"
#include "lessons/file/lesson_file.h"
#include "model/narration.h"
#include "model/scene_edits.h"
#include "programs/runs/run_text.h"
#include "shared/referee.h"
#include "widgets/notice.h"

#include <QMessageBox>

#include <random>

using namespace guesswork;

namespace {

/// Does at random what a restless class might. It never accepts a file dialog and never quits.
class Monkey : public WindowDriver {
public:
    explicit Monkey(Seed seed) : WindowDriver(sceneOf({1, 20}), {}), random_(seed) {
        window.resize(800, 560);
        for (const QString& lesson : shippedLessons())
            files_ << folder.write(QFileInfo(lesson).fileName(), readFile(lesson));
        files_ << folder.write("damaged.guesswork", readFile(files_.front()).left(300))
               << folder.write("picks.csv", "name,pick\nAnn,7\nBo,7\nCy,3\n")
               << folder.write("wrong.csv", "a;b\n1;x\n") << folder.path("missing.guesswork");
    }

    /// Returns the name of what it did.
    const char* act() {
        struct Habit {
            const char* name;
            int weight;
            void (Monkey::*action)();
        };
        static constexpr Habit habits[] = {
            {"key", 330, &Monkey::pressKey},     {"button", 170, &Monkey::clickButton},
            {"click", 130, &Monkey::clickPanel}, {"drag", 60, &Monkey::dragAbout},
            {"wheel", 40, &Monkey::spinWheel},   {"hover", 40, &Monkey::hover},
            {"choice", 100, &Monkey::pickAny},   {"typing", 90, &Monkey::typeAny},
            {"scene", 20, &Monkey::loadScene},   {"file", 8, &Monkey::dropAny},
            {"resize", 5, &Monkey::resize},      {"window key", 5, &Monkey::pressWindowKey},
            {"language", 2, &Monkey::translate}};
        const Habit* habit = habits;
        for (int draw = below(1000); draw >= habit->weight; ++habit)
            draw -= habit->weight;
        activate(window);
        // Menus run an event loop of their own, from which only a timer can work them.
        QTimer menuHand;
        QObject::connect(&menuHand, &QTimer::timeout, [this] { usePopup(); });
        menuHand.start(0);
        (this->*(isHeavy() && oneIn(6) ? &Monkey::loadScene : habit->action))();
        menuHand.stop();
        usePopup();
        if (oneIn(3) && !isHeavy())
            waitUntil([this] { return !store.isThinking(); });
        if (oneIn(10) && !isHeavy())
            settle();
        useDialogs();
        // This also paints whatever the action has changed.
        waitUntil([] { return true; });
        return habit->name;
    }

private:
    int below(qsizetype count) { return static_cast<int>(random_() % static_cast<Seed>(count)); }
    bool oneIn(int count) { return below(count) == 0; }
    template <class Items>
    auto anyOf(const Items& items) {
        return *std::next(std::begin(items), below(std::ssize(items)));
    }
    template <class Widget>
    Widget* any(const QWidget& top) {
        QList<Widget*> widgets = top.findChildren<Widget*>();
        widgets.removeIf([&](auto* one) { return !one->isVisible() || one->window() != &top; });
        return widgets.isEmpty() ? nullptr : anyOf(widgets);
    }
    /// A point of the window: mostly within a panel, sometimes anywhere.
    QPoint anyPoint() {
        QWidget* area = oneIn(5) ? nullptr : any<Panel>(window);
        area = area ? area : &window;
        return inWindow(
            *area, QPoint{below(std::max(1, area->width())), below(std::max(1, area->height()))});
    }

    bool isHeavy() const {
        const Setup& setup = scene().play.setup;
        if (setup.game == GameKind::Code)
            return std::pow(setup.colors, setup.pegs) > 300;
        if (setup.game == GameKind::Word)
            return setup.words.size() > 2000 || frame().comparing() ||
                   scene().play.strategy == "optimal";
        return setup.range.size() > 200 || (setup.game == GameKind::Liar && setup.lies > 1) ||
               frame().comparing();
    }

    void pressKey() {
        using namespace Qt;
        static constexpr Key keys[] = {
            Key_Space, Key_Space, Key_Space,  Key_Right,  Key_Right,    Key_Left,     Key_Left,
            Key_Home,  Key_End,   Key_Up,     Key_Down,   Key_PageDown, Key_PageDown, Key_PageUp,
            Key_Tab,   Key_Tab,   Key_Escape, Key_Escape, Key_Return,   Key_N,        Key_P,
            Key_R,     Key_Y,     Key_L,      Key_H,      Key_C,        Key_F,        Key_Plus,
            Key_Minus, Key_0,     Key_1,      Key_2,      Key_3,        Key_4,        Key_5};
        if (oneIn(25))
            tap(oneIn(2) ? Key_Z : Key_Y, ControlModifier);
        else
            tap(anyOf(keys));
    }
    void pressWindowKey() {
        using namespace Qt;
        if (oneIn(3))
            tap(anyOf(std::array{Key_F1, Key_F2, Key_F5, Key_F8}));
        else
            tap(anyOf(std::array{Key_Plus, Key_Minus, Key_0, Key_O, Key_S, Key_D, Key_E}),
                ControlModifier);
    }
    void clickButtonOf(QWidget& top) {
        const auto* button = any<Button>(top);
        // Menus and presenting are slow, so they get less than their share.
        if (button && (button->menu() || button->objectName() == u"present") && !oneIn(4))
            button = any<Button>(top);
        if (button)
            QTest::mouseClick(top.windowHandle(), Qt::LeftButton, {},
                              inWindow(*button, button->rect().center()));
    }
    void clickButton() { clickButtonOf(window); }
    void clickPanel() {
        if (oneIn(10))
            QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {}, anyPoint());
        else
            QTest::mouseClick(window.windowHandle(), oneIn(6) ? Qt::RightButton : Qt::LeftButton,
                              {}, anyPoint());
    }
    void dragAbout() {
        const QPoint from = anyPoint();
        const QPoint to = oneIn(4) ? anyPoint() : from + QPoint{below(201) - 100, below(81) - 40};
        const QPoint inside(std::clamp(to.x(), 1, window.width() - 1),
                            std::clamp(to.y(), 1, window.height() - 1));
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, from);
        if (oneIn(4))
            pressKey();
        QTest::mouseMove(window.windowHandle(), inside);
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, inside);
    }
    void spinWheel() {
        const QPoint point = anyPoint();
        turnWheel(window, point, below(9) - 4);
    }
    void hover() { QTest::mouseMove(window.windowHandle(), anyPoint()); }
    void pickAny() {
        if (auto* box = any<Choice>(window); box && box->count() > 0)
            pickItem(*box, below(box->count()));
    }

    QString anyText() {
        if (oneIn(5))
            return anyOf(QStringList{"", "x", "-50", "0", "0.5", "1e999", "nan", "１２", "3, 1, 4",
                                     "0, 0", "1A2B", "0A0B", "1122", "10,000", "1,000,000",
                                     "1000000000000000", "99999999999999999999"});
        if (!frame().engine)
            return QString::number(below(30));
        const Game& game = *frame().engine->game;
        return secretText(*frame().scene, game.drawSecret(random_()));
    }
    void typeAny() {
        Field* field = oneIn(4) ? nullptr : shown<Field>("entry");
        field = field ? field : any<Field>(window);
        if (!field)
            return;
        typeOver(*field, field->objectName() == u"to" && !oneIn(3) ? QString::number(below(120))
                                                                   : anyText());
        tap(oneIn(6) ? Qt::Key_Tab : Qt::Key_Return);
    }

    /// Any small game in any mode, as a lesson's scene would bring it.
    void loadScene() {
        Scene next = sceneOf({below(3), 2 + below(oneIn(2) ? 6 : 40)});
        next.play.setup.words = fewWords();
        changeGame(next, *anyOf(allGames()));
        next.play.setup.pegs = 1 + below(3);
        next.play.setup.colors = 3 + below(3);
        next.play.setup.distinct = oneIn(3);
        next.play.setup.lies = below(3);
        if (next.play.game->takesOdds && oneIn(2)) {
            next.play.setup.odds = {static_cast<OddsKind>(below(5)), 3, 0.5, 0.5, 2, {1, 0}};
            next.play.weightSource = WeightSource::Drawn;
        }
        changeStrategy(next, std::string(anyOf(next.play.game->strategies).name));
        next.play.guesser = static_cast<Guesser>(below(3));
        next.play.responder = static_cast<Responder>(below(3));
        next.play.seed = random_();
        next.view.beat = below(8);
        next.view.tab = oneIn(2) ? ownPanelOf(next) : std::nullopt;
        next.view.repeats.perSecond = oneIn(2) ? 0 : 200;
        changePage(next, oneIn(8) ? Page::Compare : Page::Play);
        attempt(window, [&] { store.load(next); });
        if (window.isPresenting())
            tap(Qt::Key_F5);
    }
    void dropAny() { dropFile(window, anyOf(files_)); }
    void resize() {
        if (window.isPresenting())
            tap(Qt::Key_F5);
        window.resize(oneIn(3) ? QSize{800 + below(600), 480 + below(380)} : QSize(800, 560));
    }
    void translate() { window.setLanguage(anyOf(Language::codes())); }

    void usePopup() {
        for (int level = 0; level < 2 && QApplication::activePopupWidget(); ++level) {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            if (!menu || menu->isEmpty())
                break;
            QAction* item = anyOf(menu->actions());
            menu->setActiveAction(item);
            if (!item->menu())
                QTest::keyClick(menu, Qt::Key_Return);
        }
        closePopups();
    }
    void useDialogs() {
        for (int moves = below(6); shown<QDialog>(); --moves) {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            dialog = dialog ? dialog : shown<QDialog>();
            activate(*dialog);
            if (auto* question = qobject_cast<QMessageBox*>(dialog))
                anyOf(question->buttons())->click();
            else if (moves <= 0 || qobject_cast<QFileDialog*>(dialog))
                dialog->reject();
            else if (auto* text = any<QAbstractScrollArea>(*dialog); text && oneIn(3))
                typeOver(*text, anyText());
            else
                clickButtonOf(*dialog);
            closePopups();
            waitUntil([] { return true; });
        }
    }

    std::mt19937_64 random_;
    QStringList files_;
};

void checkPartsBelongTogether(const Frame& frame) {
    QVERIFY(frame.engine || !(frame.lines || frame.figures || frame.growth));
    QVERIFY(frame.lines || !(frame.ratings || frame.tree || frame.treeFigures));
    if (!frame.engine)
        return;
    QVERIFY(frame.engine->setup() == frame.setup());
    std::vector<std::string> names;
    for (const Contender& contender : frame.engine->contenders)
        names.emplace_back(contender.info->name);
    QCOMPARE(names, contenderNames(*frame.scene));
    QVERIFY(!frame.lines || frame.lines->size() == names.size());
    QVERIFY(!frame.figures || frame.figures->analyses.size() == names.size());
    if (frame.ratings && !frame.comparing() && !frame.line().hasEnded())
        QVERIFY(frame.ratings->position == frame.line().position());
    if (frame.tree && !frame.line().hasEnded()) {
        const TreeNode& now = frame.tree->nodes.at(frame.tree->now);
        QCOMPARE(now.depth, static_cast<int>(frame.line().answersShown()));
        // Where nothing is ever ruled out, a node has bits in place of a count.
        if (!endsInDoubt(frame.setup().game))
            QCOMPARE(now.count, frame.line().position()->remaining().value_or(now.count));
    }
}

void checkViewsShowTheFrame(const WindowDriver& driver) {
    // A live class's pictures may take the place of the scene's.
    if (driver.shown("classPage"))
        return;
    if (driver.shown("lessonName")) {
        QVERIFY(driver.shown("note") && !driver.shown<Panel>());
        return;
    }
    const Frame& frame = driver.frame();
    const QString sentence = frame.showsAttachment() ? narrateRun(*frame.scene) : narrate(frame);
    QCOMPARE(driver.sentence(), QString(sentence).remove(QChar(emphasisMark)));
    if (driver.store.isScripted() && !frame.showsAttachment()) {
        QVERIFY(!driver.shown("step") && driver.shown("leave"));
    } else {
        QCOMPARE(driver.find("step").isEnabled(), frame.canStep());
        QCOMPARE(driver.find("back").isEnabled(), frame.place() > 0);
    }
    QVERIFY(driver.played().games == 0 ||
            driver.played().figures.size() == contenderNames(*frame.scene).size());
}

void checkAtRest(const WindowDriver& driver) {
    const Scene& scene = driver.scene();
    QVERIFY(*driver.frame().scene == scene);
    QCOMPARE(driver.shown("lessonName") != nullptr, isTextAlone(scene));
    if (!isTextAlone(scene) && !driver.store.isScripted() && !driver.shown("classPage"))
        QCOMPARE(driver.find<QSlider>("timeline").value(), driver.frame().place());
    if (driver.frame().lines) {
        QCOMPARE(driver.frame().beat(), scene.view.beat);
        // The frame on show lacks the turns that wait for a reveal.
        QVERIFY(scene.view.page != Page::Play ||
                driver.store.playedFrame()->line().moves() == scene.play.moves);
    }
    if (driver.window.isPresenting())
        return;
    const auto chosen = [&](const char* name) { return driver.find<Choice>(name).currentData(); };
    if (scene.view.page == Page::Attachment)
        return;
    QStringList titles;
    for (const Variant& variant : scene.play.game->variants)
        titles << variant.title.text();
    if (titles.isEmpty())
        titles << scene.play.game->words.labels(scene).title;
    QVERIFY(titles.contains(driver.find<Choice>("game").currentText()));
    for (const GameOption& option : scene.play.game->options)
        if (const auto* menu = std::get_if<GameOption::NumberMenu>(&option.control))
            QCOMPARE(chosen(option.key()), scene.play.setup.*menu->field);
    if (driver.shown<Field>("from")) {
        const Field& low = driver.find<Field>("from");
        const Field& high = driver.find<Field>("to");
        const auto pending = [](const Field& field) {
            return field.isModified() || field.property("wrong").toBool();
        };
        QVERIFY(pending(low) || low.text() == numberText(scene.play.setup.range.low));
        QVERIFY(pending(high) || high.text() == numberText(scene.play.setup.range.high));
    }
    if (scene.view.page == Page::Play) {
        QCOMPARE(chosen("responder"), static_cast<int>(scene.play.responder));
        QCOMPARE(chosen("guesser").toString().toStdString(),
                 scene.play.guesser == Guesser::Student ? "student" : scene.play.strategy);
    }
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    /// GUESSWORK_ACTIONS and GUESSWORK_SEED choose another run. One of over five minutes also
    /// needs QTEST_FUNCTION_TIMEOUT.
    void viewsAgreeWithTheStateAfterEveryAction() {
        const int actions = qEnvironmentVariable("GUESSWORK_ACTIONS", "400").toInt();
        Monkey monkey(qEnvironmentVariable("GUESSWORK_SEED", "1").toULongLong());
        QString failure;
        connect(&monkey.store, &Store::failed, [&](const QString& why) { failure = why; });
        int atRest = 0;
        for (int count = 1; count <= actions; ++count) {
            const char* action = "unfinished";
            try {
                action = monkey.act();
            } catch (const std::runtime_error& error) {
                failure = error.what();
            }
            QVERIFY(monkey.window.isVisible());
            checkPartsBelongTogether(monkey.frame());
            checkViewsShowTheFrame(monkey);
            if (monkey.isIdle()) {
                checkAtRest(monkey);
                ++atRest;
            }
            QVERIFY2(failure.isEmpty() && !QTest::currentTestFailed(),
                     qPrintable(QString("action %1 (%2) %3\n").arg(count).arg(action, failure) +
                                lessonJson({{}, {monkey.scene()}})));
        }
        qInfo("%d actions, %d of them checked at rest", actions, atRest);
        QVERIFY(atRest > 0);
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
