#include "panels/entropy_panel.h"

#include "base/format.h"
#include "game/scores.h"
#include "panels/entropy_plots.h"
#include "widgets/charts/chart_view.h"
#include "widgets/controls.h"

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

enum Shown { Gained, Left, Own };
constexpr double captionHeight = 1.3;

/// "1.07 bits", or "0.53 bits + 0.47 noise".
QString informationText(const Split& split) {
    return noiseOf(split) > 0 ? EntropyPanel::tr("%1 bits + %2 noise")
                                    .arg(bitsText(split.information), bitsText(noiseOf(split)))
                              : EntropyPanel::tr("%1 bits").arg(bitsText(split.information));
}

} // namespace

EntropyPanel::EntropyPanel(Classroom& room, const Look& look)
    : Panel(PanelId::Entropy, room, look), chart_(new ChartView(look, this)),
      split_(new ChartView(look, this)),
      measure_(new Choice(
          "measure", tr("What the chart shows"),
          [this](const QVariant& measure) {
              room_.store.edit([&](Scene& scene) {
                  scene.view.showBitsLeft = measure == Left;
                  scene.view.bitsForMeasure = measure != Own && frame().ui().maths.measure(frame());
              });
          },
          Scale::Small)) {
    setObjectName("entropy");
    offerTool(measure_);
    addChart(chart_, [this] { return showsChart() || showsChoices(); });
    addChart(split_, [this] { return showsSplit(); });
    connect(chart_, &ChartView::pointed, this, [this](std::optional<double> place) {
        room_.store.setHover(place && hasOptions()
                                 ? Hover{frame().ui().chart.guessAt(*frame().ratings, *place)}
                                 : Hover{});
    });
    connect(chart_, &ChartView::clicked, this, [this](double place) {
        if (hasOptions())
            room_.conductor.pick(frame().ui().chart.guessAt(*frame().ratings, place));
    });
    connect(&room.store, &Store::hoverChanged, this, &EntropyPanel::followHover);
}

bool EntropyPanel::hasOptions() const {
    return frame().ratings && !frame().ratings->options.empty();
}

bool EntropyPanel::showsChart() const {
    return hasOptions() && frame().shows(Figure::Best) && !frame().conceals() &&
           frame().shows(ownMeasure() ? Figure::Exact : Figure::Bits);
}

bool EntropyPanel::showsChoices() const {
    return hasOptions() && frame().conceals() && frame().shows(Figure::Best) &&
           !frame().ui().chart.isRanked() && !frame().isForHandout;
}

bool EntropyPanel::showsSplit() const {
    if (!hasOptions() || !frame().shows(Figure::Left) ||
        !frame().ui().chart.drawsSplit(showsChart()))
        return false;
    if (!showsChart())
        return selected().has_value();
    return splitRoom().left() == body().left() ||
           splitRoom().width() > frame().ui().chart.splitWidth(*frame().engine->game) * em();
}

const Measure* EntropyPanel::ownMeasure() const {
    return frame().scene->view.bitsForMeasure && frame().shows(Figure::Bits)
               ? nullptr
               : frame().ui().maths.measure(frame());
}

std::optional<Option> EntropyPanel::selected() const {
    const GuessRatings& ratings = *frame().ratings;
    if (!showsChart()) {
        const Line& line = frame().line();
        const auto pointed = room_.store.hover().value;
        if (pointed && frame().conceals() && frame().shows(Figure::Best)) {
            // The pointer often rests on the guess just made, which now splits nothing.
            if (auto option = frame().ui().chart.rateAtOnce(frame(), *pointed);
                option && option->split.branches.size() > 1)
                return option;
        }
        const PlayedTurn* turn = line.openGuess() ? line.openGuess() : line.lastAnswered();
        return turn ? std::optional(Option{turn->move.guess, turn->split}) : std::nullopt;
    }
    for (const auto& guess : {room_.store.hover().value, ratings.chosen})
        if (const Option* option = guess ? ratings.find(*guess) : nullptr)
            return *option;
    return ratings.options.front();
}

QRectF EntropyPanel::splitRoom() const {
    QRectF room = body().adjusted(0, captionHeight * em(), 0, 0);
    if (!showsChart() && !showsChoices())
        return room;
    // One above the other where there is the height, else side by side.
    const double wanted = frame().ui().chart.splitWidth(*frame().engine->game) * em() + 1;
    const double usual = (showsChoices() ? 0.4 : 0.3) * room.width();
    if (room.height() > 13 * em())
        room.setTop(room.center().y() + captionHeight * em() / 2);
    else
        room.setLeft(room.right() - (wanted < room.width() / 2 ? std::max(wanted, usual) : usual));
    return room;
}

QRectF EntropyPanel::chartRoom() const {
    QRectF room = body().adjusted(0, captionHeight * em(), 0, 0);
    // The choices keep their place while the pointer brings splits and takes them away.
    const bool shared = showsChoices()
                            ? frame().shows(Figure::Left) && frame().ui().chart.drawsSplit(false)
                            : showsSplit();
    if (shared && splitRoom().top() > room.top())
        room.setBottom(splitRoom().top() - captionHeight * em());
    else if (shared)
        room.setRight(splitRoom().left());
    return room;
}

void EntropyPanel::refresh() {
    Choice::Items measures{{tr("information"), Gained}, {tr("bits left"), Left}};
    if (const Measure* own = frame().ui().maths.measure(frame()))
        measures.push_front({own->name(), Own});
    measure_->present(measures,
                      ownMeasure() ? Own : (frame().scene->view.showBitsLeft ? Left : Gained));
    const bool withheld = hasOptions() && !showsChart();
    offerTool(measure_, !withheld && frame().shows(Figure::Bits));
    setHeading(withheld                           ? tr("How a guess splits them")
               : ownMeasure()                     ? ownMeasure()->heading()
               : frame().scene->view.showBitsLeft ? tr("What each guess would leave")
                                                  : tr("What each guess would teach"),
               {}, hasOptions() ? caption() : QString());
    const QRectF room = chartRoom();
    const QSizeF size = room.size() / em();
    if (showsChoices())
        chart_->present(choicesPlot(frame(), look_.colors(), size), room, em());
    else if (showsChart())
        chart_->present(ownMeasure() ? ownMeasure()->plot(frame(), look_.colors(), size)
                                     : bitsPlot(frame(), look_.colors(), size),
                        room, em());
    chart_->viewport()->setCursor(room_.conductor.canPick() ? Qt::PointingHandCursor
                                                            : Qt::ArrowCursor);
    followHover();
}

void EntropyPanel::followHover() {
    if (!hasOptions() || isHidden())
        return;
    const auto guess = room_.store.hover().value;
    chart_->setPointer(guess ? std::optional(placeOf(frame(), *guess)) : std::nullopt);
    split_->setVisible(showsSplit());
    if (const auto option = selected(); option && showsSplit())
        split_->present(
            splitPlot(*frame().scene, *option, look_.colors(), splitRoom().size() / em()),
            splitRoom(), em());
}

QString EntropyPanel::describe(const Option& option) const {
    const QString guess = guessLabel(*frame().scene, option.guess);
    if (ownMeasure())
        return ownMeasure()->describe(frame(), option.guess);

    return (frame().scene->view.showBitsLeft ? tr("%1: %2 → %3 bits left") : tr("%1: %2 → %3"))
        .arg(guess, frame().ui().chart.describe(*frame().scene, option),
             frame().scene->view.showBitsLeft ? bitsText(option.bitsLeft)
                                              : informationText(option.split));
}

QString EntropyPanel::bestText() const {
    const GuessRatings& ratings = *frame().ratings;
    if (ownMeasure())
        return ownMeasure()->describeBest(frame());
    const Option& best = nearestOption(frame(), ratings.best.front());
    if (best.split.information == 0 && noiseOf(best.split) > 0)
        return tr("No guess teaches anything yet: its answer is all noise.");
    QString guesses = guessLabel(*frame().scene, best.guess);
    if (ratings.best.size() > 1 && guesses.size() < 8)
        guesses = tr("%1 and %2")
                      .arg(guessLabel(*frame().scene, std::ranges::min(ratings.best)),
                           guessLabel(*frame().scene, std::ranges::max(ratings.best)));
    return frame().scene->view.showBitsLeft
               ? tr("★ fewest bits left: %1, leaving %2").arg(guesses, bitsText(best.bitsLeft))
               : tr("★ most information: %1, with %2").arg(guesses, informationText(best.split));
}

QString EntropyPanel::splitCaption() const {
    const auto option = selected();
    if (!option)
        return showsChoices() ? tr("Point at a guess to try it, and click to make it.") : QString();
    const QString guess = guessLabel(*frame().scene, option->guess);
    return frame().shows(Figure::Bits)
               ? tr("%1 promises %2").arg(guess, informationText(option->split))
               : guess;
}

QString EntropyPanel::caption() const {
    if (!showsChart())
        return hasOptions() ? splitCaption() : QString();
    const auto& options = frame().ratings->options;
    if (const auto guess = room_.store.hover().value; guess && frame().shows(Figure::Left)) {
        if (const Option* option = frame().ratings->find(*guess))
            return describe(*option);
        if (!frame().ratings->complete && *guess >= options.front().guess &&
            *guess <= options.back().guess)
            return describe(rateGuess(*frame().ratings->position, *guess, {}));
    }
    const QString sample = options.front().split.sampled ? tr(" (from a sample)") : QString();
    const PlayedTurn* last = frame().line().lastAnswered();
    if (last && !frame().line().openGuess() && !ownMeasure() && !last->contradicts &&
        frame().shows(Figure::Left)) {
        const Branch* branch = last->branch();
        const QString guess = guessLabel(*frame().scene, last->move.guess);
        return (branch && std::isfinite(branch->bits)
                    ? tr("Last guess, %1: expected %2, surprise %3")
                          .arg(guess, informationText(last->split), bitsText(branch->bits))
                    : tr("Last guess, %1: expected %2; its answer was not foreseen")
                          .arg(guess, informationText(last->split))) +
               sample;
    }
    return bestText() + sample;
}

void EntropyPanel::paintBody(const Canvas& canvas, const QRectF& body) {
    if (!hasOptions()) {
        canvas.paragraph(body, tr("There is nothing left to ask."),
                         {TextSize::body, canvas.colors.muted});
        return;
    }
    const Type type{TextSize::summary, canvas.colors.ink};
    QRectF line(body.topLeft(), QSizeF(body.width(), captionHeight * canvas.em));
    if (!showsChart() && !showsChoices() && !showsSplit())
        canvas.paragraph(splitRoom(),
                         frame().conceals() ? tr("The chart would give the best guess away.")
                                            : tr("This chart is not shown yet."),
                         {TextSize::body, canvas.colors.muted});
    if (const auto option = selected(); option && showsChart() && showsSplit()) {
        const QString title = frame()
                                  .ui()
                                  .words.labels(*frame().scene)
                                  .split.arg(guessLabel(*frame().scene, option->guess));
        const bool beside = splitRoom().left() > body.left();
        const QRectF above = line.translated(0, splitRoom().top() - line.bottom());
        if (!beside || canvas.width(caption() + title, type) < body.width())
            canvas.text(above, title, {TextSize::tick, canvas.colors.muted},
                        beside ? Qt::AlignRight : Qt::AlignLeft);
    }
    canvas.text(line, caption(), type);
}

} // namespace guesswork
