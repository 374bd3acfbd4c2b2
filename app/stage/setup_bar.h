#pragma once

#include "stage/bar.h"

class QMenu;

namespace guesswork {

class FlowLayout;

/// The window's menus, and under them which game is played, and by whom.
class SetupBar : public Bar {
    Q_OBJECT

public:
    using Condition = std::function<bool(const Scene&)>;

    SetupBar(Classroom& room, const Look& look);

    /// Adds a control that shows `when` the scene has a use for it, and then is told to `follow`.
    void add(const QString& caption, QWidget* control, const Condition& when,
             std::function<void(const Scene&)> follow);
    /// Makes one control of two.
    QWidget* sideBySide(QWidget* left, QWidget* right);
    void addMenu(const char* name, const QString& title, std::function<void(QMenu&)> fill);
    /// Adds a small button at the far right of the menus.
    void addTool(QWidget* tool) { tools_->addWidget(tool); }
    /// Adds the button of the attachment's page, and what is shown in place of the setup there.
    void addPage(QWidget* button, Bar* bar);

signals:
    void picksWanted();
    void listWanted();
    void secretWanted();

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;

private:
    using Read = std::function<QVariant(const Scene&)>;
    using Write = std::function<void(Scene&, const QVariant&)>;

    void addChoice(const char* name, const QString& caption, const Condition& when,
                   std::function<Choice::Items(const Scene&)> items, Read read, Write write);
    void addNumberMenu(const GameOption& option, const Condition& when);
    void addText(const GameOption& option, const Condition& when);
    void addPages();
    void addGame();
    void addRange(const Condition& when);

    FlowLayout* flow_;
    QHBoxLayout* menus_;
    QHBoxLayout* tools_;
    QHBoxLayout* pages_ = nullptr;
    std::vector<std::function<void(const Scene&)>> followers_;
};

} // namespace guesswork
