#pragma once

#include "game/game_ui.h"

namespace guesswork {

const GameUi& listGame();
const Exercise& listExercise();

/// A guess is shown and typed as its item, and stored as its index.
class ListNotation : public Notation {
public:
    QString write(const Scene& scene, Use use, Value value, Range among) const override;
    QString label(const Scene& scene, Value guess, Range among) const override;
    QString writeSpan(const Scene& scene, Range secrets) const override;
    QJsonValue json(const Scene& scene, Use use, Value value) const override;
    Value read(const Scene& scene, Use use, const QString& text) const override;
    Value load(const Scene& scene, Use use, const QString& text) const override;
    QStringList splitGuesses(const QString& text) const override;
    std::optional<Value> secretNamed(Value guess) const override;
};

/// The search as pseudocode, or in one of these languages.
void writeListRule(RuleWriter& rule);
QStringList listRuleLanguages();

class ListWords : public Words {
public:
    Labels labels(const Scene& scene) const override;
    QString opening(const Frame& frame) const override;
    QString outcome(const Frame& frame, const PlayedTurn& turn) const override;
    QString outcomeWithoutCounts(const Frame& frame, const PlayedTurn& turn) const override;
    QString ending(const Frame& frame) const override;
    QString epilogue(const Frame& frame) const override;
    QString clash(const Scene& scene, std::span<const Turn> turns) const override;
    void writeRule(RuleWriter& rule) const override { writeListRule(rule); }
    QStringList ruleLanguages() const override { return listRuleLanguages(); }
    std::optional<Complaint> complaint(const Error& error, const Scene& scene) const override;
};

class ListBoard : public Board {
public:
    BoardMap paint(const Canvas& canvas, const QRectF& body,
                   const BoardInput& input) const override;
    QString leftText(Count /*left*/, Count /*all*/) const override { return {}; }
    QStringList figures(const Frame& frame) const override;
    bool isTall(const Setup& setup) const override;
};

std::vector<StrategyInfo> listStrategyInfos();

} // namespace guesswork
