#pragma once

#include "panels/panel.h"

class QLabel;
class QMenu;

namespace guesswork {

class Button;
class ChartView;
class Field;

/// Repeated games as they come in, of one strategy or of all the rivals.
class HistogramPanel : public Panel {
    Q_OBJECT

public:
    HistogramPanel(Classroom& room, const Look& look);

    /// The two lines above the chart of one strategy.
    QString meanLine() const;
    QString exactLine() const;

protected:
    void refresh() override;
    void paintBody(const Canvas& canvas, const QRectF& body) override;

private:
    void fillOptions(QMenu& menu);

    void setGames(Count games);
    void takeGames(const QString& text);
    /// The Play page shows the field only once it is asked for.
    void askForGames();

    ChartView* chart_;
    Button* run_;
    QLabel* gamesLabel_;
    Field* games_;
    Button* clear_;
    Button* options_;
    bool asksGames_ = false;
    /// As of the last refresh, so that the heading, the table and the chart agree.
    Played played_;
};

} // namespace guesswork
