#include "games/twenty/merges_panel.h"

#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "games/twenty/merge_forest.h"
#include "games/twenty/twenty_notation.h"
#include "panels/panel.h"
#include "widgets/crowd.h"

#include <cmath>

namespace guesswork {
namespace {

/// Null while it is unknown, or would give away what the class is to find.
const HuffmanCode* shownCode(const Frame& frame) {
    const TwentyDetails* codes = codesOf(frame);
    const bool withheld =
        frame.conceals() || (frame.hidesNextGuess() && !frame.scene->view.workingShown);
    return codes && !codes->huffman.merges.empty() && !withheld ? &codes->huffman : nullptr;
}

QString mergeSentence(const Frame& frame, const HuffmanCode& code, Count shown) {
    if (shown == 0)
        return Text::tr(
            "Each item starts as a tree of its own. Merge the two lightest, again and again.");
    if (shown == std::ssize(code.merges) && (!frame.shows(Figure::Exact) || frame.isPlain()))
        return Text::tr("One tree is left. Each merge costs its items one question.");
    if (shown == std::ssize(code.merges))
        return Text::
            tr("One tree is left. Each merge costs its items one question, so the merges' chances add up to the mean, %1.")
                .arg(emphasised(meanText(code.mean)));
    const HuffmanMerge& merge = code.merges[shown - 1];
    const auto name = [&](ItemSet items) {
        const QString names = setText(*frame.scene, items, 14);
        return emphasised(std::has_single_bit(items) ? names : u'{' + names + u'}');
    };
    const auto chance = [&](ItemSet items) {
        return percentText(chanceOfItems(*frame.line().start, items));
    };
    return Text::tr("The two lightest are %1 (%2) and %3 (%4). They merge into one tree of %5.")
        .arg(name(merge.first), chance(merge.first), name(merge.second), chance(merge.second),
             percentText(merge.chance));
}

/// A ruler from H to H + 1, with Huffman's mean above it, and Fano's below where that differs.
void paintMeans(const Canvas& canvas, const QRectF& strip, const HuffmanCode& code) {
    const Colors& colors = canvas.colors;
    const double em = canvas.em;
    const double y = strip.center().y();
    const Type end{TextSize::label, colors.ink};
    const double left =
        canvas
            .label({strip.left(), y}, Text::tr("entropy H = %1").arg(decimalText(code.entropy, 3)),
                   end, Qt::AlignLeft)
            .right() +
        Spacing::wide * em;
    const double right =
        canvas
            .label({strip.right(), y}, "H + 1 = " + decimalText(code.entropy + 1, 3), end,
                   Qt::AlignRight)
            .left() -
        Spacing::wide * em;
    canvas.line({left, y}, {right, y}, colors.grey, em / 8);
    for (const double x : {left, right})
        canvas.line({x, y - em / 3}, {x, y + em / 3}, colors.grey, em / 8);
    const auto mark = [&](const QString& words, double mean, double side, const QColor& color) {
        const double x = std::lerp(left, right, std::min(mean - code.entropy, 1.0));
        canvas.polygon({{{x, y}, {x - em / 3, y + side * em / 2}, {x + em / 3, y + side * em / 2}}},
                       color);
        Crowd({QPointF(left - em / 3, strip.top()), strip.bottomRight()})
            .label(canvas, {x, y + side * 1.05 * em}, words.arg(decimalText(mean, 3)),
                   {TextSize::label, color, QFont::Bold});
    };
    mark(Text::tr("Huffman's mean %1"), code.mean, -1, colors.blue);
    if (decimalText(code.fanoMean, 3) != decimalText(code.mean, 3))
        mark(Text::tr("Fano's mean %1"), code.fanoMean, 1, colors.muted);
}

class MergesPanel : public Panel {
public:
    MergesPanel(Classroom& room, const Look& look) : Panel(mergesPanel().id, room, look) {
        setObjectName("merges");
    }

private:
    bool isReady() const override { return frame().ratings != nullptr; }

    void refresh() override {
        const HuffmanCode* code = shownCode(frame());
        setHeading(Text::tr("Huffman's tree"),
                   code && shown(*code) > 0
                       ? Text::tr("merge %1 of %2").arg(shown(*code)).arg(code->merges.size())
                       : QString());
    }

    Count shown(const HuffmanCode& code) const {
        return frame().stepsWorking() ? frame().workingShown() : std::ssize(code.merges);
    }

    void paintBody(const Canvas& canvas, const QRectF& body) override {
        const HuffmanCode* code = shownCode(frame());
        if (!code) {
            canvas.paragraph(body, Text::tr("The tree appears here when Huffman's strategy asks."),
                             {TextSize::body, canvas.colors.muted});
            return;
        }
        QRectF strip = body;
        strip.setTop(body.bottom() - 3.3 * canvas.em);
        paintForest(canvas, {body.topLeft(), strip.topRight()}, frame(), *code, shown(*code));
        if (shown(*code) < std::ssize(code->merges))
            paintLightest(canvas, strip, frame(), *code, shown(*code));
        else if (frame().shows(Figure::Exact) && frame().shows(Figure::Bits))
            paintMeans(canvas, strip, *code);
    }
};

} // namespace

const OwnPanel& mergesPanel() {
    static const OwnPanel panel{
        .id = {"merges"},
        .button = QT_TRANSLATE_NOOP("Phrase", "Merges"),
        .make = [](Classroom& room, const Look& look) -> Panel* {
            return new MergesPanel(room, look);
        },
        .isOffered = [](const Scene& scene) { return scene.play.strategy == "huffman"; },
        .working = [](const Frame& frame) -> Working {
            const HuffmanCode* code = shownCode(frame);
            if (!code)
                return {};
            return {std::ssize(code->merges),
                    [&frame, code](Count shown) { return mergeSentence(frame, *code, shown); }};
        },
        .key =
            [](const Frame&) {
                return Text::tr(
                    "Read an item's codeword from the top: 1 for each step left, 0 for each step right.");
            }};
    return panel;
}

} // namespace guesswork
