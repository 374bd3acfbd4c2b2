#include "lessons/views/scene_texts.h"

#include "lessons/questions/quiz_round.h"
#include "lessons/views/choice_card.h"
#include "lessons/views/lesson_words.h"
#include "widgets/passage.h"
#include "widgets/sizes.h"

#include <QKeyEvent>

#include <algorithm>

namespace guesswork {
namespace {

double sizeAt(SceneTexts::Place place, double abovePicture, double onPage) {
    return place == SceneTexts::Place::OnPage ? onPage : abovePicture;
}

} // namespace

SceneTexts::SceneTexts(Classroom& room, LessonPlayer& lessons, const Look& look,
                       const Language& language, Place place, QWidget* parent)
    : Bar(room, look), lessons_(lessons), language_(language), place_(place),
      note_(new Passage("note", look, sizeAt(place, 1.4, 2.3))),
      reveal_(new Passage("reveal", look, sizeAt(place, 1.3, 1.9), &Colors::blue)),
      remark_(new Passage("remark", look, sizeAt(place, 1.2, 1.5))),
      entry_(new Field(
          "lessonAnswer", tr("The class's answer"), Field::Kind::Entry,
          [&lessons](const QString& text) { lessons.round().answer(text); }, Scale::Large)) {
    setParent(parent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    entry_->setPlaceholderText(tr("The class's answer"));
    for (QWidget* part : std::initializer_list<QWidget*>{note_, entry_, reveal_, remark_})
        part->setParent(this);
    cards_.reserve(Quiz::mostChoices);
    for (std::size_t index = 0; index < Quiz::mostChoices; ++index) {
        cards_.push_back(new ChoiceCard(index, look, sizeAt(place, 1.2, 1.6), this));
        connect(cards_.back(), &ChoiceCard::clicked, this,
                [&lessons, index] { lessons.round().choose(index); });
    }
    connect(&lessons, &LessonPlayer::changed, this, &SceneTexts::refresh);
    connect(&room.store, &Store::loaded, entry_, &Field::clear);
    SceneTexts::refresh();
}

void SceneTexts::setBare(bool bare) {
    bare_ = bare;
    refresh();
}

void SceneTexts::refresh() {
    const bool inUse =
        lessons_.isOpen() && isTextAlone(room_.store.scene()) == (place_ == Place::OnPage);
    showControl(this, inUse);
    if (!inUse)
        return;
    const Scene& scene = lessons_.scene();
    const bool revealed = lessons_.isRevealed();
    noteText_ = noteText(lessons_, language_);
    revealText_ = revealText(lessons_, language_);
    remarkText_ = remarkText(lessons_, language_);
    note_->present(noteText_);
    reveal_->present(revealed ? revealText_ : QString());
    const std::optional<Feedback> feedback = lessons_.round().feedback(language_);
    remark_->present(remarkText_, !feedback         ? &Colors::orange
                                  : feedback->right ? &Colors::blue
                                                    : &Colors::red);
    reveal_->setVisible(revealed);
    remark_->setVisible(!remarkText_.isEmpty());

    const std::optional<Quiz>& quiz = scene.teaching.quiz;
    typed_ =
        !bare_ && quiz && (quiz->kind == Quiz::Kind::Number || quiz->kind == Quiz::Kind::Guess);
    entry_->setTakesLetters(takesLetters());
    showControl(entry_, typed_ && !revealed);
    choices_ = scene.teaching.quiz ? static_cast<int>(scene.teaching.quiz->choices.size()) : 0;
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        const bool offered = scene.teaching.quiz && index < scene.teaching.quiz->choices.size();
        showControl(cards_[index], offered && !revealed);
        if (!offered)
            continue;
        const bool judged = feedback && lessons_.round().chosen() == index;
        cards_[index]->present(plainText(scene.teaching.quiz->choices[index].text, language_),
                               !judged           ? ChoiceCard::State::Open
                               : feedback->right ? ChoiceCard::State::Right
                                                 : ChoiceCard::State::Wrong);
    }
    arrange();
    window()->installEventFilter(this);
}

// While a question is open, the keys that could answer it are no shortcuts.
bool SceneTexts::eventFilter(QObject* shown, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !isVisible() ||
        !takeKey(*static_cast<QKeyEvent*>(event)))
        return Bar::eventFilter(shown, event);
    event->accept();
    return true;
}

bool SceneTexts::takeKey(const QKeyEvent& key) {
    const Frame& frame = room_.store.frame();
    if (key.text().size() != 1 || key.modifiers() & (Qt::ControlModifier | Qt::AltModifier) ||
        frame.scene->teaching.revealed || frame.awaiting() == Awaiting::Answer ||
        entry_->hasFocus())
        return false;
    if (const int choice = key.key() - Qt::Key_A; choice >= 0 && choice < choices_) {
        window()->setFocus();
        lessons_.round().choose(choice);
        return true;
    }
    const QChar sign = key.text().front();
    if (!typed_ || !(sign.isDigit() || sign == u'-' || (sign.isLetter() && takesLetters())))
        return false;
    entry_->setFocus();
    return true;
}

bool SceneTexts::takesLetters() const {
    const Scene& scene = lessons_.scene();
    return scene.teaching.quiz && scene.teaching.quiz->kind == Quiz::Kind::Guess &&
           isTypedWithLetters(scene);
}

SceneTexts::AnswerRows SceneTexts::answerRows(int width) const {
    const int gap = look_.px(Spacing::tight);
    AnswerRows rows{.asking = typed_ ? entry_->sizeHint().height() : 0,
                    .reveal = reveal_->heightNeeded(revealText_, width),
                    .remark = remark_->heightNeeded(remarkText_, width)};
    // Of the grids that are filled evenly, the lowest; ties go to the fewest columns.
    for (int columns = 1; columns <= choices_; ++columns) {
        if (choices_ % columns != 0 && columns != 2)
            continue;
        int card = 0;
        for (int index = 0; index < choices_; ++index)
            card = std::max(card, cards_[index]->heightNeeded((width + gap) / columns - gap));
        const int all = (choices_ + columns - 1) / columns * (card + gap) - gap;
        if (columns == 1 || all < rows.asking)
            rows = {columns, card, all, rows.reveal, rows.remark};
    }
    return rows;
}

int SceneTexts::answerHeight(const AnswerRows& rows, bool revealed) const {
    const int first = revealed ? rows.reveal : rows.asking;
    return first + rows.remark + (first > 0 && rows.remark > 0 ? look_.px(Spacing::tight) : 0);
}

void SceneTexts::placeAnswer(const QRect& room, const AnswerRows& rows) {
    const bool revealed = lessons_.isRevealed();
    const int needed = std::max(1, answerHeight(rows, revealed));
    const int height = std::min(needed, room.height());
    const auto squeezed = [&](int length) { return length * height / needed; };
    const int top = room.top() + (place_ == Place::OnPage ? 0 : (room.height() - height) / 2);
    const int gap = look_.px(Spacing::tight);
    reveal_->setGeometry(room.left(), top, room.width(), squeezed(rows.reveal));
    entry_->setGeometry(room.left(), top, std::min(room.width(), look_.px(15)), rows.asking);
    const int pitch = (room.width() + gap) / rows.columns;
    for (int index = 0; index < choices_; ++index)
        cards_[index]->setGeometry(room.left() + index % rows.columns * pitch,
                                   top + squeezed(index / rows.columns * (rows.card + gap)),
                                   pitch - gap, squeezed(rows.card));
    remark_->setGeometry(room.left(), top + height - squeezed(rows.remark), room.width(),
                         squeezed(rows.remark));
}

void SceneTexts::arrange() {
    const bool onPage = place_ == Place::OnPage;
    const int gap = look_.px(onPage ? 1.4 : 1);
    const int noteWidth = onPage ? width() : width() * 9 / 20 - gap;
    const int answerLeft = onPage ? 0 : noteWidth + gap;
    const AnswerRows rows = answerRows(width() - answerLeft);
    // Room is kept for the reveal, so that nothing jumps when it comes.
    const int answer = std::max(answerHeight(rows, false), rows.reveal);
    const int answerNow = answerHeight(rows, lessons_.isRevealed());
    const int note = note_->heightNeeded(noteText_, onPage || answer > 0 ? noteWidth : width());
    if (onPage) {
        const int needed = std::max(1, note + gap + std::max(answer, answerNow));
        const int top = std::max(0, (height() - note - gap - answer) * 2 / 5);
        const int start = std::min(top, std::max(0, height() - needed));
        const int noteHeight = std::min(note, note * height() / needed);
        note_->setGeometry(0, start, width(), noteHeight);
        const int below = start + noteHeight + gap;
        placeAnswer({0, below, width(), std::max(0, height() - below)}, rows);
        return;
    }
    const int least = look_.px(3.9);
    setFixedHeight(std::clamp(std::max({note, answer, answerNow}), least,
                              std::max(least, window()->height() * 3 / 10)));
    note_->setGeometry(0, 0, answerNow > 0 ? noteWidth : width(), height());
    placeAnswer({answerLeft, 0, width() - answerLeft, height()}, rows);
}

} // namespace guesswork
