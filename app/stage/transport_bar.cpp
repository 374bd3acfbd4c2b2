#include "stage/transport_bar.h"

#include "model/narration.h"
#include "model/scene_edits.h"
#include "model/working_steps.h"
#include "stage/move_bar.h"
#include "stage/timeline.h"
#include "widgets/notice.h"
#include "widgets/sentence_view.h"
#include "widgets/spoken.h"

#include <QProgressBar>

namespace guesswork {

TransportBar::TransportBar(Classroom& room, const Look& look)
    : Bar(room, look), sentence_(new SentenceView("sentence", look, 1.5)),
      moves_(new MoveBar(room, look)),
      back_(new Button("back", tr("Back"), [&room] { room.conductor.back(); })),
      step_(new Button("step", tr("Step"), [&room] { room.conductor.step(); })),
      play_(new Button("play", {},
                       [&room] { room.conductor.setPlaying(!room.conductor.isPlaying()); })),
      stepGame_(makeSwitch("stepGame", tr("Step through the game"), false)),
      stepWorking_(makeSwitch("stepWorking", tr("Step through the working"), true)),
      predict_(new Button(
          "predict", tr("Predict"),
          [&room] {
              const bool predicting = room.store.scene().play.guesser == Guesser::Predict;
              room.conductor.setGuesser(predicting ? Guesser::Ai : Guesser::Predict);
          })),
      speed_(new Choice("speed", tr("Speed"),
                        [this](const QVariant& speed) {
                            room_.conductor.setSpeed(speed.toDouble());
                            refresh();
                        })),
      secret_(new Field("secret", tr("Type a secret, unseen"), Field::Kind::Entry,
                        [this](const QString& text) {
                            room_.conductor.newGame(readSecret(room_.store.scene(), text));
                            window()->setFocus();
                            showNotice(*secret_, tr("Your secret is hidden."), Tone::Done);
                        })),
      progress_(new QProgressBar), cancel_(new Button("cancel", tr("Cancel"), [this] {
          if (exportShare_)
              emit exportCancelled();
          else
              stopWork();
      })) {
    setRole(*this, QAccessible::ToolBar);
    setAccessibleName(tr("Game controls"));
    step_->setStrong(true);
    predict_->setCheckable(true);
    predict_->setToolTip(tr("Ask the class for the AI's next guess before it is shown"));
    secret_->setEchoMode(QLineEdit::Password);
    secret_->setPlaceholderText(tr("Type a secret"));
    secret_->setFocusPolicy(Qt::StrongFocus);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Working…"));

    auto* layout = new QVBoxLayout(this);
    space(layout, 0.15, {0.9, 0.4});
    QHBoxLayout* top = row(nullptr, 0.8);
    top->addWidget(sentence_, 1);
    top->addWidget(moves_);
    top->addWidget(leaveScript_->explained(tr("Stop presenting")), 0, Qt::AlignBottom);
    layout->addLayout(top);
    QHBoxLayout* bottom = row(controls_);
    for (QWidget* control : std::initializer_list<QWidget*>{
             back_, step_, play_, stepGame_, stepWorking_, new Timeline(room, look), progress_,
             cancel_, speed_, predict_, secret_,
             new Button("newGame", tr("New game"), [&room] { room.conductor.newGame(); })})
        bottom->addWidget(control);
    bottom->addWidget(leave_->explained(tr("Stop presenting")));
    layout->addWidget(controls_);
    connect(&room.conductor, &Conductor::playingChanged, this, &TransportBar::refresh);
    connect(&room.store, &Store::loaded, this, [this] { asksSecret_ = false; });
    connect(&room.store, &Store::progressed, this, &TransportBar::showProgress);
}

Button* TransportBar::makeSwitch(const char* name, const QString& meaning, bool toWorking) {
    auto* button = new Button(name, {}, [this, toWorking] {
        room_.conductor.setPlaying(false);
        room_.store.inTurn([this, toWorking] { setSteppingWorking(room_.store, toWorking); });
        showSwitches();
    });
    button->setCheckable(true);
    return button->explained(meaning);
}

void TransportBar::showSwitches() {
    const Frame& frame = room_.store.frame();
    stepGame_->setText(tr("The game"));
    stepWorking_->setText(tr("The working"));
    for (Button* button : {stepGame_, stepWorking_}) {
        button->setChecked((button == stepWorking_) == frame.stepsWorking());
        showControl(button, frame.working().steps > 0);
    }
}

void TransportBar::setPresenting(bool presenting) {
    presenting_ = presenting;
    refresh();
}

void TransportBar::setBare(bool bare) {
    bare_ = bare;
    moves_->setVisible(!bare);
    refresh();
}

void TransportBar::askForSecret() {
    asksSecret_ = true;
    room_.store.edit([](Scene& scene) {
        if (std::exchange(scene.play.responder, Responder::Hidden) != Responder::Hidden)
            restart(scene);
        scene.view.workingShown.reset();
        // A scene of text has no such field.
        if (isTextAlone(scene))
            scene.teaching.visibility.panels.reset();
    });
    refresh();
    secret_->setFocus();
}

void TransportBar::setExportProgress(std::optional<double> share) {
    exportShare_ = share;
    showProgress();
}

void TransportBar::refresh() {
    const Frame& frame = room_.store.frame();
    sentence_->setFixedHeight(look_.px(3.5));
    sentence_->present(frame.lines || room_.store.isBusy()
                           ? narrate(frame)
                           : tr("Stopped. Change the setup, or press Space to try again."));
    enableControl(back_, frame.place() > 0);
    enableControl(step_, frame.canStep());
    //: Steps through the game by itself.
    play_->setText(room_.conductor.isPlaying() ? tr("Pause") : tr("Play"));
    for (Button* button : {back_, step_, play_})
        button->setFixedWidth(look_.px(4.8));
    Choice::Items speeds;
    for (const double speed : {0.5, 1.0, 2.0, 4.0, 16.0})
        speeds.emplace_back(tr("Speed %1×").arg(speed), speed);
    speed_->present(speeds, room_.conductor.speed());
    const Guesser guesser = frame.scene->play.guesser;
    predict_->setChecked(guesser == Guesser::Predict);
    // In a scripted scene the lesson's own two keys do all the stepping.
    const bool scripted = room_.store.isScripted();
    showControl(controls_, !bare_ && !scripted);
    showControl(leaveScript_, scripted);
    showControl(leave_, presenting_);
    secret_->setTakesLetters(frame.ui().notation.takesLetters(*frame.scene));
    showControl(speed_,
                !presenting_ && (room_.conductor.isPlaying() || room_.conductor.speed() != 1));
    // The setup bar offers it too, but is not on show while presenting.
    showControl(predict_,
                (guesser == Guesser::Predict || (guesser == Guesser::Ai && presenting_)) &&
                    !frame.comparing() && !frame.stepsWorking());
    showControl(secret_, asksSecret_ && !presenting_ &&
                             room_.store.scene().play.responder == Responder::Hidden &&
                             !room_.store.scene().view.workingShown);
    showSwitches();
    showProgress();
}

void TransportBar::stopWork() {
    const std::optional<SearchNews> news = room_.store.searchNews();
    room_.store.cancel();
    if (news)
        showNotice(*this, news->stopped);
}

void TransportBar::showProgress() {
    // Work that ends within a moment would only make the bar flicker.
    constexpr int patience = 300;
    if (!room_.store.isBusy())
        busySince_.invalidate();
    else if (!busySince_.isValid())
        busySince_.start();
    const bool slow = exportShare_ || (busySince_.isValid() && busySince_.elapsed() > patience);
    progress_->setFixedWidth(look_.px(8));
    progress_->setValue(qRound(100 * exportShare_.value_or(room_.store.progress())));
    const auto news = slow && !room_.store.frame().lines ? room_.store.searchNews() : std::nullopt;
    if (news)
        sentence_->present(news->going);
    cancel_->setText(exportShare_ ? tr("Cancel the export") : news ? tr("Stop") : tr("Cancel"));
    showControl(progress_, slow);
    showControl(cancel_, slow);
}

} // namespace guesswork
