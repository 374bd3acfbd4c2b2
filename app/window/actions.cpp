#include "window/actions.h"

#include "games/catalogue.h"
#include "model/working_steps.h"
#include "panels/tool_strip.h"
#include "widgets/menus.h"
#include "widgets/notice.h"
#include "window/host.h"
#include "window/main_window.h"

#include <QAction>

#include <set>

namespace guesswork {

Actions::Actions(MainWindow& window) : window_(window) {
    addStepping();
    addAnswering();
    addPanels();
    addWindow();
}

QAction* Actions::add(const QList<QKeySequence>& shortcuts, const QString& text,
                      std::function<void()> command) {
    return addKeys(window_.content(), shortcuts, text, std::move(command));
}

void Actions::addStepping() {
    Classroom& room = window_.room();
    Conductor& conductor = room.conductor;
    // A step beyond the script could give its answer away. An attachment's page keeps its own
    // steps.
    const auto followsScript = [&store = room.store] {
        return store.isScripted() && !store.frame().showsAttachment();
    };
    const auto unlessScripted = [followsScript](const std::function<void()>& command) {
        return [followsScript, command] {
            if (!followsScript())
                command();
        };
    };
    add({Qt::Key_Space}, tr("Step"), [&, followsScript, &window = window_] {
        followsScript() ? window.click(true) : conductor.step();
    });
    // Some clickers send arrows, so in a presentation those go through the lesson.
    add({Qt::Key_Right}, tr("Step; as Page Down while presenting"),
        [&, &window = window_] { window.isPresenting() ? window.click(true) : conductor.step(); });
    add({Qt::Key_Left}, tr("Go back; as Page Up while presenting"),
        [&, &window = window_] { window.isPresenting() ? window.click(false) : conductor.back(); });
    add({Qt::Key_PageDown}, tr("Next step or scene of the lesson"),
        [&window = window_] { window.click(true); });
    add({Qt::Key_PageUp}, tr("Previous step or scene"),
        [&window = window_] { window.click(false); });
    add({Qt::Key_Home}, tr("Go to the start"), unlessScripted([&] { conductor.goToBeat(0); }));
    add({Qt::Key_End}, tr("Go to the end"), unlessScripted([&] { conductor.goToBeat(finalBeat); }));
    add({Qt::Key_P}, tr("Play or pause"),
        unlessScripted([&] { conductor.setPlaying(!conductor.isPlaying()); }));
    add({Qt::Key_R}, tr("Start or pause the repeated games"), [&] {
        if (room.store.scene().view.page != Page::Attachment)
            room.repeats.startOrPause();
    });
    add({Qt::Key_W}, tr("Step through the working, or the game again"), [&] {
        conductor.setPlaying(false);
        room.store.inTurn(
            [&] { setSteppingWorking(room.store, !room.store.scene().view.workingShown); });
    });
    add({Qt::CTRL | Qt::Key_Z}, tr("Undo"), [&] { conductor.undo(); })->setObjectName("undo");
    add({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}, tr("Redo"),
        [&] { conductor.redo(); });
}

void Actions::addAnswering() {
    MainWindow& window = window_;
    Classroom& room = window.room();
    const auto arrow = [&](Qt::Key key, Value up) {
        return [&, key, up] {
            room.conductor.answerByKey(key, [&, up] {
                if (room.store.playedFrame()->editsTree())
                    room.treeEditor.nudge(up);
                else if (window.isPresenting())
                    window.click(up < 0);
            });
        };
    };
    add({Qt::Key_N}, tr("New game, or “no” when the class is asked yes or no"), [&] {
        if (room.store.scene().view.page == Page::Attachment || room.store.isScripted())
            return;
        if (room.store.scene().play.responder != Responder::Class)
            return room.conductor.newGame();
        room.conductor.answerByKey(Qt::Key_N, [&] {
            room.conductor.newGame();
            showNotice(window, tr("A new game. Ctrl+Z brings the last one back."), Tone::Done);
        });
    });
    // N and the arrows also do other things, so they are added apart.
    std::set<Qt::Key> added{Qt::Key_N, Qt::Key_Up, Qt::Key_Down};
    for (const GameUi* game : allGames())
        for (const auto& [key, answer] : game->answers.keys())
            if (added.insert(key).second)
                add({key}, tr("Answer “%1”").arg(game->answers.text(game->usual, answer)),
                    [&room, pressed = key] { room.conductor.answerByKey(pressed); });
    add({Qt::Key_Up}, tr("Answer “higher” or “yes”; raise the guess in your own tree"),
        arrow(Qt::Key_Up, 1));
    add({Qt::Key_Down}, tr("Answer “lower” or “no”; lower the guess in your own tree"),
        arrow(Qt::Key_Down, -1));
}

void Actions::addPanels() {
    const auto enlarge = [&store = window_.room().store](PanelId play, PanelId compare) {
        return [&store, play, compare] {
            toggleEnlarged(store, store.scene().view.page == Page::Compare ? compare : play);
        };
    };
    add({Qt::Key_1}, tr("Enlarge the candidates"), enlarge(PanelId::Board, PanelId::Board));
    add({Qt::Key_2}, tr("Enlarge the tree, or the growth chart"),
        enlarge(PanelId::Tree, PanelId::Growth));
    add({Qt::Key_3}, tr("Enlarge the entropy chart"), enlarge(PanelId::Entropy, PanelId::Growth));
    add({Qt::Key_4}, tr("Enlarge the histogram"), enlarge(PanelId::Histogram, PanelId::Histogram));
    add({Qt::Key_5}, tr("Enlarge the rule"), enlarge(PanelId::Rule, PanelId::Board));
}

void Actions::addWindow() {
    MainWindow& window = window_;
    // A clicker's one button sends F5 and Esc in turn, so neither may toggle.
    add({Qt::Key_F5, Qt::SHIFT | Qt::Key_F5}, tr("Present"), [&] { window.setPresenting(true); });
    add({Qt::Key_Escape}, tr("Stop presenting, or put the panel back"), [&] { window.escape(); });
    blank = add({Qt::Key_B, Qt::Key_Period}, tr("Blank the screen while presenting"),
                [&] { window.blank(); });
    blank->setEnabled(window.isPresenting());
    largerText = add({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, tr("Larger text"),
                     [&] { window.scaleText(1); });
    smallerText =
        add({Qt::CTRL | Qt::Key_Minus}, tr("Smaller text"), [&] { window.scaleText(-1); });
    add({Qt::CTRL | Qt::Key_0}, tr("Text of the usual size"), [&] { window.scaleText(0); });
    manual = add({Qt::Key_F1}, tr("Manual"), [&] { window.showHelp(false); });
    keys = add({Qt::Key_F2, Qt::Key_Question}, tr("Keyboard shortcuts"),
               [&] { window.showHelp(true); });
    if (canQuit())
        add({Qt::CTRL | Qt::Key_Q}, tr("Quit"), [&] { window.close(); });
    blank->setAutoRepeat(false);
}

QString Actions::sheet() const {
    QString page =
        QStringLiteral("# %1\n\n%2\n\n| %3 | %4 |\n|---|---|\n")
            .arg(
                tr("Keyboard shortcuts"),
                tr("Tab moves from control to control, and Esc leaves them. In the tree, the arrow keys move, Enter goes there, F folds or unfolds, + and − zoom, and 0 fits. In the cost table the arrow keys pick a cell."),
                tr("Key"), tr("Action"));
    for (const QAction* action : window_.content().actions()) {
        QStringList names;
        for (const QKeySequence& key : action->shortcuts())
            names << u'`' + key.toString(QKeySequence::NativeText) + u'`';
        page +=
            QStringLiteral("| %1 | %2 |\n").arg(names.join(QStringLiteral(", ")), action->text());
    }
    return page;
}

} // namespace guesswork
