#pragma once

#include "programs/page/program_panel.h"
#include "programs/runs/look_rows.h"

namespace guesswork {

/// A row for each look at the list, or for each guess of a program that plays.
class LooksPanel : public ProgramPanel {
    Q_OBJECT

public:
    LooksPanel(Classroom& room, Marking& marking, const Look& look);

protected:
    void refresh() override;
    void paintBody(const Canvas& canvas, const QRectF& body) override;

private:
    QRectF cellOf(const QRectF& row, Value index) const;
    void paintList(const Canvas& canvas, const QRectF& place, const LookRow& row) const;
    void paintPointers(const Canvas& canvas, const QRectF& row) const;
    void paintExchange(const Canvas& canvas, const QRectF& place, const LookRow& row) const;

    std::vector<LookRow> rows_;
    std::map<Value, QStringList> pointers_;
    bool ended_ = false;
    bool onALine_ = true;
};

} // namespace guesswork
