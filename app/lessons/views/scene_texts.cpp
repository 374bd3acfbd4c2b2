#include "lessons/views/scene_texts.h"

#include "lessons/notes/picture.h"
#include "lessons/questions/quiz_round.h"
#include "lessons/views/choice_card.h"
#include "lessons/views/lesson_words.h"
#include "lessons/views/passage.h"
#include "widgets/canvas.h"

#include <QKeyEvent>

#include <algorithm>

namespace guesswork {

SceneTexts::SceneTexts(Classroom& room, LessonPlayer& lessons, const Look& look,
                       const Language& language, Place place, QWidget* parent)
    : Bar(room, look), lessons_(lessons), language_(language), place_(place),
      note_(new Passage("note", look)), reveal_(new Passage("reveal", look, &Colors::blue)),
      remark_(new Passage("remark", look)),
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
        cards_.push_back(new ChoiceCard(index, look, this));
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
    noteLines_ = noteLines(lessons_, language_);
    revealLines_ = revealLines(lessons_, language_);
    remarkLines_ = litText(remarkText(lessons_, language_));
    if (std::exchange(pictureFile_, scene.teaching.picture) != scene.teaching.picture) {
        picture_ = decodePicture(pictureFile_);
        update();
    }
    note_->present(noteLines_);
    reveal_->present(revealed ? revealLines_ : FormattedText());
    const std::optional<Feedback> feedback = lessons_.round().feedback(language_);
    remark_->present(remarkLines_, !feedback         ? &Colors::orange
                                   : feedback->right ? &Colors::blue
                                                     : &Colors::red);
    reveal_->setVisible(revealed);
    remark_->setVisible(!remarkLines_.empty());

    const std::optional<Quiz>& quiz = scene.teaching.quiz;
    typed_ =
        !bare_ && quiz && (quiz->kind == Quiz::Kind::Number || quiz->kind == Quiz::Kind::Guess);
    entry_->setTakesLetters(takesLetters());
    showControl(entry_, typed_ && !revealed);
    const Quiz* asked = scene.teaching.asked();
    choices_ = asked ? static_cast<int>(asked->choices.size()) : 0;
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        const bool offered = asked && index < asked->choices.size();
        cards_[index]->setEnabled(quiz.has_value());
        showControl(cards_[index], offered && !revealed);
        if (!offered)
            continue;
        const bool judged = feedback && lessons_.round().chosen() == index;
        cards_[index]->present(plainText(asked->choices[index].text, language_),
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
        // A clicker's button for a blank screen sends a B.
        if (key.key() == Qt::Key_B && !(key.modifiers() & Qt::ShiftModifier))
            return false;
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
           scene.play.game->notation.takesLetters(scene);
}

SceneTexts::AnswerRows SceneTexts::answerRows(int width) const {
    const int gap = look_.px(Spacing::tight);
    const int words = reveal_->heightNeeded(revealLines_, width - 2 * look_.px(Spacing::gap));
    AnswerRows rows{.asking = typed_ ? entry_->sizeHint().height() : 0,
                    .reveal = words > 0 ? words + 2 * gap : 0,
                    .remark = remark_->heightNeeded(remarkLines_, width)};
    // Of the grids that are filled evenly, the lowest; ties go to the fewest columns. A page has
    // the height for a few choices one under the other.
    const int mostColumns = place_ == Place::OnPage ? (choices_ + 2) / 3 : choices_;
    for (int columns = 1; columns <= mostColumns; ++columns) {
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
    const QRect card(room.left(), top, room.width(), squeezed(rows.reveal));
    const int side = look_.px(Spacing::gap);
    reveal_->setGeometry(card.adjusted(side, gap, -side, -gap));
    if (const QRect shown = revealed ? card : QRect(); std::exchange(revealCard_, shown) != shown)
        update();
    entry_->setGeometry(room.left(), top, std::min(room.width(), look_.px(15)), rows.asking);
    const int pitch = (room.width() + gap) / rows.columns;
    for (int index = 0; index < choices_; ++index)
        cards_[index]->setGeometry(room.left() + index % rows.columns * pitch,
                                   top + squeezed(index / rows.columns * (rows.card + gap)),
                                   pitch - gap, squeezed(rows.card));
    remark_->setGeometry(room.left(), top + height - squeezed(rows.remark), room.width(),
                         squeezed(rows.remark));
}

void SceneTexts::setTypeSize(double size) {
    const bool onPage = place_ == Place::OnPage;
    note_->setTypeSize(size);
    reveal_->setTypeSize(onPage ? std::max(1.3, 0.8 * size) : 1.3);
    const double lesser = onPage ? std::max(1.2, 0.7 * size) : 1.2;
    remark_->setTypeSize(onPage ? 1.5 : lesser);
    for (ChoiceCard* card : cards_)
        card->setTypeSize(lesser);
}

void SceneTexts::arrange() {
    const QRect before = picturePlace_;
    place_ == Place::OnPage ? arrangeOnPage() : arrangeAbovePicture();
    if (picturePlace_ != before)
        update();
}

void SceneTexts::arrangeOnPage() {
    const int gap = look_.px(1.4);
    const bool hasWords = !noteLines_.empty() || !revealLines_.empty() || choices_ > 0 || typed_;
    const int across = picture_.isNull() || !hasWords ? width() : width() / 2 - gap;
    picturePlace_ = rect().adjusted(hasWords ? across + 2 * gap : 0, 0, 0, 0);
    // The type is as large as the page allows. Room is kept for the reveal and for a remark, so
    // that nothing jumps when they come.
    AnswerRows rows;
    int note = 0;
    int kept = 0;
    for (int tenths = 36; tenths >= 14; tenths -= 2) {
        setTypeSize(tenths / 10.0);
        rows = answerRows(across);
        note = note_->heightNeeded(noteLines_, across);
        const int answer = std::max(rows.asking + (rows.asking > 0 ? look_.px(4) : 0), rows.reveal);
        kept = note + (answer > 0 ? gap + answer : 0);
        if (kept <= height() - look_.px(2.5))
            break;
    }
    const int needed = std::max({1, kept, note + gap + answerHeight(rows, lessons_.isRevealed())});
    const int top = std::max(0, std::min((height() - kept) * 2 / 5, height() - needed));
    const int noteHeight = std::min(note, note * height() / needed);
    note_->setGeometry(0, top, across, noteHeight);
    const int below = top + noteHeight + gap;
    placeAnswer({0, below, across, std::max(0, height() - below)}, rows);
}

void SceneTexts::arrangeAbovePicture() {
    setTypeSize(1.4);
    const int gap = look_.px(1.4);
    const int least = look_.px(3.9);
    const int most = std::max(least, window()->height() * 3 / 10);
    const QSize picture =
        picture_.isNull() ? QSize(0, 0)
                          : picture_.size().scaled(width() / 3, most * 4 / 5, Qt::KeepAspectRatio);
    const int left = picture_.isNull() ? 0 : picture.width() + gap;
    const int across = width() - left;
    const int noteWidth = across * 9 / 20 - gap;
    const int answerLeft = left + noteWidth + gap;
    const AnswerRows rows = answerRows(width() - answerLeft);
    // Room is kept for the reveal, so that nothing jumps when it comes.
    const int answer = std::max(answerHeight(rows, false), rows.reveal);
    const int answerNow = answerHeight(rows, lessons_.isRevealed());
    const int note = note_->heightNeeded(noteLines_, answer > 0 ? noteWidth : across);
    setFixedHeight(std::clamp(std::max({note, answer, answerNow, picture.height()}), least, most));
    picturePlace_ = {0, 0, picture.width(), height()};
    note_->setGeometry(left, 0, answerNow > 0 ? noteWidth : across, height());
    placeAnswer({answerLeft, 0, width() - answerLeft, height()}, rows);
}

void SceneTexts::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Canvas canvas(painter, look_, look_.em());
    if (!revealCard_.isEmpty())
        canvas.box(revealCard_.adjusted(1, 1, -1, -1), canvas.colors.card,
                   Spacing::corner * canvas.em, canvas.colors.blue, 2);
    if (!picture_.isNull())
        drawPicture(painter, picturePlace_, picture_);
}

} // namespace guesswork
