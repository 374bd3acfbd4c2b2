#pragma once

#include "model/store.h"
#include "widgets/look.h"

#include <QWidget>

namespace guesswork {

/// The buttons at a panel's top right, ending in the one that enlarges it. It is opaque, so that
/// they are not painted again with every step.
class ToolStrip : public QWidget {
    Q_OBJECT

public:
    ToolStrip(Store& store, PanelId panel, const Look& look, QWidget* parent);

    /// To the right of those added before.
    void add(QWidget* tool);
    /// A tool that is seldom needed shows only while the panel is pointed at or enlarged, or Tab is
    /// going round the window.
    void offer(QWidget* tool, bool offered);
    /// Lines up the tools on show, and takes their size.
    void arrange();

signals:
    /// A tool has come, gone or changed its size.
    void outgrown();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* panel, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showOffered();

    const Store& store_;
    const Look& look_;
    std::vector<QWidget*> tools_;
    std::map<QWidget*, bool> offers_;
};

/// Enlarges a panel, or puts it back if it is enlarged.
void toggleEnlarged(Store& store, PanelId panel);

} // namespace guesswork
