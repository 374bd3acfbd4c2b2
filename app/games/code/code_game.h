#pragma once

#include "code/facts.h"
#include "game/game_ui.h"

namespace guesswork {

const GameUi& codeGame();
const Exercise& codeExercise();

inline constexpr PanelId searchPanel{"search"};

struct CodeDetails {
    std::vector<Candidates> candidates; ///< one per line
    std::optional<Propagation> propagation;
    std::optional<Evolution> evolution;
};
/// Null in another game, and while the frame has no ratings.
const CodeDetails* detailsOf(const Frame& frame);

class CodeNotation : public Notation {
public:
    QString write(const Scene& scene, Use use, Value value, Range among) const override;
    QJsonValue json(const Scene& scene, Use use, Value value) const override;
    Value read(const Scene& scene, Use use, const QString& text) const override;
    Keypad keypad(const Setup& setup) const override;
};

/// Answers such as 1A2B.
class PegAnswers : public Answers {
public:
    QString name(const Setup& setup, Answer answer) const override;
    Answer read(const Setup& setup, const QString& text) const override;
    QStringList split(const QString& text) const override;
    AnswerPad pad(const Game& game) const override;
};

class CodeWords : public Words {
    Q_DECLARE_TR_FUNCTIONS(CodeGame)

public:
    Labels labels(const Scene& scene) const override;
    QString opening(const Frame& frame) const override;
    QString outcome(const Frame& frame, const PlayedTurn& turn) const override;
    QString clash(const Scene& scene, std::span<const Turn> turns) const override;
    void writeRule(RuleWriter& rule) const override;
    std::optional<Complaint> complaint(const Error& error, const Scene& scene) const override;
};

class CodeBreakingBoard : public Board {
public:
    BoardMap paint(const Canvas& canvas, const QRectF& body,
                   const BoardInput& input) const override;
    QStringList figures(const Frame& frame) const override;
    bool isTall(const Setup& /*setup*/) const override { return true; }
    std::optional<Range> stretchLeft(const Position& /*position*/) const override { return {}; }
};

std::vector<StrategyInfo> codeStrategies();

} // namespace guesswork
