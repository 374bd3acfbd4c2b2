#pragma once

#include "game/game_ui.h"

namespace guesswork {

const GameUi& twentyGame();
const Exercise& twentyExercise();

std::vector<StrategyInfo> twentyStrategies();
bool playsHamming(std::string_view strategy);

class TwentyWords : public Words {
    Q_DECLARE_TR_FUNCTIONS(TwentyGame)

public:
    Labels labels(const Scene& scene) const override;
    QString opening(const Frame& frame) const override;
    QString outcome(const Frame& frame, const PlayedTurn& turn) const override;
    QString remark(const Frame& frame, const PlayedTurn& turn) const override;
    QString epilogue(const Frame& frame) const override;
    QString clash(const Scene& scene, std::span<const Turn> turns) const override;
    std::vector<Term> terms() const override;
    void writeRule(RuleWriter& rule) const override;
    std::optional<Complaint> complaint(const Error& error, const Scene& scene) const override;
};

/// A card for each item, with its chance and its codeword.
class ItemBoard : public Board {
public:
    BoardMap paint(const Canvas& canvas, const QRectF& body,
                   const BoardInput& input) const override;
    QStringList figures(const Frame& frame) const override;
    bool isTall(const Setup& setup) const override;
    std::optional<Range> stretchLeft(const Position& /*position*/) const override { return {}; }
    bool dropsTurns() const override { return true; }
};

} // namespace guesswork
