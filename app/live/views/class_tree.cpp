#include "live/views/class_tree.h"

#include "game/scores.h"
#include "live/activities/own_games.h"
#include "widgets/crowd.h"

#include <cmath>

namespace guesswork::live {
namespace {

constexpr double treeMargins = 1.2; ///< in em

/// In rows. The edges near the top run far sideways, and get the height to be told apart.
double depthOf(std::size_t row) {
    return static_cast<double>(row) + 0.7 * static_cast<double>(std::min<std::size_t>(row, 3));
}

class ClassTree {
public:
    ClassTree(const OwnGames& games, std::size_t mostRows)
        : scene_(games.scene()), mostRows_(mostRows) {
        // With more, the yardstick's own nodes would take the room from the class's.
        constexpr std::size_t alwaysShown = 7;
        for (const auto& [student, own] : games.games())
            add(std::span(own.turns).subspan(games.opening().turns.size()), 1, true);
        if (const Yardsticks* yardsticks = games.yardsticks())
            for (std::size_t index = 0; index < yardsticks->tree.size(); ++index)
                if (Node* node = add(yardsticks->tree[index], 0, index < alwaysShown))
                    node->isYardsticks = true;
        layOut(0);
    }

    void paint(const Canvas& canvas, const QRectF& body) const {
        const Colors& colors = canvas.colors;
        const double em = canvas.em;
        const double pitch = std::min(3 * em, (body.height() - treeMargins * em) /
                                                  depthOf(std::max<std::size_t>(rows_, 1)));
        const auto centreOf = [&](const Node& node) {
            return QPointF(body.left() + body.width() * node.x / leaves_,
                           body.top() + 0.35 * em + pitch * depthOf(node.row));
        };
        std::vector<const Node*> busiest;
        for (const Node& node : std::span(nodes_).subspan(1))
            busiest.push_back(&node);
        std::ranges::stable_sort(busiest, std::greater{}, [](const Node* node) {
            return std::pair(node->students, node->isYardsticks);
        });
        const auto everyone = static_cast<double>(std::max<Count>(nodes_.front().students, 8));
        for (const Node& node : std::span(nodes_).subspan(1)) {
            const auto students = static_cast<double>(node.students);
            canvas.line(centreOf(nodes_[node.parent]), centreOf(node),
                        students == 0 ? colors.grey : colors.orange,
                        std::max(1.0, 1.1 * em * std::pow(students / everyone, 0.75)));
        }
        // The busiest nodes are named, as far as there is room. In a class of any size, the guesses
        // that one student alone has made would drown them.
        constexpr Count fewStudents = 8;
        Crowd crowd(body);
        std::vector<std::pair<const Node*, QRectF>> named;
        const Type type{TextSize::tick, colors.ink, QFont::DemiBold};
        for (const Node* node : busiest) {
            QRectF chip(0, 0, std::max(1.3 * em, canvas.width(labelOf(*node), type) + 0.5 * em),
                        1.3 * em);
            chip.moveCenter(centreOf(*node));
            const bool matters = node->students > 1 || node->isYardsticks || node->row == 1 ||
                                 nodes_.front().students <= fewStudents;
            if (matters && crowd.claim(keptWithin(chip, body)))
                named.emplace_back(node, keptWithin(chip, body));
            else
                canvas.box({chip.center() - QPointF(em, em) / 5, QSizeF(em, em) * 0.4},
                           node->isYardsticks ? colors.blue : colors.orange, em / 5);
        }
        for (const auto& [node, chip] : named) {
            canvas.box(chip, node->isYardsticks ? colors.blue : colors.card, chip.height() / 2,
                       node->isYardsticks ? colors.blue : colors.orange);
            canvas.label(
                chip.center(), labelOf(*node),
                {type.size, node->isYardsticks ? colors.onStrong : colors.ink, type.weight});
        }
    }

private:
    /// The side and the answer that lead to a guess, and that guess.
    using Way = std::tuple<int, Answer, Value>;
    struct Node {
        std::size_t parent = 0;
        std::size_t row = 0;
        Value guess = 0;
        Count students = 0;
        bool isYardsticks = false;
        std::map<Way, std::size_t> children = {};
        double x = 0; ///< in leaves
    };

    QString labelOf(const Node& node) const { return guessLabel(scene_, node.guess); }

    /// Returns the node of the last guess; null if the tree lacks it.
    Node* add(std::span<const Turn> turns, Count students, bool grows) {
        std::size_t at = 0;
        nodes_[at].students += students;
        for (std::size_t turn = 0; turn < turns.size(); ++turn) {
            const Answer before = turn == 0 ? Answer::Correct : turns[turn - 1].answer;
            const Way way{turn == 0 ? 0 : scene_.play.game->answers.side(before), before,
                          turns[turn].guess};
            if (!nodes_[at].children.contains(way)) {
                if (!grows || turn >= mostRows_)
                    return nullptr;
                nodes_[at].children[way] = nodes_.size();
                nodes_.push_back({at, turn + 1, turns[turn].guess});
                rows_ = std::max(rows_, turn + 1);
            }
            at = nodes_[at].children[way];
            nodes_[at].students += students;
        }
        return &nodes_[at];
    }

    void layOut(std::size_t index) {
        const double left = leaves_;
        for (const auto& [way, child] : nodes_[index].children)
            layOut(child);
        leaves_ = std::max(leaves_, left + 1);
        nodes_[index].x = (left + leaves_) / 2;
    }

    const Scene& scene_;
    std::size_t mostRows_;
    std::vector<Node> nodes_{1}; ///< the first stands above all first guesses
    std::size_t rows_ = 0;
    double leaves_ = 0;
};

} // namespace

void paintClassTree(const Canvas& canvas, const QRectF& body, const OwnGames& games) {
    const double rows = (body.height() / canvas.em - treeMargins) / 1.5 - (depthOf(3) - 3);
    ClassTree(games, static_cast<std::size_t>(std::max(1.0, rows))).paint(canvas, body);
}

} // namespace guesswork::live
