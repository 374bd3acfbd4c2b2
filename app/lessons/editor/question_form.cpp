#include "lessons/editor/question_form.h"

#include "base/failure.h"
#include "game/scores.h"
#include "lessons/editor/scene_form.h"
#include "lessons/editor/screen_taking.h"
#include "lessons/questions/quiz_round.h"
#include "lessons/views/lesson_words.h"
#include "model/scene_edits.h"
#include "shared/limits.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

struct Checking {
    Phrase title;
    Quiz::Kind kind;
    std::optional<Quantity> quantity;
    bool isVote = false;
};

constexpr Checking checkings[] = {
    {QT_TRANSLATE_NOOP("Phrase", "A number of my own"), Quiz::Kind::Number, {}},
    {QT_TRANSLATE_NOOP("Phrase", "A choice"), Quiz::Kind::Choice, {}},
    {QT_TRANSLATE_NOOP("Phrase", "A number: the worst case"), Quiz::Kind::Number, Quantity::Worst},
    {QT_TRANSLATE_NOOP("Phrase", "A number: the average"), Quiz::Kind::Number, Quantity::Mean},
    {QT_TRANSLATE_NOOP("Phrase", "A number: this game's score"), Quiz::Kind::Number,
     Quantity::FinalScore},
    {QT_TRANSLATE_NOOP("Phrase", "A number: how many are left"), Quiz::Kind::Number,
     Quantity::Left},
    {QT_TRANSLATE_NOOP("Phrase", "A number: the bits left"), Quiz::Kind::Number, Quantity::Bits},
    {QT_TRANSLATE_NOOP("Phrase", "A number: the guess's information"), Quiz::Kind::Number,
     Quantity::Information},
    {QT_TRANSLATE_NOOP("Phrase", "A number: the secret"), Quiz::Kind::Number, Quantity::Secret},
    {QT_TRANSLATE_NOOP("Phrase", "A number: which answer was false"), Quiz::Kind::Number,
     Quantity::Lie},
    {QT_TRANSLATE_NOOP("Phrase", "The next guess"), Quiz::Kind::Guess, {}},
    {QT_TRANSLATE_NOOP("Phrase", "A whole game, with a goal"), Quiz::Kind::Game, {}},
    {QT_TRANSLATE_NOOP("Phrase", "A vote, with no right answer"), Quiz::Kind::Choice, {}, true},
    {QT_TRANSLATE_NOOP("Phrase", "An estimate, with no right answer"),
     Quiz::Kind::Number,
     {},
     true}};

constexpr int unchecked = -1;

int checkingOf(const Teaching& teaching) {
    const Quiz* quiz = teaching.asked();
    for (int index = 0; quiz && index < std::ssize(checkings); ++index)
        if (checkings[index].kind == quiz->kind &&
            checkings[index].isVote == teaching.vote.has_value() &&
            (quiz->kind != Quiz::Kind::Number || checkings[index].quantity == quiz->quantity))
            return index;
    return unchecked;
}

std::optional<Quiz>& quizOrVote(Teaching& teaching) {
    return teaching.vote ? teaching.vote : teaching.quiz;
}

/// Keeps what was typed for the scene's earlier question, as far as the new one has a use for it.
Quiz questionOfKind(const Checking& checking, const Quiz* earlier) {
    Quiz quiz{.kind = checking.kind, .quantity = checking.quantity};
    if (earlier && !checking.isVote)
        quiz.hint = earlier->hint;
    if (quiz.kind == Quiz::Kind::Number && !quiz.quantity && !checking.isVote)
        quiz.number = 0;
    if (quiz.kind != Quiz::Kind::Choice)
        return quiz;
    for (const QuizChoice& choice : earlier ? earlier->choices : std::vector<QuizChoice>())
        quiz.choices.push_back({.text = choice.text});
    if (quiz.choices.empty())
        quiz.choices = {{.text = {{{}, QuestionForm::tr("Yes")}}},
                        {.text = {{{}, QuestionForm::tr("No")}}}};
    quiz.choices.front().right = !checking.isVote;
    return quiz;
}

/// A question about one position of the game is about the one on the screen.
void openAtPositionAsked(Scene& scene, const Quiz& quiz, const Classroom& room) {
    const bool looksBack = quiz.quantity == Quantity::Secret || quiz.quantity == Quantity::Lie;
    const bool looksOn = quiz.kind == Quiz::Kind::Guess || quiz.quantity == Quantity::Left ||
                         quiz.quantity == Quantity::Bits || quiz.quantity == Quantity::Information;
    if (isTextAlone(scene) || !(looksBack || (looksOn && !screenHasEnded(room))))
        return;
    // What is left is counted where the steps end.
    setSteps(scene, quiz.quantity == Quantity::Left ? Steps::None : Steps::FromHere,
             room.store.scene());
}

/// Empty for an empty field. Throws Failure.
std::optional<double> numberIn(const QLineEdit& field) {
    if (field.text().trimmed().isEmpty())
        return {};
    const double number = readFigure(field.text());
    if (std::abs(number) > static_cast<double>(numberBounds.high))
        refuseCall(QuestionForm::tr("It must lie within ±10¹⁵."));
    return number;
}

} // namespace

QuestionForm::QuestionForm(Classroom& room, LessonEdits& edits, const Language& language)
    : room_(room), edits_(edits), lessons_(edits.lessons()), language_(language),
      kind_(new Choice("questionKind", {},
                       [this](const QVariant& index) { chooseKind(index.toInt()); })),
      choices_(new QWidget), number_(new QLineEdit), within_(new QLineEdit), hint_(new QLineEdit),
      status_(new QLabel) {
    auto* grid = new QGridLayout(choices_);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (int row = 0; row < int{Quiz::mostChoices}; ++row)
        addChoiceRow(*grid, row);
    status_->setObjectName("questionStatus");
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    for (QLineEdit* field : {number_, within_})
        connect(field, &QLineEdit::textEdited, this, &QuestionForm::storeNumbers);
    connect(hint_, &QLineEdit::textEdited, this, [this](const QString& words) {
        Scene scene = lessons_.scene();
        if (std::optional<Quiz>& quiz = scene.teaching.quiz) {
            quiz->hint = reworded(quiz->hint, words, language_);
            filledFrom_ = {lessons_.index(), quiz};
            edits_.rewriteScene(std::move(scene));
        }
    });

    auto* numbers = new QHBoxLayout;
    numbers->addWidget(formRow("questionNumber", tr("The right number"), number_), 1);
    numbers->addWidget(formRow("questionWithin", tr("May be off by"), within_), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(formRow("questionKind", tr("The answer is checked as"), kind_));
    layout->addWidget(choices_);
    layout->addLayout(numbers);
    layout->addWidget(formRow("questionHint", tr("Hint after a wrong answer"), hint_));
    layout->addWidget(status_);
    connect(&lessons_, &LessonPlayer::changed, this, &QuestionForm::refresh);
    refresh();
}

void QuestionForm::addChoiceRow(QGridLayout& grid, int row) {
    const QString letter = rivalLetter(row);
    const ChoiceRow parts{new QCheckBox(letter), new QLineEdit, new QLineEdit};
    parts.right->setObjectName("choiceRight" + letter);
    parts.text->setObjectName("choiceText" + letter);
    parts.right->setAccessibleName(tr("%1 is right").arg(letter));
    parts.text->setAccessibleName(tr("Choice %1").arg(letter));
    parts.why->setAccessibleName(tr("What is said to %1").arg(letter));
    // A file may call several right, but a tick here moves the one tick.
    connect(parts.right, &QCheckBox::clicked, this, [this, ticked = parts.right](bool on) {
        for (const ChoiceRow& other : rows_)
            other.right->setChecked(on && other.right == ticked);
        storeChoices();
    });
    grid.addWidget(parts.right, row, 0);
    int column = 0;
    for (QLineEdit* field : {parts.text, parts.why}) {
        field->setPlaceholderText(field == parts.why ? tr("Reply") : field->accessibleName());
        field->setToolTip(field->accessibleName());
        connect(field, &QLineEdit::textEdited, this, &QuestionForm::storeChoices);
        grid.addWidget(field, row, ++column);
    }
    rows_.push_back(parts);
}

void QuestionForm::chooseKind(int index) {
    Scene scene = lessons_.scene();
    if (index == checkingOf(scene.teaching))
        return;
    scene.teaching.quiz = scene.teaching.vote = std::nullopt;
    if (index != unchecked) {
        Quiz quiz = questionOfKind(checkings[index], lessons_.scene().teaching.asked());
        if (isTextAlone(scene) && (quiz.kind == Quiz::Kind::Game || quiz.kind == Quiz::Kind::Guess))
            scene.teaching.visibility.panels.reset();
        if (quiz.kind == Quiz::Kind::Game) {
            changeGuesser(scene, Guesser::Student);
            scene.teaching.lastBeat = 0;
        }
        openAtPositionAsked(scene, quiz, room_);
        if (!canAsk(quiz, scene))
            refuseCall(tr(
                "That needs the Play page and, for a game, the computer to answer. Set that up in the window first."));
        (checkings[index].isVote ? scene.teaching.vote : scene.teaching.quiz) = std::move(quiz);
    }
    edits_.rewriteScene(std::move(scene));
    // What has to be typed next.
    for (QLineEdit* field : {number_, rows_.front().text})
        if (field->isVisibleTo(this)) {
            field->setFocus();
            field->selectAll();
        }
}

void QuestionForm::storeNumbers() {
    Scene scene = lessons_.scene();
    if (!scene.teaching.quiz)
        return;
    Quiz& quiz = *scene.teaching.quiz;
    try {
        quiz.within = numberIn(*within_);
        if (quiz.within && *quiz.within < 0)
            refuseCall(tr("It must be 0 or more."));
        if (!quiz.quantity)
            quiz.number = numberIn(*number_);
        if (!quiz.quantity && !quiz.number)
            refuseCall(tr("Type the right number."));
        unkept_.clear();
        filledFrom_ = {lessons_.index(), quiz};
        edits_.rewriteScene(std::move(scene));
    } catch (const Failure& failure) {
        unkept_ = tr("Not kept yet. %1").arg(failure.message());
    }
    refresh();
}

void QuestionForm::storeChoices() {
    Scene scene = lessons_.scene();
    if (!scene.teaching.asked())
        return;
    const bool isVote = scene.teaching.vote.has_value();
    Quiz& quiz = *quizOrVote(scene.teaching);
    // Where the core decides, the choices are as many as they were.
    typed_.resize(quiz.quantity ? quiz.choices.size() : rows_.size());
    for (std::size_t index = 0; index < typed_.size(); ++index) {
        QuizChoice& choice = typed_[index];
        choice.text = reworded(choice.text, rows_[index].text->text(), language_);
        choice.why = reworded(choice.why, rows_[index].why->text(), language_);
        choice.right = rows_[index].right->isChecked();
    }
    quiz.choices = typed_;
    const auto isBlank = [this](const QuizChoice& choice) {
        return language_.pick(choice.text).isEmpty();
    };
    while (!quiz.quantity && !quiz.choices.empty() && isBlank(quiz.choices.back()))
        quiz.choices.pop_back();
    if (quiz.choices.size() < 2 || std::ranges::any_of(quiz.choices, isBlank)) {
        unkept_ = tr("Not kept yet. %1").arg(tr("Write two choices or more, with no gap."));
    } else if (!isVote && !quiz.quantity &&
               std::ranges::none_of(quiz.choices, &QuizChoice::right)) {
        unkept_ = tr("Not kept yet. %1").arg(tr("Tick the right choice."));
    } else {
        unkept_.clear();
        filledFrom_ = {lessons_.index(), quiz};
        edits_.rewriteScene(std::move(scene));
    }
    refresh();
}

void QuestionForm::fillFields(const Quiz& quiz) {
    unkept_.clear();
    number_->setText(quiz.number ? ownNumberText(*quiz.number) : QString());
    within_->setText(quiz.within ? ownNumberText(*quiz.within) : QString());
    hint_->setText(language_.pick(quiz.hint));
    hint_->setCursorPosition(0);
    typed_ = quiz.choices;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const QuizChoice choice = index < quiz.choices.size() ? quiz.choices[index] : QuizChoice();
        rows_[index].right->setChecked(choice.right);
        for (const auto& [field, text] :
             {std::pair{rows_[index].text, choice.text}, {rows_[index].why, choice.why}}) {
            field->setText(language_.pick(text));
            field->setCursorPosition(0);
        }
    }
}

void QuestionForm::refresh() {
    if (!lessons_.isOpen())
        return;
    Teaching teaching = lessons_.scene().teaching;
    const bool isChecked = teaching.quiz.has_value();
    const std::pair source(lessons_.index(), quizOrVote(teaching));
    const Quiz quiz = source.second.value_or(Quiz());
    if (std::exchange(filledFrom_, source) != source)
        fillFields(quiz);
    Choice::Items items{{tr("It is not checked"), unchecked}};
    for (int index = 0; index < std::ssize(checkings); ++index)
        items.emplace_back(checkings[index].title.text(), index);
    kind_->present(items, checkingOf(teaching));
    showControl(choices_, quiz.kind == Quiz::Kind::Choice);
    showControl(number_->parentWidget(), quiz.number.has_value());
    showControl(within_->parentWidget(), isChecked && quiz.kind == Quiz::Kind::Number);
    showControl(hint_->parentWidget(), isChecked);

    // One empty row stands ready, unless the core decides between the choices.
    std::size_t shown = quiz.choices.size();
    for (std::size_t index = 0; index < rows_.size() && !quiz.quantity; ++index)
        if (!rows_[index].text->text().isEmpty())
            shown = std::max(shown, index + 2);
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const ChoiceRow& row = rows_[index];
        row.right->setEnabled(!quiz.quantity);
        showControl(row.text, index < shown);
        showControl(row.right, index < shown && isChecked);
        showControl(row.why, index < shown && isChecked);
    }
    const AnswerKey* key = lessons_.round().key();
    status_->setText(!unkept_.isEmpty() ? unkept_
                     : key              ? tr("The right answer: %1").arg(key->rightAnswer())
                                        : lessons_.round().trouble());
    setStyleFlag(*status_, "wrong", !unkept_.isEmpty() || !key);
    status_->setVisible(isChecked || !unkept_.isEmpty());
}

} // namespace guesswork
