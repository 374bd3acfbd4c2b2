#include "games/word/played_panel.h"

#include "base/format.h"
#include "games/word/symbols.h"
#include "games/word/word_game.h"
#include "games/word/word_lists.h"
#include "model/scene_edits.h"
#include "model/undoable_edit.h"
#include "widgets/controls.h"
#include "widgets/notice.h"

#include <QRegularExpression>

namespace guesswork {

QString reviewTypedGame(Scene& scene, const QString& text) {
    // Shared squares come under a line such as "Name 1,234 4/6".
    static const QRegularExpression score(QStringLiteral(R"(\S+ #?[\d,. ]+ [\dX]/\d\*?)"));
    const Setup setup = scene.play.setup;
    const WordList& words = setup.words;
    const bool areNumbers = QChar::isDigit(words.word(0).front());
    std::vector<std::u32string> guesses;
    std::vector<Answer> answers;
    for (const QString& part : typedWords(QString(text).remove(score))) {
        const std::u32string word = typedWord(part);
        const bool isListed =
            std::ssize(word) == words.length() && words.valueOf(word) < words.size();
        if (marksInText(part) && !isListed && !(areNumbers && part.front().isDigit()))
            answers.push_back(readAnswer(scene, part));
        else
            guesses.push_back(readWord(setup, part));
    }
    if (guesses.empty() || (!answers.empty() && answers.size() != guesses.size()))
        refuseCall(
            PlayedPanel::tr(
                "Words: %1. Rows of colours: %2. Give each word its colours, or leave all colours out.")
                .arg(countText(std::ssize(guesses)), countText(std::ssize(answers))));
    if (answers.empty())
        for (const std::u32string& guess : guesses)
            answers.push_back(wordAnswer(guesses.back(), guess));

    restart(scene);
    scene.play.guesser = Guesser::Student;
    scene.play.responder = Responder::Class;
    scene.play.secret.reset();
    for (std::size_t turn = 0; turn < guesses.size(); ++turn)
        scene.play.moves.push_back({words.valueOf(guesses[turn]), answers[turn], true});
    scene.view.beat = beatsOf(scene.play.moves);
    scene.view.tab = PanelId::Review;
    scene.view.enlarged.reset();
    if (auto& panels = scene.teaching.visibility.panels)
        panels = {PanelId::Board, PanelId::Review};
    if (answers.back() != winningWordAnswer(words.length()) ||
        words.isSecret(scene.play.moves.back().guess))
        return {};
    addSecretWord(scene, guesses.back());
    return PlayedPanel::tr("%1 was not on the list, so it has been added.")
        .arg(shownWord(guesses.back()));
}

PlayedPanel::PlayedPanel(Classroom& room, const Look& look)
    : Panel(playedPanel, room, look),
      field_(new Field(
          "playedGame", tr("Your guesses"), Field::Kind::Entry, [this](const QString& text) {
              if (room_.store.scene().play.game != &wordGame())
                  return;
              QString notice;
              editUndoably(room_.store, room_.history,
                           [&](Scene& scene) { notice = reviewTypedGame(scene, text); });
              window()->setFocus();
              if (!notice.isEmpty())
                  showNotice(*window(), notice, Tone::Done);
          })) {
    setObjectName("played");
    field_->setParent(this);
    field_->setPlaceholderText(tr("Your guesses"));
    field_->setTakesLetters(true);
    addChart(field_, [this] { return !frame().isForHandout; });
}

void PlayedPanel::refresh() {
    setHeading(tr("A game that you played"), {},
               tr("Type your guesses in order, and press Enter."));
    field_->setGeometry(
        QRectF(body().topLeft(), QSizeF(body().width(), field_->sizeHint().height())).toRect());
}

void PlayedPanel::paintBody(const Canvas& canvas, const QRectF& body) {
    const QStringList lines{
        tr("Type your guesses in order, and press Enter."),
        tr("The last word is taken as the secret. If you did not find it, type each word's colours after it (G for green, Y for yellow, - for grey), or paste the squares that you shared."),
        tr("You will see each guess's skill and luck, and the best guess that you could have made.")};
    canvas.paragraph(body.adjusted(0, field_->height() + Spacing::gap * canvas.em, 0, 0),
                     lines.join(u'\n'), {TextSize::body, canvas.colors.ink},
                     Qt::AlignLeft | Qt::AlignTop);
}

} // namespace guesswork
