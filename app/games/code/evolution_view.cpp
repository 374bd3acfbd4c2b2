#include "games/code/evolution_view.h"

#include "base/format.h"
#include "base/text.h"
#include "games/code/pegs.h"
#include "widgets/charts/chart_view.h"
#include "widgets/ticks.h"

#include <algorithm>

namespace guesswork {
namespace {

enum class BirthStep { Nothing, Drawn, Parents, Crossover, Mutation, Child };

struct Moment {
    BirthStep step = BirthStep::Nothing;
    Count generation = 0; ///< from 1
    const Birth* birth = nullptr;
    std::size_t mutations = 0; ///< made so far

    Count generationsDone() const {
        return generation - (birth && step != BirthStep::Child ? 1 : 0);
    }
};

/// By the number of steps shown.
std::vector<Moment> momentsOf(const Evolution& evolution) {
    std::vector<Moment> moments(1);
    for (const Generation& generation : evolution.generations) {
        const Count number = moments.back().generation + 1;
        if (!generation.birth) {
            moments.push_back({BirthStep::Drawn, number});
            continue;
        }
        const Birth* birth = &*generation.birth;
        moments.push_back({BirthStep::Parents, number, birth});
        moments.push_back({BirthStep::Crossover, number, birth});
        for (std::size_t made = 1; made <= birth->mutations.size(); ++made)
            moments.push_back({BirthStep::Mutation, number, birth, made});
        moments.push_back({BirthStep::Child, number, birth, birth->mutations.size()});
    }
    return moments;
}

bool isFathers(const Birth& birth, int peg) {
    return peg >= birth.cutFrom && peg < birth.cutTo;
}

QString crossoverText(const Scene& scene, const Birth& birth) {
    const QString crossed = emphasised(guessText(scene, birth.crossed));
    if (birth.cutFrom == birth.cutTo)
        return Text::tr("Crossover: both cuts fall together, so %1 copies the mother.")
            .arg(crossed);
    const int given = birth.cutTo - birth.cutFrom;
    QString cut =
        Text::tr("Crossover: the father gives peg(s) %1 and the mother any others, which makes %2.",
                 "", given)
            .arg(rangeText({birth.cutFrom + 1, birth.cutTo}), crossed);
    for (int peg = 0; peg < scene.play.setup.pegs; ++peg)
        if (!isFathers(birth, peg) && colorAt(scene.play.setup, birth.crossed, peg) !=
                                          colorAt(scene.play.setup, birth.mother.code, peg))
            return joined(cut, Text::tr("A symbol that would come twice is exchanged."));
    return cut;
}

QString birthText(const Scene& scene, const Moment& now) {
    const Birth& birth = *now.birth;
    const auto code = [&](Value value) { return emphasised(guessText(scene, value)); };
    if (now.step == BirthStep::Parents)
        return Text::
            tr("Generation %1: the parents %2 and %3 are picked; codes with fewer errors have better chances.")
                .arg(countText(now.generation), code(birth.mother.code), code(birth.father.code));
    if (now.step == BirthStep::Crossover)
        return crossoverText(scene, birth);
    if (now.step == BirthStep::Child)
        return Text::tr("The child %1 has %2 error(s); no child of this generation has fewer.", "",
                        birth.child.misfit)
            .arg(code(birth.child.code), countText(birth.child.misfit));
    const Mutation& mutation = birth.mutations[now.mutations - 1];
    if (mutation.kind == Mutation::Kind::Recolor)
        return Text::tr("Mutation: peg %1 gets another symbol, which makes %2.")
            .arg(countText(mutation.peg + 1), code(mutation.code));
    const auto [one, other] = std::minmax(mutation.peg, mutation.otherPeg);
    return Text::tr("Mutation: pegs %1 and %2 change places, which makes %3.")
        .arg(countText(one + 1), countText(other + 1), code(mutation.code));
}

QString momentText(const Scene& scene, const Evolution& evolution, const Moment& now) {
    if (now.birth)
        return birthText(scene, now);
    if (now.step == BirthStep::Nothing)
        return Text::tr(
            "A code's errors are the pegs by which its scores would miss the answers so far.");
    const int fewest = evolution.generations.front().best;
    return Text::tr("Generation 1 is %1 codes drawn at random. The fittest has %2 error(s).", "",
                    fewest)
        .arg(countText(evolution.population), emphasised(countText(fewest)));
}

} // namespace

Working workingOf(const Scene& scene, const Evolution& evolution) {
    std::vector<Moment> moments = momentsOf(evolution);
    const Count steps = std::ssize(moments) - 1;
    return {steps, [&, steps, moments = std::move(moments)](Count shown) {
                QString step = momentText(scene, evolution, moments[shown]);
                if (shown < steps)
                    return step;
                return joined(step, (evolution.finishedBySearch
                                         ? Text::tr("Breeding has stalled, so a search finds %1.")
                                         : Text::tr("%1 fits every answer."))
                                        .arg(emphasised(guessText(scene, evolution.guess))));
            }};
}

Plot errorPlot(const Evolution& evolution, Count shown, const Colors& colors, QSizeF sizeInEm) {
    const Count generations = std::ssize(evolution.generations);
    const Count done = momentsOf(evolution)[shown].generationsDone();
    const double half = generations > 60 ? 0.5 : 0.42;
    Plot::Bars fewest{colors.blue};
    Plot::Bars mean{colors.paleBlue};
    for (const Generation& generation : std::span(evolution.generations).first(done)) {
        const auto number = static_cast<double>(mean.bars.size() + 1);
        fewest.bars.push_back({number - half, number + half, 1.0 * generation.best});
        mean.bars.push_back({number - half, number + half, generation.mean});
    }
    Plot plot{.left = 0.4, .right = static_cast<double>(std::max<Count>(generations, 5)) + 0.6};
    for (const Value tick : roundTicks({1, generations}, 10))
        plot.xTicks.push_back({static_cast<double>(tick), countText(tick)});
    plot.xTitle = sizeInEm.width() > 20 ? Text::tr("generation") : Text::tr("gen.");
    plot.keys = {{mean.color, Text::tr("average")}, {fewest.color, Text::tr("fewest")}};
    plot.yTitle = Text::tr("errors");
    if (!evolution.finishedBySearch && done == generations)
        plot.tags = {{{static_cast<double>(done), mean.bars.back().top},
                      Text::tr("one fits"),
                      colors.orange}};
    plot.bars = {mean, fewest};
    const double most =
        std::ranges::max_element(evolution.generations, {}, &Generation::mean)->mean;
    ChartView::scaleUpTo(plot, std::max(1.0, most) * 1.15, sizeInEm.height() - 3, decimalText);
    return plot;
}

void paintBirth(const Canvas& canvas, const QRectF& room, const Setup& setup,
                const Evolution& evolution, Count shown) {
    const Colors& colors = canvas.colors;
    const Moment now = momentsOf(evolution)[shown];
    if (!now.birth) {
        canvas.paragraph(room,
                         Text::tr("The first generation is drawn at random, and has no parents."),
                         {TextSize::label, colors.muted});
        return;
    }
    const Birth& birth = *now.birth;
    const double down = std::min(room.height() / 5, 3.4 * canvas.em);
    const double size =
        std::min({TextSize::body, 0.7 * down / canvas.em, room.width() / (19 * canvas.em)});
    const double gutter =
        canvas.width(Text::tr("crossover"), {size, {}, QFont::Bold}) + Spacing::beside * canvas.em;
    const double pitch =
        std::min(0.86 * down, (room.width() - gutter - 4.3 * size * canvas.em) / setup.pegs);
    QPointF left(room.left() + gutter, room.top() - down / 2);
    // A bar under a peg says where it comes from.
    const auto row = [&](BirthStep step, const QString& name, std::optional<Value> code,
                         std::optional<int> errors, const std::function<QColor(int)>& source) {
        left.ry() += down;
        const bool isNow = step == now.step;
        canvas.label(
            {room.left(), left.y()}, name,
            {size, isNow ? colors.orange : colors.muted, isNow ? QFont::Bold : QFont::Normal},
            Qt::AlignLeft);
        if (step > now.step)
            return;
        if (!code) {
            canvas.label(left, Text::tr("none"), {size, colors.muted}, Qt::AlignLeft);
            return;
        }
        for (int peg = 0; peg < setup.pegs; ++peg)
            if (const QColor color = source(peg); color.isValid())
                canvas.box({left + QPointF(peg, 0.47) * pitch, QSizeF(pitch, 0.14 * pitch)}, color);
        const double right = paintCode(canvas, left, pitch, setup, *code);
        if (errors)
            canvas.label({right + Spacing::tight * canvas.em, left.y()},
                         Text::tr("%n error(s)", "", *errors), {size, colors.ink}, Qt::AlignLeft);
    };
    const auto parent = [&](int peg) {
        return isFathers(birth, peg) ? colors.rivals[1] : colors.blue;
    };
    row(BirthStep::Parents, Text::tr("mother"), birth.mother.code, birth.mother.misfit,
        [&](int peg) {
            return now.step > BirthStep::Parents && !isFathers(birth, peg) ? parent(peg) : QColor();
        });
    row(BirthStep::Parents, Text::tr("father"), birth.father.code, birth.father.misfit,
        [&](int peg) {
            return now.step > BirthStep::Parents && isFathers(birth, peg) ? parent(peg) : QColor();
        });
    row(BirthStep::Crossover, Text::tr("crossover"), birth.crossed, {}, parent);
    const Value mutated =
        now.mutations > 0 ? birth.mutations[now.mutations - 1].code : birth.crossed;
    row(BirthStep::Mutation, Text::tr("mutation"),
        now.mutations > 0 ? std::optional(mutated) : std::nullopt, {}, [&](int peg) {
            return colorAt(setup, mutated, peg) != colorAt(setup, birth.crossed, peg)
                       ? colors.orange
                       : QColor();
        });
    row(BirthStep::Child, Text::tr("child"), birth.child.code, birth.child.misfit,
        [](int) { return QColor(); });
}

} // namespace guesswork
