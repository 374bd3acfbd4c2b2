#pragma once

#include "game/review.h"

namespace guesswork {

/// Skill is the information that a guess promised, and luck the surprise of its answer.
class BitsReview : public Review {
public:
    std::optional<double> skill(const Frame& frame, const PlayedTurn& turn) const override;
    QString luck(const Frame& frame, const PlayedTurn& turn) const override;
    QString summary(const Frame& frame) const override;
    QString remark(const Frame& frame, const PlayedTurn& turn) const override;
    std::vector<Column> columns(const Frame& frame, bool wide) const override;
    QString unit() const override;
    QString key(const Frame& frame) const override;

protected:
    /// For a guess, %1, whose %2 bits no other beats.
    virtual QString unbeatenText() const;
    /// For one that is beaten by %3, with %4 bits.
    virtual QString beatenText() const;
};

inline const BitsReview bitsReview;

/// GameMaths::decidingSizes() for a game whose answers are true and whose turns all cost the same.
std::optional<std::vector<Count>> sizesWithEvenOdds(const Setup& setup, const Split& split);

} // namespace guesswork
