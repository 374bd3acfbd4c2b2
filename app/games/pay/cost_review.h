#pragma once

#include "game/review.h"

#include <QCoreApplication>

namespace guesswork {

/// Judges by money, so that the bill is the sure budget less skill and luck. Skill is what a guess
/// risks beyond the cheapest, and luck is what its answer saves of that risk.
class CostReview : public Review {
    Q_DECLARE_TR_FUNCTIONS(CostReview)

public:
    std::optional<double> skill(const Frame& frame, const PlayedTurn& turn) const override;
    QString luck(const Frame& frame, const PlayedTurn& turn) const override;
    QString summary(const Frame& frame) const override;
    QString remark(const Frame& frame, const PlayedTurn& turn) const override;
    std::vector<Column> columns(const Frame& frame, bool wide) const override;
    QString unit() const override { return tr("figures in money"); }
    QString key(const Frame& frame) const override;
    /// The guess that teaches least need not be the dear one.
    double blame(double /*bitsLost*/) const override { return 0; }
};

} // namespace guesswork
