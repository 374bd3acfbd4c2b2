#pragma once

#include "game/game_ui.h"

// The parts that games of numbers share.
namespace guesswork {

class NumberNotation : public Notation {
public:
    QString write(const Scene& scene, Use use, Value value, Range among) const override;
    QJsonValue json(const Scene&, Use, Value value) const override { return qint64{value}; }
    Value read(const Scene& scene, Use use, const QString& text) const override;
    QStringList splitGuesses(const QString& text) const override;
    std::optional<Range> typedNumbers(const Setup& setup) const override { return setup.range; }
};

inline const NumberNotation numberNotation;

/// For ConsolePlay. The dash of 1-100 is no minus.
QString numberPattern(const Setup& setup);

class NumberWords : public Words {
public:
    Labels labels(const Scene& scene) const override;
    QString opening(const Frame& frame) const override;
    QString outcome(const Frame& frame, const PlayedTurn& turn) const override;
    QString epilogue(const Frame& frame) const override;
    QString clash(const Scene& scene, std::span<const Turn> turns) const override;
    void writeRule(RuleWriter& rule) const override;

protected:
    /// The line of the rule that ends the game.
    virtual QString ifCorrectText() const;
};

class NumberBoard : public Board {
public:
    BoardMap paint(const Canvas& canvas, const QRectF& body,
                   const BoardInput& input) const override;
    bool isTall(const Setup& setup) const override { return setup.odds.kind != OddsKind::Even; }

    /// What a turn of this cost has written beside its row, if anything.
    virtual QString priceText(Score /*cost*/) const { return {}; }
};

class NumberMaths : public GameMaths {
public:
    /// Up to a thousand numbers: beyond that, one point takes longer than a class will wait.
    std::vector<Setup> growingSetups(Setup setup) const override;
};

/// Games of 1 to n, for n up to `most` in powers of two, with their neighbours below
/// `mostInDetail`.
std::vector<Setup> doublingSetups(Setup setup, Count most, Count mostInDetail);

std::vector<StrategyInfo> numberStrategies();
StrategyInfo mostBitsStrategy();
/// Fills a sentence with the guess, then the chances of "lower" and of "higher".
QString withChances(const QString& sentence, const Reasoning& why);

} // namespace guesswork
