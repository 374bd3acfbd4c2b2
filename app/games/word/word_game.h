#pragma once

#include "game/answer_tiles.h"
#include "game/game_ui.h"
#include "games/common/charts.h"
#include "word/facts.h"

namespace guesswork {

const GameUi& wordGame();
const Exercise& wordExercise();
std::vector<StrategyInfo> wordStrategies();
ConsolePlay wordConsole();

/// Any word of the game's length. Throws Failure.
std::u32string readWord(const Setup& setup, const QString& text);
/// Empty if the text is not all marks, in any of their spellings.
std::optional<std::vector<Mark>> marksInText(const QString& text);
/// `signs` has one for each Mark.
QString spelledAnswer(const Setup& setup, Answer answer, std::u32string_view signs);
/// Whether it is the guess with which the setup makes every strategy open.
bool isFixedOpening(const Frame& frame, const PlayedTurn& turn);
/// Why no word at all could get these colours; empty if one could.
QString colourClash(const Setup& setup, std::span<const Turn> turns);

class WordNotation : public Notation {
public:
    QString write(const Scene& scene, Use use, Value value, Range among) const override;
    QJsonValue json(const Scene& scene, Use use, Value value) const override;
    Value read(const Scene& scene, Use use, const QString& text) const override;
    QStringList splitGuesses(const QString& text) const override;
    bool hasLetters() const override { return true; }
};

/// Answers such as --Y-G.
class TileAnswers : public Answers, public AnswerTiles {
public:
    QString name(const Setup& setup, Answer answer) const override;
    Answer read(const Setup& setup, const QString& text) const override;
    QStringList split(const QString& text) const override;
    AnswerPad pad(const Game& game) const override;
    std::vector<Tile> tiles() const override;
};

class WordGameWords : public Words {
    Q_DECLARE_TR_FUNCTIONS(WordGame)

public:
    Labels labels(const Scene& scene) const override;
    QString opening(const Frame& frame) const override;
    QString outcome(const Frame& frame, const PlayedTurn& turn) const override;
    QString outcomeWithoutCounts(const Frame& frame, const PlayedTurn& turn) const override;
    QString clash(const Scene& scene, std::span<const Turn> turns) const override;
    void writeRule(RuleWriter& rule) const override;
    std::optional<SearchNews> searchNews(const Scene& scene) const override;
    std::optional<Complaint> complaint(const Error& error, const Scene& scene) const override;
};

class WordBoard : public Board {
public:
    BoardMap paint(const Canvas& canvas, const QRectF& body,
                   const BoardInput& input) const override;
    bool isTall(const Setup& /*setup*/) const override { return true; }
    std::optional<Range> stretchLeft(const Position& /*position*/) const override { return {}; }
};

/// All listed words, those with the most bits first. It is GuessRatings::details, where the class
/// may see it.
using WordRanking = std::vector<RatedGuess>;

/// The best few words and the worst, beside one's parts.
class WordChart : public RankChart {
public:
    void rate(GuessRatings& ratings, const Setup& setup, const Task& task) const override;
    std::optional<Option> rateAtOnce(const Frame& frame, Value guess) const override;
    Plot axis(const Frame& frame, QSizeF sizeInEm) const override;
    QString describe(const Scene& scene, const Option& option) const override;
    bool plotSplit(Plot& plot, const Setup& setup, const Split& split, const Colors& colors,
                   QSizeF sizeInEm) const override;
    double splitWidth(const Game& /*game*/) const override { return 13; }
};

std::vector<Branch> tallestFirst(const Split& split);

} // namespace guesswork
