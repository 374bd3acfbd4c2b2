// The window stays plain: few controls at first, the rare ones within reach, and no bar that wraps.
#include "window_driver.h"

#include "model/scene_edits.h"
#include "picks/picks_dialog.h"
#include "stage/setup_bar.h"

using namespace guesswork;
using namespace Qt;

namespace {

/// The names of all that can be pressed, chosen, typed into or dragged, in order.
QStringList controlsOf(const QWidget& window) {
    QStringList names;
    for (const QWidget* widget : window.findChildren<QWidget*>())
        for (const char* kind : {"QAbstractButton", "QComboBox", "QLineEdit", "QSlider"})
            if (widget->isVisible() && widget->inherits(kind))
                names << widget->objectName();
    names.sort();
    return names;
}

QStringList itemsOf(const QComboBox& box) {
    QStringList texts;
    for (int index = 0; index < box.count(); ++index)
        texts << box.itemText(index);
    return texts;
}

bool isRed(const QWidget& field) {
    return field.property("wrong").toBool();
}

/// What in the setup is off the row of the game's own choice, or beyond the window.
QStringList strays(const WindowDriver& ui) {
    const auto cornerOf = [&](const QWidget& control) {
        return control.mapTo(&ui.window, control.rect().bottomRight());
    };
    const int row = cornerOf(ui.find("game")).y();
    QStringList names;
    for (const QWidget* control : ui.find<SetupBar>().findChildren<QWidget*>())
        if (control->isVisible() &&
            (cornerOf(*control).y() > row + 4 || cornerOf(*control).x() >= ui.window.width()))
            names << control->objectName();
    return names;
}

} // namespace

class PlainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstScreenHasAboutTwentyControls() {
        WindowDriver ui;
        const QStringList controls = controlsOf(ui.window);
        QVERIFY2(controls.size() <= 21, qPrintable(controls.join(u' ')));
        for (const char* view : {"board", "tree", "entropy", "histogram"})
            QVERIFY(ui.shown<Panel>(view));
        for (const char* page : {"comparePage", "playPage"}) {
            ui.click(page);
            QSet<QString> texts;
            for (const Button* button : ui.window.findChildren<Button*>())
                if (button->isVisible() && !button->text().isEmpty()) {
                    QVERIFY2(!texts.contains(button->text()), qPrintable(button->text()));
                    texts << button->text();
                }
        }
    }

    void aPanelsToolsComeWithThePointerOrTheKeys() {
        WindowDriver ui;
        QVERIFY(!ui.shown("zoomIn"));
        ui.point(ui.find("tree"), {8, 8});
        QVERIFY(ui.shown("zoomIn") && !ui.shown("measure"));
        ui.point(ui.find("sentence"), {8, 8});
        QVERIFY(!ui.shown("zoomIn") && !ui.shown("enlarge"));
        ui.press(Key_2);
        QVERIFY(ui.shown("zoomIn") && ui.shown("enlarge"));
        ui.press({Key_2, Key_Tab});
        QVERIFY(ui.shown("zoomIn") && ui.shown("measure"));
        ui.press(Key_Escape);
        QVERIFY(!ui.shown("zoomIn"));
    }

    void noSetupBarWraps_data() {
        QTest::addColumn<QString>("language");
        for (const QString& code : Language::codes())
            QTest::newRow(qPrintable(code)) << code;
    }
    void noSetupBarWraps() {
        QFETCH(QString, language);
        WindowDriver ui;
        ui.window.resize(1280, 720);
        ui.window.setLanguage(language);
        // The panels have no bearing on the bar, and take most of the time.
        ui.window.content().grid().setUpdatesEnabled(false);
        ui.settle();
        const auto pick = [&](QComboBox& box, int index) {
            emit box.activated(index);
            ui.settle();
        };
        const auto pickWidest = [&](const char* name) {
            auto& box = ui.find<Choice>(name);
            QStringList texts = itemsOf(box);
            texts.removeAll(box.itemText(box.findData("predict"))); // It is never the current one.
            const auto width = [&](const QString& text) {
                return box.fontMetrics().horizontalAdvance(text);
            };
            // It stands in for the choice, which may be one that is slow to play.
            const QSignalBlocker quiet(box);
            box.setCurrentText(std::ranges::max(texts, {}, width));
            box.updateGeometry();
        };
        for (const char* name : {"odds", "guesser"}) {
            auto& box = ui.find<Choice>(name);
            pick(box, box.count() - 1); // More…
            WindowDriver::closePopups();
        }
        auto& games = ui.find<Choice>("game");
        for (int game = 0; game < games.count(); ++game) {
            pick(games, game);
            auto* odds = ui.shown<Choice>("odds");
            // The last kind of odds opens a dialog.
            for (int kind = odds ? odds->count() - 2 : 0; kind >= 0; --kind) {
                if (odds)
                    pick(*odds, kind);
                pickWidest("guesser");
                ui.settle();
                QVERIFY2(strays(ui).isEmpty(),
                         qPrintable(games.currentText() + ", odds " + QString::number(kind) + ": " +
                                    strays(ui).join(u' ')));
            }
        }
    }

    void rareChoicesAreUnderMore() {
        WindowDriver ui;
        const auto& odds = ui.find<Choice>("odds");
        QCOMPARE(itemsOf(odds), (QStringList{"Equally likely", "Normal", "Drawn with the mouse",
                                             "The class's picks", "More…"}));
        ui.choose("odds", "Zipf");
        QCOMPARE(ui.scene().play.setup.odds.kind, OddsKind::Zipf);
        QCOMPARE(odds.currentText(), "Zipf");

        const auto& guesser = ui.find<Choice>("guesser");
        QVERIFY(!itemsOf(guesser).contains("Weighted median"));
        ui.store.edit([](Scene& scene) { changeStrategy(scene, "median"); });
        ui.settle();
        QCOMPARE(guesser.currentText(), "Weighted median");
        for (const GameUi* game : allGames())
            for (const QVariant& name : game->rareStrategies)
                QVERIFY(game->findStrategy(name.toString().toStdString()));
    }

    void theMenusHoldTheManualAndTheMarking() {
        WindowDriver ui;
        ui.command("marking", {"Mark the homework"});
        COMPARE_HAS(ui.notice(), "First open the lesson");
        ui.command("help", {"Manual"});
        QCOMPARE(ui.find<QDialog>().windowTitle(), "Guesswork manual");
    }

    void openTakesPicksAsWellAsLessons() {
        WindowDriver ui;
        ui.press(Key_O, ControlModifier);
        ui.nameFile(ui.folder.write("7B.CSV", "name,pick\nAnn,7\nBo,7\nCy,3\n"));
        waitUntil([&] { return !ui.find<PicksDialog>().isBusy(); });
        ui.click("usePicks");
        QCOMPARE(ui.scene().play.setup.odds.weights.at(6), 2);
    }

    void aScriptedSceneCannotBeDerailed() {
        WindowDriver ui;
        Scene scripted = sceneOf({1, 100}, 9);
        scripted.teaching.lastBeat = 4;
        Scene race = scripted;
        changePage(race, Page::Compare);
        Scene played = scripted;
        played.play.responder = Responder::Class;
        ui.lessons.open({{}, {scripted, race, played}}, {});
        ui.press({Key_F5, Key_Space, Key_N, Key_End, Key_Home, Key_P});
        ui.point(ui.find("sentence"), {8, 8});
        QCOMPARE(ui.frame().beat(), 1);
        QCOMPARE(ui.scene().play.secret, 9);
        const QString few = "backInLesson leave nextInLesson";
        QCOMPARE(controlsOf(ui.window).join(u' '), few);
        ui.press({Key_Space, Key_Space, Key_Space, Key_Space});
        QCOMPARE(ui.lessons.index(), 1U);
        QCOMPARE(controlsOf(ui.window).join(u' '), few);
        ui.lessons.show(2);
        ui.settle();
        QVERIFY(ui.shown("newGame") && ui.shown("back"));
        ui.lessons.show(0);
        ui.settle();
        ui.click("leave");
        QVERIFY(ui.shown("newGame") && ui.shown("runGames"));
    }

    void aRedFieldDoesNotStayRed() {
        WindowDriver ui;
        auto& to = ui.find<Field>("to");
        ui.enter("to", "many");
        QVERIFY(isRed(to));
        ui.click("step");
        waitUntil([&] { return !isRed(to); });
        QCOMPARE(to.text(), "100");
        to.undo();
        QCOMPARE(to.text(), "many");

        ui.enter("to", "more");
        WindowDriver::typeOver(to, "5");
        QVERIFY(!isRed(to));

        // One end may be wrong until the other has been typed.
        ui.enter("from", "200");
        WindowDriver::typeOver(to, "300");
        ui.press(Key_Return);
        QCOMPARE(ui.scene().play.setup.range, (Range{200, 300}));
        QVERIFY(!isRed(ui.find("from")));
    }

    void thePaceFollowsTheNumberOfGames() {
        WindowDriver ui;
        const auto paceAt = [&](const char* games) {
            ui.command("gameOptions", {"Number of games", games});
            return ui.scene().view.repeats.perSecond;
        };
        QCOMPARE(paceAt("1,000,000"), 0);
        QCOMPARE(paceAt("10,000"), 10'000);
        QCOMPARE(paceAt("100, as many"), 200);
        ui.command("gameOptions", {"Speed", "1 a second"});
        QCOMPARE(paceAt("10"), 1);
        QCOMPARE(paceAt("1,000,000"), 0);
    }

    void aLanguageOfTheMomentIsNotStored() {
        WindowDriver ui;
        ui.window.setLanguage("zh_CN");
        ui.window.host().useLanguage("zh_TW");
        QCOMPARE(ui.language.code(), "zh_TW");
        ui.window.scaleText(1);
        QCOMPARE(Settings::load().language, "zh_CN");
    }
};

QTEST_MAIN(PlainWindowTest)
#include "plain_window_test.moc"
