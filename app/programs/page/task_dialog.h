#pragma once

#include "programs/page/marking.h"

#include <QDialog>

class QFormLayout;
class QLineEdit;
class QPlainTextEdit;

namespace guesswork {

class Choice;
class Look;

QString taskTitle(const Assignment& assignment);

/// The options of `check`, beside what the shown program makes of them.
class TaskDialog : public QDialog {
    Q_OBJECT

public:
    TaskDialog(Marking& marking, const Look& look, QWidget* window);

private:
    struct Row {
        QLineEdit* field;
        std::function<bool()> isAsked;
    };

    void addField(const QString& name, const QString& caption, const QString& text,
                  const QString& example, std::function<bool()> when);
    void addGameFields();
    void showKind(const Assignment& chosen);
    /// Hands the form to the marking. Throws Failure.
    void apply();
    void showTrial();
    QString textOf(const QString& name) const;

    Marking& marking_;
    QFormLayout* form_;
    Choice* kinds_;
    QPlainTextEdit* trial_;
    std::optional<Scene> game_; ///< empty unless a game is chosen
    bool searches_ = false;
    std::map<QString, Row> fields_;
};

} // namespace guesswork
