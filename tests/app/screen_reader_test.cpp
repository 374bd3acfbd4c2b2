#include <QTest>

#include "few_words.h"
#include "window_driver.h"

#include "model/scene_edits.h"
#include "widgets/charts/chart_view.h"
#include "widgets/sentence_view.h"

#include <QAccessible>
#include <QSignalSpy>

using namespace guesswork;
using namespace Qt;

namespace {

QAccessibleInterface& spokenOf(QWidget& widget) {
    return *QAccessible::queryAccessibleInterface(&widget);
}

/// All that a screen reader can find.
QString everythingIn(const QAccessibleInterface& part) {
    QString text = part.text(QAccessible::Name) + ' ' + part.text(QAccessible::Description) + '\n';
    for (int child = 0; child < part.childCount(); ++child)
        text += everythingIn(*part.child(child));
    return text;
}

QString repeatedNames(const QWidget& window) {
    QStringList names;
    QStringList repeated;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool named = (widget->focusPolicy() & TabFocus) || qobject_cast<Panel*>(widget) ||
                           qobject_cast<ChartView*>(widget);
        if (!named || !widget->isVisible() || widget->focusProxy())
            continue;
        const QString name = spokenOf(*widget).text(QAccessible::Name);
        (names.contains(name) ? repeated : names) << name;
    }
    return repeated.join(", ");
}

} // namespace

// Qt sends its events only while a screen reader runs, so these check what the events come from.
class ScreenReaderTest : public QObject {
    Q_OBJECT

private slots:
    void theSentenceIsReadOutOnceItStands() {
        WindowDriver ui(sceneOf({1, 100}, 59));
        auto& sentence = ui.find<SentenceView>("sentence");
        QCOMPARE(spokenOf(sentence).role(), QAccessible::Notification);
        ui.press(Key_Space);
        QSignalSpy said(&sentence, &SentenceView::announced);
        QVERIFY(said.wait());
        COMPARE_HAS(said.back().front().toString(), "Guess the middle: 50");
        said.clear();
        for (const QString text : {"one", "two", "three"})
            sentence.present(text);
        QVERIFY(said.wait());
        QCOMPARE(said.size(), 1);
        QCOMPARE(said.front().front(), "three");
    }

    void aLessonsNoteAndAnswerAreReadOut() {
        WindowDriver ui;
        ui.lessonFiles.open(PROJECT_DIR "/resources/lessons/05-liars-and-codes.guesswork");
        ui.settle();
        for (int presses = 0; presses < 40 && !ui.shown("reveal"); ++presses)
            ui.press(Key_PageDown);
        for (const char* name : {"note", "reveal"}) {
            QCOMPARE(spokenOf(ui.find(name)).role(), QAccessible::Notification);
            QVERIFY(!spokenOf(ui.find(name)).text(QAccessible::Name).isEmpty());
        }
        const QString first = ui.spoken("note");
        const QSignalSpy said(&ui.find<SentenceView>("note"), &SentenceView::announced);
        for (int presses = 0; presses < 40 && ui.spoken("note") == first; ++presses)
            ui.press(Key_PageDown);
        QTRY_VERIFY(said.contains(QVariantList{ui.spoken("note")}));
    }

    void aNoticeIsANotification() {
        WindowDriver ui;
        ui.enter("to", "many");
        QCOMPARE(spokenOf(ui.find("notice")).role(), QAccessible::Notification);
        COMPARE_HAS(spokenOf(ui.find("notice")).text(QAccessible::Name), "many");
    }

    void drawnViewsHaveRoles() {
        WindowDriver ui;
        for (Panel* panel : ui.window.content().grid().panelsOnShow())
            QCOMPARE(spokenOf(*panel).role(), QAccessible::Canvas);
        const QAccessibleInterface& chart = spokenOf(*ui.find("histogram").findChild<ChartView*>());
        QCOMPARE(chart.role(), QAccessible::Chart);
        QCOMPARE(chart.text(QAccessible::Name), "Chart: Repeated games");
    }

    void aBoxSaysWhatItSetsAndOpens() {
        WindowDriver ui;
        QAccessibleInterface& box = spokenOf(ui.find("guesser"));
        QCOMPARE(box.text(QAccessible::Name), "Who guesses: Binary search");
        QCOMPARE(box.child(0)->role(), QAccessible::List);
        box.actionInterface()->doAction(QAccessibleActionInterface::showMenuAction());
        QVERIFY(ui.find<Choice>("guesser").view()->isVisible());
        WindowDriver::closePopups();
    }

    void noTwoControlsShareAName() {
        WindowDriver ui;
        for (const GameUi* game : allGames())
            for (const Page page : {Page::Play, Page::Compare}) {
                Scene scene = sceneOf({1, 12});
                scene.play.setup.pegs = scene.play.setup.colors = 3;
                scene.play.setup.words = fewWords();
                scene.play.setup.odds.kind = OddsKind::Zipf;
                changeGame(scene, *game);
                scene.view.tab = ownPanelOf(scene);
                changePage(scene, page);
                scene.play.rivals.assign(3, scene.play.strategy);
                ui.store.load(scene);
                ui.settle();
                QCOMPARE(repeatedNames(ui.window), "");
            }
    }

    void runningGamesAreQuiet() {
        Scene scene = sceneOf({1, 100});
        scene.view.repeats.games = 0;
        scene.view.repeats.perSecond = 200;
        WindowDriver ui(scene);
        ui.press(Key_R);
        waitUntil([&] { return ui.played().games > 0; });
        const QString told = everythingIn(spokenOf(ui.window));
        COMPARE_HAS(told, "Games are running.");
        waitUntil([&, before = ui.played().games] { return ui.played().games > before + 100; });
        QCOMPARE(everythingIn(spokenOf(ui.window)), told);
        ui.press(Key_R);
        QTRY_VERIFY(ui.find("histogram").accessibleDescription().contains("average"));
    }
};

QTEST_MAIN(ScreenReaderTest)
#include "screen_reader_test.moc"
