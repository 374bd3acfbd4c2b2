#include "games/code/search_panel.h"

#include "base/format.h"
#include "games/code/evolution_view.h"
#include "games/code/propagation_view.h"
#include "widgets/charts/chart_view.h"

#include <algorithm>

namespace guesswork {

namespace {

/// The search for a guess that is yet to be made ends in that guess.
bool isWithheld(const Frame& frame) {
    return frame.hidesNextGuess() && !frame.ratings->chosen && !frame.scene->view.workingShown;
}

} // namespace

Working searchWorking(const Frame& frame) {
    const CodeDetails* details = detailsOf(frame);
    if (details && details->evolution)
        return workingOf(*frame.scene, *details->evolution);
    if (details && details->propagation)
        return workingOf(*frame.scene, *details->propagation);
    return {};
}

SearchPanel::SearchPanel(Classroom& room, const Look& look)
    : Panel(searchPanel, room, look), chart_(new ChartView(look, this)) {
    setObjectName("search");
    addChart(chart_, [this] { return details().evolution.has_value(); });
}

QRectF SearchPanel::birthRoom() const {
    return {body().topLeft(),
            QSizeF(std::min(0.5 * body().width(), (10 + 3 * frame().setup().pegs) * em()),
                   body().height())};
}

void SearchPanel::refresh() {
    if (const auto& evolution = details().evolution) {
        const QString guess = guessText(*frame().scene, evolution->guess);
        setHeading(tr("Errors by generation"),
                   evolution->finishedBySearch
                       ? tr("stalled; a search found %1").arg(guess)
                       : tr("%1 codes bred %2").arg(countText(evolution->population), guess));
        const QRectF room = body().adjusted(birthRoom().width(), 0, 0, 0);
        chart_->present(
            errorPlot(*evolution, frame().workingShown(), look_.colors(), room.size() / em()), room,
            em());
    } else if (const auto& propagation = details().propagation;
               propagation && !isWithheld(frame())) {
        setHeading(tr("What each peg can hold"),
                   tr("tries: %1 · backtracks: %2")
                       .arg(countText(propagation->tries), countText(propagation->backtracks)));
    } else {
        setHeading(tr("The search"), {});
    }
}

void SearchPanel::paintBody(const Canvas& canvas, const QRectF& body) {
    if (const auto& evolution = details().evolution)
        paintBirth(canvas, birthRoom(), frame().setup(), *evolution, frame().workingShown());
    else if (const auto& propagation = details().propagation; propagation && !isWithheld(frame()))
        paintPropagation(canvas, body, frame(), *propagation);
    else
        canvas.paragraph(body, tr("The search appears here when the AI guesses."),
                         {TextSize::body, canvas.colors.muted});
}

} // namespace guesswork
