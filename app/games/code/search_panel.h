#pragma once

#include "games/code/code_game.h"
#include "panels/panel.h"

namespace guesswork {

class ChartView;

Working searchWorking(const Frame& frame);

/// How a code breaker with no list of codes finds its guess: the symbols that each peg can still
/// hold, or one birth and the errors by generation.
class SearchPanel : public Panel {
    Q_OBJECT

public:
    SearchPanel(Classroom& room, const Look& look);

protected:
    void refresh() override;
    bool isReady() const override { return frame().ratings != nullptr; }
    void paintBody(const Canvas& canvas, const QRectF& body) override;

private:
    QRectF birthRoom() const;

    const CodeDetails& details() const { return detailsOf(frame()) ? *detailsOf(frame()) : none_; }

    ChartView* chart_;
    const CodeDetails none_;
};

} // namespace guesswork
