#pragma once

#include "panels/panel.h"

namespace guesswork {

class Button;
class ChartView;

/// Each rival's exact mean and worst against the size of the game, beside the lower bounds.
class GrowthPanel : public Panel {
    Q_OBJECT

public:
    GrowthPanel(Classroom& room, const Look& look);

protected:
    void refresh() override;
    void paintBody(const Canvas& canvas, const QRectF& body) override;
    bool isReady() const override { return frame().growth != nullptr; }

private:
    QRectF captionPlace() const;

    ChartView* chart_;
    Button* log_;
};

} // namespace guesswork
