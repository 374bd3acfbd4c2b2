#pragma once

#include "games/common/questions/questions.h"

namespace guesswork {

const GameUi& noisyGame();

class NoisyWords : public GreaterThanWords {
    Q_DECLARE_TR_FUNCTIONS(NoisyGame)

public:
    Labels labels(const Scene& scene) const override;
    QString opening(const Frame& frame) const override;
    QString outcome(const Frame& frame, const PlayedTurn& turn) const override;
    QString outcomeWithoutCounts(const Frame& frame, const PlayedTurn& turn) const override {
        return outcome(frame, turn);
    }
    QString standing(const Scene& scene, const QString& rival, std::optional<Count> left,
                     double bitsLeft) const override;
    QString remark(const Frame& frame, const PlayedTurn& turn) const override;
    QString ending(const Frame& frame) const override;
    QString epilogue(const Frame& frame) const override;

    std::vector<Term> terms() const override;
    void writeRule(RuleWriter& rule) const override;
    std::optional<Complaint> complaint(const Error& error, const Scene& scene) const override;
};

class NoisyBoard : public Board {
public:
    BoardMap paint(const Canvas& canvas, const QRectF& body,
                   const BoardInput& input) const override;
    QStringList figures(const Frame& frame) const override;
    bool isTall(const Setup& /*setup*/) const override { return true; }
    /// Nothing is ever ruled out.
    QString leftText(Count /*left*/, Count /*all*/) const override { return {}; }
    double heightInRace(const Setup& /*setup*/) const override { return 56; }
    bool dropsTurns() const override { return true; }
};

constexpr Count mostNumbersShownWhole = 128;
/// The numbers worth drawing: all of a small range, else those around the bulk of the chance.
Range likelyNumbers(const Position& position);

} // namespace guesswork
