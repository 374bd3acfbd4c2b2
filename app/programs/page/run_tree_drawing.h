#pragma once

#include "programs/runs/run_tree.h"
#include "widgets/canvas.h"

namespace guesswork {

/// A program's tree, laid out with as much of it unfolded as its room allows.
class RunTreeDrawing {
public:
    RunTreeDrawing() = default;
    RunTreeDrawing(const Canvas& canvas, const QRectF& room, std::span<const CaseResult> cases,
                   Value shown);

    /// Lights the shown case's path as far as it has come.
    void paint(const Canvas& unscaled, std::size_t looks, bool ended) const;
    /// A target that comes to the node or leaf there.
    std::optional<Value> targetAt(QPointF point) const;
    /// The texts of the leaves, from the left.
    QStringList leaves() const;

private:
    struct Shape {
        RunNode node; ///< without its children
        std::size_t depth = 0;
        std::optional<std::size_t> parent;
        QStringList lines;
        QRectF rect;
    };

    /// What a leaf says of its targets, from the widest form to the narrowest.
    enum class Targets { Beside, Under, LeftOut };

    /// Returns the width that it takes.
    double arrange(const Canvas& canvas, const RunNode& top, Targets targets);
    void add(const Canvas& canvas, const RunNode& node, std::optional<std::size_t> parent,
             Targets targets, double& right);

    std::vector<Shape> shapes_;
    double scale_ = 1;
};

} // namespace guesswork
