#include "lessons/editor/question_form.h"

#include "base/failure.h"
#include "game/scores.h"
#include "lessons/editor/visibility_menus.h"
#include "lessons/questions/quiz_round.h"
#include "lessons/views/lesson_words.h"
#include "model/scene_edits.h"
#include "widgets/menus.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

#include <algorithm>

namespace guesswork {
namespace {

struct Checking {
    Phrase title;
    Quiz::Kind kind;
    std::optional<Quantity> quantity;
};

constexpr Checking checkings[] = {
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
    {QT_TRANSLATE_NOOP("Phrase", "A choice"), Quiz::Kind::Choice, {}},
    {QT_TRANSLATE_NOOP("Phrase", "The next guess"), Quiz::Kind::Guess, {}},
    {QT_TRANSLATE_NOOP("Phrase", "A whole game, played to par"), Quiz::Kind::Game, {}}};

constexpr int unchecked = -1;

int checkingOf(const std::optional<Quiz>& quiz) {
    for (int index = 0; quiz && index < std::ssize(checkings); ++index)
        if (checkings[index].kind == quiz->kind &&
            (quiz->kind != Quiz::Kind::Number || checkings[index].quantity == quiz->quantity))
            return index;
    return unchecked;
}

} // namespace

QuestionForm::QuestionForm(LessonEdits& edits, const Language& language)
    : edits_(edits), lessons_(edits.lessons()), language_(language),
      kind_(new Choice("questionKind", tr("The answer is checked as"),
                       [this](const QVariant& index) { chooseKind(index.toInt()); })),
      choices_(new QWidget), status_(new QLabel) {
    auto* grid = new QGridLayout(choices_);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    for (int row = 0; row < int{Quiz::mostChoices}; ++row)
        addChoiceRow(*grid, row);
    status_->setObjectName("questionStatus");
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);

    auto* menus = new QHBoxLayout;
    menus->addWidget(menuButton("sceneShows", tr("Shows…"),
                                [this](QMenu& menu) { fillShownMenu(menu, edits_); }));
    menus->addWidget(menuButton("sceneWaits", tr("Waits for the answer…"),
                                [this](QMenu& menu) { fillWaitingMenu(menu, edits_); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(menus);
    layout->addWidget(captioned(kind_->accessibleName(), kind_));
    layout->addWidget(choices_);
    layout->addWidget(status_);
    layout->addStretch();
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
        field->setPlaceholderText(field->accessibleName());
        connect(field, &QLineEdit::textEdited, this, &QuestionForm::storeChoices);
        grid.addWidget(field, row, ++column);
    }
    rows_.push_back(parts);
}

void QuestionForm::chooseKind(int index) {
    Scene scene = lessons_.scene();
    if (index == checkingOf(scene.teaching.quiz))
        return;
    if (index == unchecked) {
        scene.teaching.quiz.reset();
    } else {
        Quiz quiz;
        quiz.kind = checkings[index].kind;
        quiz.quantity = checkings[index].quantity;
        if (quiz.kind == Quiz::Kind::Choice) {
            quiz.choices.resize(2);
            quiz.choices[0].text[{}] = tr("Yes");
            quiz.choices[0].right = true;
            quiz.choices[1].text[{}] = tr("No");
        }
        if (quiz.kind == Quiz::Kind::Game && scene.play.guesser != Guesser::Student) {
            changeGuesser(scene, Guesser::Student);
            scene.teaching.lastBeat = 0;
        }
        if (!canAsk(quiz, scene))
            refuseCall(tr(
                "That needs the Play page and, for a game, the computer to answer. Set that up in the window first."));
        scene.teaching.quiz = std::move(quiz);
    }
    edits_.rewriteScene(std::move(scene));
}

void QuestionForm::storeChoices() {
    Scene scene = lessons_.scene();
    if (!scene.teaching.quiz)
        return;
    Quiz& quiz = *scene.teaching.quiz;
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
    incomplete_ = quiz.choices.size() < 2 || std::ranges::any_of(quiz.choices, isBlank) ||
                  (!quiz.quantity && std::ranges::none_of(quiz.choices, &QuizChoice::right));
    if (!incomplete_) {
        filledFrom_ = {lessons_.index(), quiz};
        edits_.rewriteScene(std::move(scene));
    }
    refresh();
}

void QuestionForm::refresh() {
    if (!lessons_.isOpen())
        return;
    const std::optional<Quiz>& quiz = lessons_.scene().teaching.quiz;
    Choice::Items items{{tr("It is not checked"), unchecked}};
    for (int index = 0; index < std::ssize(checkings); ++index)
        items.emplace_back(checkings[index].title.text(), index);
    kind_->present(items, checkingOf(quiz));
    showControl(choices_, quiz && quiz->kind == Quiz::Kind::Choice);
    const std::pair source(lessons_.index(), quiz);
    const bool filled = std::exchange(filledFrom_, source) == source;
    incomplete_ = incomplete_ && filled;
    const AnswerKey* key = lessons_.round().key();
    status_->setText(
        incomplete_
            ? tr("Not kept yet: write two choices or more with no gap, and tick the right one.")
        : key ? tr("The right answer: %1").arg(key->rightAnswer())
              : lessons_.round().trouble());
    if (filled || !quiz)
        return;
    typed_ = quiz->choices;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const bool exists = index < quiz->choices.size();
        const QuizChoice choice = exists ? quiz->choices[index] : QuizChoice();
        rows_[index].right->setChecked(choice.right);
        rows_[index].right->setEnabled(!quiz->quantity);
        for (const auto& [field, text] :
             {std::pair{rows_[index].text, choice.text}, {rows_[index].why, choice.why}}) {
            field->setText(language_.pick(text));
            field->setEnabled(exists || !quiz->quantity);
        }
    }
}

} // namespace guesswork
