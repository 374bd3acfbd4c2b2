#include "stage/move_bar.h"

#include "model/scene_edits.h"

#include <QFocusEvent>
#include <QGridLayout>
#include <QLabel>

#include <algorithm>

namespace guesswork {

MoveBar::MoveBar(Classroom& room, const Look& look) : Bar(room, look) {
    row(this);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
}

MoveBar::Mode MoveBar::mode() const {
    const Frame& frame = room_.store.frame();
    if (!frame.lines || frame.comparing())
        return Mode::None;
    if (frame.awaiting() == Awaiting::TakeBack)
        return frame.scene->play.toldSecret ? Mode::Correct : Mode::TakeBack;
    if (frame.awaiting() == Awaiting::Answer)
        return Mode::Answer;
    if (frame.scene->play.guesser == Guesser::Predict)
        return Mode::Predict;
    if (frame.awaiting() == Awaiting::Guess)
        return Mode::Guess;
    return frame.editsTree() ? Mode::Edit : Mode::None;
}

void MoveBar::refresh() {
    const Frame& frame = room_.store.frame();
    const Makeup makeup{mode(), &frame.ui(), frame.ui().notation.keypad(frame.setup()),
                        frame.lines ? frame.line().clash : std::vector<std::size_t>(),
                        frame.wayOut().value_or(Offer()).text};
    if (std::exchange(makeup_, makeup) != makeup)
        build();
    if (follow_)
        follow_();
    if (entry_)
        entry_->setTakesLetters(frame.ui().notation.takesLetters(*frame.scene));
    const QWidget* focus = window()->focusWidget();
    if (entry_ && entry_->isVisible() && (!focus || focus == window()))
        entry_->setFocus();
    window()->installEventFilter(this);
}

// A click on a panel hands the focus to the window, where the letters of a guess are shortcuts.
bool MoveBar::eventFilter(QObject* shown, QEvent* event) {
    if (event->type() == QEvent::FocusIn && entry_ && entry_->isVisible() &&
        static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason)
        entry_->setFocus();
    return Bar::eventFilter(shown, event);
}

void MoveBar::build() {
    if (controls_) {
        showControl(controls_, false);
        controls_->setParent(nullptr);
        controls_->deleteLater();
    }
    entry_ = nullptr;
    follow_ = nullptr;
    controls_ = new QWidget;
    row(controls_);
    layout()->addWidget(controls_);
    if (makeup_.mode == Mode::Answer)
        buildAnswers();

    else if (makeup_.mode == Mode::Guess || makeup_.mode == Mode::Predict)
        buildGuess();
    else if (makeup_.mode == Mode::TakeBack)
        buildTakeBack();
    else if (makeup_.mode == Mode::Correct)
        buildCorrect();
    else if (makeup_.mode == Mode::Edit)
        buildEdit();
    controls_->show();
}

Button* MoveBar::addButton(const char* name, const QString& text, std::function<void()> action,
                           Scale scale) {
    auto* button = new Button(name, text, std::move(action), scale);
    controls_->layout()->addWidget(button);
    return button;
}

void MoveBar::addEntry(const QString& title, std::function<void(const QString&)> action,
                       Scale scale) {
    entry_ = new Field("entry", title, Field::Kind::Entry, std::move(action), scale);
    entry_->setPlaceholderText(title);
    controls_->layout()->addWidget(entry_);
}

void MoveBar::addGrid(const std::vector<Button*>& buttons) {
    auto* holder = new QWidget;
    auto* grid = new QGridLayout(holder);
    space(grid, 0.15);
    const auto across = static_cast<int>(buttons.size() + 1) / 2;
    for (int index = 0; index < std::ssize(buttons); ++index) {
        buttons[index]->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        grid->addWidget(buttons[index], index / across, index % across);
    }
    controls_->layout()->addWidget(holder);
}

void MoveBar::buildAnswers() {
    const Frame& frame = room_.store.frame();
    const AnswerPad pad = frame.ui().answers.pad(*frame.engine->game);
    const bool typed = !pad.example.isEmpty();
    std::vector<Button*> small;
    for (const AnswerPad::Button& offered : pad.buttons) {
        const QByteArray name = answerName(*frame.scene, offered.answer).toUtf8();
        const auto give = [this, answer = offered.answer] { room_.conductor.answer(answer); };
        if (typed)
            small.push_back(new Button(name, offered.text, give, Scale::Small));
        else
            addButton(name, offered.text, give)->setStrong(true);
    }
    if (!small.empty())
        addGrid(small);
    if (typed)
        addEntry(pad.example, [this](const QString& text) {
            room_.conductor.answer(readAnswer(*room_.store.frame().scene, text));
        });
}

void MoveBar::buildGuess() {
    const Scene& shown = *room_.store.frame().scene;
    const bool predicting = makeup_.mode == Mode::Predict;
    if (!makeup_.keypad.keys.empty()) {
        std::vector<Button*> pegs;
        for (const auto& key : makeup_.keypad.keys) {
            const QChar symbol = key.first;
            pegs.push_back(new Button(
                qPrintable(QStringLiteral("peg") + symbol), symbol,
                [this, symbol] {
                    entry_->insert(symbol);
                    if (entry_->text().size() == makeup_.keypad.length)
                        entry_->commit();
                },
                Scale::Small));
            pegs.back()->setStyleSheet(
                QStringLiteral("background: %1; color: black; font-weight: bold; min-width: 1em")
                    .arg(key.second.name()));
        }
        addGrid(pegs);
    }
    addEntry(predicting ? tr("Prediction") : shown.play.game->words.labels(shown).guessEntry,
             [this](const QString& text) {
                 room_.conductor.pick(readGuess(room_.store.scene(), text));
             });
    if (!predicting) {
        addButton(
            "takeOver", tr("AI takes over"),
            [this] {
                room_.store.edit([](Scene& scene) {
                    changeGuesser(scene, Guesser::Ai);
                    ++scene.view.beat;
                });
            },
            Scale::Normal);
        return;
    }
    auto* tally = new QLabel;
    tally->setObjectName("tally");
    controls_->layout()->addWidget(tally);
    follow_ = [this, tally] {
        const Frame& frame = room_.store.frame();
        const auto turns = std::span(frame.line().turns).first(frame.line().guessesShown());
        const auto right = std::ranges::count_if(
            turns, [](auto& turn) { return turn->move.prediction == turn->move.guess; });
        const auto tried = std::ranges::count_if(
            turns, [](auto& turn) { return turn->move.prediction.has_value(); });
        tally->setText(tr("%1 of %2 right").arg(right).arg(tried));
        for (QWidget* control : controls_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            showControl(control, control == tally || frame.awaiting() == Awaiting::Prediction);
    };
}

void MoveBar::addSecretEntry(const QString& title) {
    addEntry(
        title,
        [this](const QString& text) {
            room_.conductor.tellSecret(readSecret(room_.store.scene(), text));
        },
        Scale::Normal);
}

void MoveBar::buildCorrect() {
    addSecretEntry(tr("Mistyped? Type it again"));
    addButton("correctAnswers", tr("Correct it and go on"), [this] {
        room_.conductor.correctAnswers();
    })->setStrong(true);
}

void MoveBar::buildTakeBack() {
    std::vector<Button*> buttons;
    for (const std::size_t turn : makeup_.clash)
        buttons.push_back(new Button(
            qPrintable("takeBack" + QString::number(turn + 1)),
            (makeup_.clash.size() > 4 ? tr("Undo %1") : tr("Take back answer %1")).arg(turn + 1),
            [this, turn] { room_.conductor.takeBack(turn); }, Scale::Small));
    addGrid(buttons);
    addSecretEntry(tr("Type the true secret"));
    if (!makeup_.wayOut.isEmpty())
        addButton(
            "wayOut", makeup_.wayOut, [this] { room_.conductor.takeWayOut(); }, Scale::Normal)
            ->setStrong(true);
}

void MoveBar::buildEdit() {
    TreeEditor& editor = room_.treeEditor;
    addButton(
        "nudgeDown", QStringLiteral("−1"), [&] { editor.nudge(-1); }, Scale::Normal)
        ->explained(tr("Lower the guess at this node"));
    addEntry(
        tr("Guess here"),
        [this](const QString& text) { room_.conductor.pick(readGuess(room_.store.scene(), text)); },
        Scale::Normal);
    addButton(
        "nudgeUp", QStringLiteral("+1"), [&] { editor.nudge(1); }, Scale::Normal)
        ->explained(tr("Raise the guess at this node"));
    Button* undo = addButton(
        "undo", tr("Undo"), [this] { room_.conductor.undo(); }, Scale::Normal);
    Button* redo = addButton(
        "redo", tr("Redo"), [this] { room_.conductor.redo(); }, Scale::Normal);
    addButton(
        "resetTree", tr("Reset"), [&] { editor.reset(); }, Scale::Normal);
    follow_ = [this, undo, redo] {
        enableControl(undo, room_.history.canUndo());
        enableControl(redo, room_.history.canRedo());
    };
}

} // namespace guesswork
