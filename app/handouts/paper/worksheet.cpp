#include "handouts/paper/worksheet.h"

#include "base/format.h"
#include "game/exercise.h"
#include "game/scores.h"
#include "handouts/paper/sheet_head.h"
#include "panels/tree_painter.h"
#include "shared/referee.h"

#include <algorithm>

namespace guesswork {
namespace {

using Cells = std::vector<Paper::Cell>;

constexpr double gutter = 2 * Paper::em;
constexpr double tableWidth = (Paper::width - gutter) / 2;

QString titleOf(const Scene& scene) {
    return Worksheet::tr("%1: %2").arg(scene.play.game->words.labels(scene).title,
                                       strategyTitle(scene, scene.play.strategy));
}

/// Writes one variant, with blanks or with its answers.
class SheetWriter {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    SheetWriter(Paper& paper, const SheetTasks& tasks, bool isKey)
        : paper_(paper), tasks_(tasks), scene_(*tasks.frame.scene),
          exercise_(*scene_.play.game->exercise), isKey_(isKey) {}

    /// A table to fill in has `rows` rows, however long its game is.
    void write(const QString& variant, std::size_t rows) {
        startSheet(paper_, titleOf(scene_), variant, isKey_);
        paper_.space(Spacing::tight);
        const bool weighs =
            tasks_.method.usesOdds || tasks_.analysis.mean || hasOdds(scene_.play.setup);
        paper_.text(
            joined(exercise_.rules(scene_), weighs ? exercise_.weighing(scene_) : QString()));
        writeGivens();
        if (!isKey_) {
            paper_.heading(tr("The strategy"));
            paper_.text(tasks_.method.rule);
            if (!tasks_.method.example.isEmpty())
                paper_.text(tr("Example: %1").arg(tasks_.method.example));
        }
        for (std::size_t first = 0; first < tasks_.games.size(); first += 2)
            writeGames(first, rows);
        if (tasks_.frame.tree)
            writeTree();
    }

private:
    QString filled(const QString& answer) const { return isKey_ ? answer : blankLine(); }
    static QString numbered(std::size_t index, const QString& task) {
        return QString::number(index + 1) + QStringLiteral(". ") + task;
    }

    /// A table that is too wide goes on in further bands.
    void writeGivens() {
        const QList<QStringList> rows = exercise_.givens(scene_);
        if (rows.isEmpty())
            return;
        double head = 0;
        double column = 2 * Paper::em;
        for (const QStringList& row : rows)
            for (qsizetype index = 0; index < row.size(); ++index) {
                double& width = index == 0 ? head : column;
                const double wanted = paper_.canvas().width(row[index], {1, {}, QFont::DemiBold});
                width = std::max(width, std::min(wanted + 8, Paper::width / 4));
            }
        const qsizetype count = rows.front().size() - 1;
        const auto most = static_cast<qsizetype>((Paper::width - head) / column);
        const qsizetype bands = (count + most - 1) / most;
        const qsizetype perBand = (count + bands - 1) / bands;
        for (qsizetype first = 1; first <= count; first += perBand) {
            paper_.space(Spacing::beside);
            paper_.need(2.0 * Paper::em * static_cast<double>(rows.size()));
            for (const QStringList& row : rows) {
                Cells cells{{row.front(), head, true, QFont::DemiBold}};
                for (const QString& text : row.mid(first, perBand))
                    cells.push_back({text, column});
                paper_.row(cells);
            }
        }
    }

    QString taskOf(const PaperGame& game) const {
        if (!game.givesSecret)
            return tr("The strategy got these answers. Fill in the rest.");
        return joined(tr("Play the strategy. The secret: %1.").arg(secretText(scene_, game.secret)),
                      game.lieAt > 0 ? tr("Answer %1 is the only lie.").arg(game.lieAt)
                                     : QString());
    }

    QString resultOf(const PaperGame& game) const {
        // Where the questions are fixed, the rules tell their number.
        if (game.givesSecret && exercise_.headings(scene_).guess.isEmpty())
            return {};
        if (game.givesSecret)
            return tr("Score: %1").arg(filled(scoreText(scene_, game.score)));
        const QString secret = tr("The secret: %1").arg(filled(secretText(scene_, game.secret)));
        return game.lieAt == 0
                   ? secret
                   : secret + u'\n' +
                         tr("Which answer is the lie? %1").arg(filled(countText(game.lieAt)));
    }

    Cells cellsOf(const QString& number, const PaperTurn& turn, QFont::Weight weight) const {
        const PaperTurn headings = exercise_.headings(scene_);
        constexpr double numberWidth = 26;
        constexpr double answerWidth = 72;
        const double rest = tableWidth - numberWidth - answerWidth;
        Cells cells{{number, numberWidth}};
        if (!headings.left.isEmpty())
            cells.push_back({turn.left, 0.55 * rest, true, weight});
        if (!headings.guess.isEmpty())
            cells.push_back(
                {turn.guess, headings.left.isEmpty() ? rest : 0.45 * rest, true, weight});
        cells.push_back({turn.answer, answerWidth, true, weight});
        return cells;
    }

    Cells rowOf(const PaperGame& game, std::size_t row, std::size_t rows) const {
        if (row >= (game.givesSecret && !isKey_ ? rows : game.turns.size()))
            return {};
        PaperTurn turn;
        if (isKey_)
            turn = game.turns[row];
        else if (!game.givesSecret)
            turn.answer = game.turns[row].answer;
        return cellsOf(QString::number(row + 1), turn, QFont::Normal);
    }

    /// Two of them, side by side.
    void writeGames(std::size_t first, std::size_t rows) {
        const PaperGame& left = tasks_.games[first];
        const PaperGame& right = tasks_.games[first + 1];
        const auto beside = [this](Cells cells, const Cells& more, double height) {
            double rest = tableWidth + gutter;
            for (const Paper::Cell& cell : cells)
                rest -= cell.width;
            cells.push_back({{}, rest, false});
            cells.insert(cells.end(), more.begin(), more.end());
            paper_.row(cells, height);
        };
        const auto words = [](const QString& text, QFont::Weight weight) {
            return Cells{{text, tableWidth, false, weight, Qt::AlignLeft | Qt::AlignBottom}};
        };
        const double rowHeight = isKey_ ? 20 : 24;
        if (isKey_)
            rows = std::max(left.turns.size(), right.turns.size());
        paper_.space(Spacing::gap);
        paper_.need(rowHeight * static_cast<double>(rows + 4));
        beside(words(numbered(first, taskOf(left)), QFont::DemiBold),
               words(numbered(first + 1, taskOf(right)), QFont::DemiBold), 0);
        const Cells headings = cellsOf({}, exercise_.headings(scene_), QFont::DemiBold);
        beside(headings, headings, 0);
        for (std::size_t row = 0; row < rows; ++row)
            beside(rowOf(left, row, rows), rowOf(right, row, rows), rowHeight);
        const QFont::Weight weight = isKey_ ? QFont::Bold : QFont::Normal;
        beside(words(resultOf(left), weight), words(resultOf(right), weight), 1.3 * rowHeight);
    }

    // The sheet has only room for it, since even the tree's outline would tell the worst score.
    void writeTree() {
        const std::size_t number = tasks_.games.size();
        const bool asksFigures = tasks_.analysis.worst && tasks_.analysis.mean;
        const double below = asksFigures ? 5 * Paper::em : 0;
        paper_.space(Spacing::gap);
        paper_.need((tasks_.levels ? 160 : 240) + below);
        const QString task =
            tasks_.levels ? tr("Draw the top %1 levels of the strategy's tree.").arg(*tasks_.levels)
                          : tr("Draw the strategy's whole tree.");
        paper_.text(numbered(number, joined(task, exercise_.treeRules(scene_))), TextSize::summary,
                    QFont::DemiBold);
        paper_.space(Spacing::tight);
        const QRectF room = paper_.take(std::min(paper_.roomLeft() - below, 520.0));
        const Canvas canvas = paper_.canvas();
        canvas.box(room, canvas.colors.card, Spacing::corner * Paper::em, canvas.colors.grey, 0.7);
        if (isKey_) {
            const TreePicture& tree = *tasks_.frame.tree;
            const QRectF inner = room.adjusted(6, 6, -6, -6);
            paintTree(canvas, inner, fitAll(tree, inner, 0.8 * Paper::em),
                      {.frame = tasks_.frame, .picture = tree, .plain = true});
        }
        if (!asksFigures)
            return;
        paper_.space(Spacing::beside);
        paper_.text(
            numbered(
                number + 1,
                hasOdds(scene_.play.setup)
                    ? tr("Find the highest score among the secrets that weigh more than 0, and the weighted average score.")
                    : tr("Find the highest score among all secrets, and the average score.")),
            TextSize::summary, QFont::DemiBold);
        paper_.text(tr("Highest: %1        Average: %2")
                        .arg(filled(scoreText(scene_, *tasks_.analysis.worst)),
                             filled(meanText(scene_, *tasks_.analysis.mean))),
                    TextSize::summary, isKey_ ? QFont::Bold : QFont::Normal);
    }

    Paper& paper_;
    const SheetTasks& tasks_;
    const Scene& scene_;
    const Exercise& exercise_;
    bool isKey_;
};

} // namespace

Worksheet::Worksheet(const Scene& scene, Count variants, const Language& language)
    : scene_(scene), sheets_(titleOf(scene), language.code()),
      key_(titleOf(scene), language.code()) {
    work_.add([scene, variants](const Task& task) { return sheetTasks(scene, variants, task); },
              [this](std::vector<SheetTasks> tasks) {
                  tasks_ = std::move(tasks);
                  for (std::size_t index = 0; index < tasks_.size(); ++index)
                      work_.then([this, index] { write(index); });
              });
}

QString Worksheet::explain(const Fault& fault) const {
    return describe(fault, scene_);
}

void Worksheet::write(std::size_t index) {
    // Spare rows keep a table from telling its game's score.
    std::size_t rows = 0;
    for (const SheetTasks& tasks : tasks_)
        for (const PaperGame& game : tasks.games)
            rows = std::max(rows, game.turns.size() + 2);
    const QString variant = tasks_.size() > 1 ? tr("Variant %1").arg(index + 1) : QString();
    SheetWriter(sheets_, tasks_[index], false).write(variant, rows);
    SheetWriter(key_, tasks_[index], true).write(variant, rows);
    progress_ = static_cast<double>(index + 1) / static_cast<double>(tasks_.size());
}

} // namespace guesswork
