#pragma once

#include "onlooker.h"

#include "lessons/questions/answer_key.h"
#include "programs/runs/program_run.h"
#include "whole_program.h"

#include <cmath>

namespace guesswork {

inline constexpr auto amountsOfBits = R"(\d bits)";
inline constexpr auto exactScores =
    R"((average|worst|at most|budget|bound)(?! it leaves)\D{0,24}\d|^×\d|log₂)";

inline std::vector<double> numbersIn(const QString& text) {
    static const QRegularExpression numeral(R"((?<![\w.])\d+(,\d{3})*(\.\d+)?(?!\w))");
    std::vector<double> numbers;
    for (const QRegularExpressionMatch& match : numeral.globalMatch(text))
        numbers.push_back(match.captured().remove(u',').toDouble());
    return numbers;
}

/// All that gives a scene's answer away as it opens.
class Leaks {
public:
    Leaks(const Scene& scene, const Language& language)
        : scene_(scene), sees_(openingOf(scene), language) {
        if (sees_.timeline().maximum() > sees_.frame().beat() && !sees_.frame().stepsWorking())
            found << "the timeline runs ahead";
        if (scene.teaching.quiz)
            checkQuiz(AnswerKey(scene, {}));
        else if (scene.teaching.note.value("en").contains("Why"))
            forbidReasons();
        else
            forbidNewFigures(scene.teaching.reveal);
    }

    QStringList found;

private:
    void forbid(const QString& pattern) {
        if (const QString texts = sees_.find(pattern); !texts.isEmpty())
            found << texts;
    }

    /// A bare number belongs to an axis or a node, and those of the rule to its formula.
    void forbidFigure(double figure, double within = 0) {
        QStringList texts{sees_.sentence()};
        for (Panel* panel : sees_.panels())
            if (panel->id() != PanelId::Rule)
                texts << sees_.textsOf(*panel);
        for (QString text : texts.filter(QRegularExpression("[a-z]{3}"))) {
            text.remove(QRegularExpression(R"(\(1 bit.*\)|^\d lies?$|^\d+:)"));
            for (const double number : numbersIn(text))
                if (std::abs(number - figure) <= within + 1e-9)
                    found << text;
        }
    }

    /// The answer to "why" argues from the figures on show, so it is the sentence that must wait.
    /// That of a program's run gives no reasons.
    void forbidReasons() {
        if (sees_.frame().shows(Figure::Sentence) && !sees_.frame().showsAttachment())
            found << "the sentence gives reasons";
    }

    void forbidBestGuess() {
        forbid("★");
        if (sees_.guessesAhead() > 0)
            found << "the tree shows guesses to come";
    }

    void forbidDepth(double worst) {
        if (sees_.guessesAhead() > 0 &&
            static_cast<double>(sees_.frame().tree->rows.size()) >= worst)
            found << "the tree shows its whole depth";
    }

    void checkQuiz(const AnswerKey& key) {
        const Quiz& quiz = key.quiz();
        if (quiz.kind == Quiz::Kind::Guess && sees_.frame().line().openGuess())
            found << "the guess is on show";
        if ((quiz.quantity == Quantity::FinalScore || quiz.quantity == Quantity::Secret) &&
            sees_.frame().awaiting() == Awaiting::Nothing)
            found << "the game is over";
        if (quiz.kind == Quiz::Kind::Guess || quiz.kind == Quiz::Kind::Game)
            return forbidBestGuess();
        if (!quiz.quantity)
            return forbidNewFigures(std::ranges::find_if(quiz.choices, &QuizChoice::right)->text);
        if (std::ranges::any_of(quiz.choices,
                                [](auto& choice) { return choice.subject.guess.has_value(); }))
            return forbidBestGuess();
        const bool ofThisSetup = quiz.subject.options.isEmpty();
        switch (*quiz.quantity) {
        case Quantity::Worst:
            // A working states the figures of the parts, and that of the whole comes last.
            if (sees_.frame().stepsWorking() && sees_.frame().place() < sees_.frame().lastPlace())
                break;
            if (!isGiven(key.value()))
                forbidFigure(key.value());
            if (ofThisSetup && quiz.subject.strategy.empty()) {
                forbid(exactScores);
                forbid(amountsOfBits);
                forbidDepth(key.value());
            }
            break;
        case Quantity::Left:
            forbidFigure(key.value());
            if (sees_.panelNames().contains("tree") &&
                std::ranges::any_of(sees_.frame().tree->nodes, [&](const TreeNode& node) {
                    return node.isFolded() && node.label == key.rightAnswer();
                }))
                found << "a triangle of the tree counts them";
            break;
        case Quantity::Mean:
        case Quantity::Bits:
        case Quantity::Information:
            forbidFigure(key.value(), 0.05);
            break;
        case Quantity::FinalScore:
            forbid(R"(found (in|with)|named after|comes to|wins, with|after \d+ look)");
            break;
        case Quantity::Secret:
            forbid("^It is |is named|secret was|is the codeword of|is at index");
            break;
        case Quantity::Lie:
            forbid(R"(came at question|was (the|a) lie|: a lie|: wrong|bit \w+ is wrong)");
        }
    }

    /// Whether the question or its setting states it.
    bool isGiven(double figure) const {
        QStringList setting = scene_.play.game->words.labels(scene_).setup
                              << scene_.teaching.note.value("en");
        for (const Move& move : sees_.frame().scene->play.moves)
            setting << QString::number(move.guess);
        if (scene_.view.page == Page::Attachment)
            setting << QString::number(runOf(scene_).tried.length)
                    << QString::number(runOf(scene_).tried.target);
        return std::ranges::count(numbersIn(setting.join(u' ')), figure) > 0;
    }

    /// For an answer in words, which the core does not work out.
    void forbidNewFigures(const LocalText& answer) {
        for (const double figure : numbersIn(answer.value("en")))
            if (!isGiven(figure))
                forbidFigure(figure);
    }

    const Scene& scene_;
    Onlooker sees_;
};

} // namespace guesswork
