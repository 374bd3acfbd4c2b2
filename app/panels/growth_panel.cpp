#include "panels/growth_panel.h"

#include "game/scores.h"
#include "panels/growth_plot.h"
#include "widgets/charts/chart_view.h"
#include "widgets/controls.h"
#include "widgets/wrapped_text.h"

#include <algorithm>

namespace guesswork {
namespace {

/// For the class to sketch on. Any scale would tell how high the lines go.
void paintBareAxes(const Canvas& canvas, const QRectF& body, const Scene& scene) {
    const Type type{TextSize::body, canvas.colors.muted};
    const QRectF plot = body - QMarginsF(1, 1.8, 2, 1) * canvas.em;
    canvas.line(plot.topLeft(), plot.bottomLeft(), canvas.colors.muted, canvas.em / 10);
    canvas.line(plot.bottomLeft(), plot.bottomRight(), canvas.colors.muted, canvas.em / 10);
    canvas.label({body.left(), plot.top() - canvas.em}, scene.play.game->scoring.title(), type,
                 Qt::AlignLeft);
    canvas.label({plot.right() + canvas.em, plot.bottom()}, QStringLiteral("n"), type);
    canvas.label(plot.center(), QStringLiteral("?"), {3, canvas.colors.muted});
}

} // namespace

GrowthPanel::GrowthPanel(Classroom& room, const Look& look)
    : Panel(PanelId::Growth, room, look), chart_(new ChartView(look, this)),
      log_(new Button(
          "growthLog", tr("Log scale"),
          [&room] {
              room.store.edit([](Scene& scene) { scene.view.growthLog = !scene.view.growthLog; });
          },
          Scale::Small)) {
    setObjectName("growth");
    log_->setCheckable(true);
    offerTool(log_);
    addChart(chart_, [this] { return frame().shows(Figure::Exact); });
}

QRectF GrowthPanel::captionPlace() const {
    const QString caption = growthCaption(frame());
    const QRectF room = body();
    const double height =
        caption.isEmpty()
            ? 0
            : WrappedText(caption).wrap(look_.font(TextSize::note * em()), room.width()).height();
    return {room.topLeft(), QSizeF(room.width(), std::min(height, room.height() / 4))};
}

void GrowthPanel::refresh() {
    log_->setChecked(frame().scene->view.growthLog);
    const QString source = frame().ui().maths.growthSource(frame().setup());
    const bool shown = isReady() && frame().shows(Figure::Exact);
    setHeading(tr("As the game grows"), source,
               joined(source, shown ? growthCaption(frame()) : QString()));
    if (!shown)
        return;
    const QRectF room = body().adjusted(0, captionPlace().height(), 0, 0);
    chart_->present(growthPlot(frame(), look_.colors(), room.size() / em()), room, em());
}

void GrowthPanel::paintBody(const Canvas& canvas, const QRectF& body) {
    if (frame().shows(Figure::Exact))
        canvas.paragraph(captionPlace(), growthCaption(frame()),
                         {TextSize::note, canvas.colors.ink}, Qt::AlignLeft | Qt::AlignTop);
    else
        paintBareAxes(canvas, body, *frame().scene);
}

} // namespace guesswork
