#pragma once

#include "model/frame.h"

#include <QCoreApplication>

namespace guesswork {

/// x + max(left, right), as its two crossing sides.
class CostMeasure : public Measure {
    Q_DECLARE_TR_FUNCTIONS(CostMeasure)

public:
    QString name() const override { return tr("worst cost"); }
    QString heading() const override { return tr("What each guess could cost"); }
    Plot plot(const Frame& frame, const Colors& colors, QSizeF sizeInEm) const override;
    QString describe(const Frame& frame, Value guess) const override;
    QString describeBest(const Frame& frame) const override;
    QString guarantee(const Frame& frame) const override;
};

/// Puts the cheapest guess among the ratings' options, and into its details.
void findCheapest(GuessRatings& ratings, const Frame& frame, const Task& task);

} // namespace guesswork
