#pragma once

#include "base/language.h"
#include "lessons/editor/lesson_edits.h"
#include "widgets/controls.h"

class QCheckBox;
class QGridLayout;
class QLabel;

namespace guesswork {

/// Edits how the current scene's question is checked, what it shows, and what waits for the reveal.
class QuestionForm : public QWidget {
    Q_OBJECT

public:
    QuestionForm(LessonEdits& edits, const Language& language);

private:
    struct ChoiceRow {
        QCheckBox* right;
        QLineEdit* text;
        QLineEdit* why;
    };

    void addChoiceRow(QGridLayout& grid, int row);
    void chooseKind(int index);
    void storeChoices();
    void refresh();

    LessonEdits& edits_;
    const LessonPlayer& lessons_;
    const Language& language_;
    Choice* kind_;
    QWidget* choices_;
    QLabel* status_;
    std::vector<ChoiceRow> rows_;
    /// What the rows hold, with its translations. The scene takes no blank choice.
    std::vector<QuizChoice> typed_;
    /// What the rows were last filled from or stored as. Rows that make no question yet are kept.
    std::optional<std::pair<std::size_t, std::optional<Quiz>>> filledFrom_;
    bool incomplete_ = false;
};

} // namespace guesswork
