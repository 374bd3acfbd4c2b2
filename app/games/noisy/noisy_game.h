#pragma once

#include "games/liar/liar_words.h"

namespace guesswork {

const GameUi& noisyGame();

class NoisyWords : public LiarWords {
    Q_DECLARE_TR_FUNCTIONS(NoisyGame)

public:
    Labels labels(const Scene& scene) const override;
    QString opening(const Frame& frame) const override;
    QString outcome(const Frame& frame, const PlayedTurn& turn) const override;
    QString remark(const Frame& frame, const PlayedTurn& turn) const override;
    QString ending(const Frame& frame) const override;
    QString epilogue(const Frame& frame) const override;
    QString clash(const Scene& scene, std::span<const Turn> turns) const override;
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
};

constexpr Count mostNumbersShownWhole = 128;
/// The numbers worth drawing: all of a small range, else those around the bulk of the chance.
Range likelyNumbers(const Position& position);

} // namespace guesswork
