#pragma once

#include "panels/panel.h"

namespace guesswork {

class ChartView;
class Choice;

/// What each possible next guess would teach, or is worth by the game's own measure.
class EntropyPanel : public Panel {
    Q_OBJECT

public:
    EntropyPanel(Classroom& room, const Look& look);

    /// The line above the chart.
    QString caption() const;

protected:
    void refresh() override;
    bool isReady() const override { return frame().ratings != nullptr; }
    void paintBody(const Canvas& canvas, const QRectF& body) override;

private:
    bool hasOptions() const;
    /// The chart of all guesses, unless it would tell what is withheld.
    bool showsChart() const;
    /// On a student's turn: the guesses to click, with nothing to tell them apart.
    bool showsChoices() const;
    bool showsSplit() const;
    /// Null while the chart shows bits.
    const Measure* ownMeasure() const;
    /// The guess whose split is on show. Without the chart, it is one that people made or point at.
    std::optional<Option> selected() const;
    /// Without the chart, it rates no guess but that one.
    QString splitCaption() const;
    QString describe(const Option& option) const;
    QString bestText() const;
    QRectF splitRoom() const;
    QRectF chartRoom() const;
    void followHover();

    ChartView* chart_;
    ChartView* split_;
    Choice* measure_;
};

} // namespace guesswork
