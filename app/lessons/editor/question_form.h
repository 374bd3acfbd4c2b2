#pragma once

#include "base/language.h"
#include "lessons/editor/lesson_edits.h"
#include "widgets/controls.h"

class QCheckBox;
class QGridLayout;
class QLabel;

namespace guesswork {

/// Edits how the current scene's question is checked.
class QuestionForm : public QWidget {
    Q_OBJECT

public:
    QuestionForm(Classroom& room, LessonEdits& edits, const Language& language);

private:
    struct ChoiceRow {
        QCheckBox* right;
        QLineEdit* text;
        QLineEdit* why;
    };

    void addChoiceRow(QGridLayout& grid, int row);
    void chooseKind(int index);
    void storeChoices();
    void storeNumbers();
    void fillFields(const Quiz& quiz);
    void refresh();

    Classroom& room_;
    LessonEdits& edits_;
    const LessonPlayer& lessons_;
    const Language& language_;
    Choice* kind_;
    QWidget* choices_;
    QLineEdit* number_;
    QLineEdit* within_;
    QLineEdit* hint_;
    QLabel* status_;
    std::vector<ChoiceRow> rows_;
    /// What the rows hold, with its translations. The scene takes no blank choice.
    std::vector<QuizChoice> typed_;
    /// What the fields were last filled from or stored as. Those that make no question yet are
    /// kept.
    std::optional<std::pair<std::size_t, std::optional<Quiz>>> filledFrom_;
    QString unkept_; ///< why the scene has not taken what the fields hold
};

} // namespace guesswork
