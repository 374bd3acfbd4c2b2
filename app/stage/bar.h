#pragma once

#include "model/classroom.h"
#include "widgets/controls.h"

#include <QHBoxLayout>

namespace guesswork {

/// A strip of controls across the window that follows the store and the look.
class Bar : public QWidget {
    Q_OBJECT

public:
    Bar(Classroom& room, const Look& look);

    virtual void setPresenting(bool /*presenting*/) {}
    /// For handouts: without its buttons and fields.
    virtual void setBare(bool /*bare*/) {}

signals:
    void leaveWanted();

protected:
    /// Brings the controls into line with the state.
    virtual void refresh() = 0;
    /// Keeps the layout's spacing, and its margins if any, in step with the size of type.
    void space(QLayout* layout, double spacing, QSizeF margins = {0, 0});
    /// A row with no margins.
    QHBoxLayout* row(QWidget* owner = nullptr, double spacing = 0.35);
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    Classroom& room_;
    const Look& look_;
};

} // namespace guesswork
