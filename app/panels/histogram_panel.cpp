#include "panels/histogram_panel.h"

#include "base/format.h"
#include "base/typed.h"
#include "game/scores.h"
#include "model/scene_edits.h"
#include "panels/histogram_plot.h"
#include "panels/histogram_table.h"
#include "shared/limits.h"
#include "widgets/charts/chart_view.h"
#include "widgets/controls.h"
#include "widgets/menus.h"

#include <QLabel>
#include <QMenu>

namespace guesswork {

HistogramPanel::HistogramPanel(Classroom& room, const Look& look)
    : Panel(PanelId::Histogram, room, look), chart_(new ChartView(look, this)),
      run_(new Button(
          "runGames", {}, [&room] { room.repeats.startOrPause(); }, Scale::Small)),
      gamesLabel_(new QLabel(tr("Games to play"))),
      games_(new Field(
          "games", tr("Number of games"), Field::Kind::Setting,
          [this](const QString& text) { takeGames(text); }, Scale::Small)),
      clear_(new Button(
          "clearGames", tr("Clear"), [&room] { room.repeats.clear(); }, Scale::Small)),
      options_(menuButton(
          "gameOptions", tr("Options"), [this](QMenu& menu) { fillOptions(menu); }, Scale::Small)) {
    setObjectName("histogram");
    gamesLabel_->setProperty("caption", true);
    games_->setSigns(4, 10);
    games_->setPlaceholderText(tr("No end"));
    addTool(gamesLabel_);
    addTool(games_);
    addTool(clear_);
    addTool(run_);
    addTool(options_);
    connect(&room.repeats, &RepeatRunner::changed, this, &HistogramPanel::follow);
    addChart(chart_);
}

void HistogramPanel::fillOptions(QMenu& menu) {
    const Repeats now = room_.store.scene().view.repeats;
    const auto offer = [&]<class Field>(QMenu& where, const QString& text, Field Repeats::*field,
                                        Field value) {
        addChoice(where, text, now.*field == value, [this, field, value] {
            room_.store.edit([&](Scene& scene) { scene.view.repeats.*field = value; });
        });
    };
    QMenu& games = *menu.addMenu(tr("Number of games"));
    const Count secrets = frame().engine ? frame().engine->game->secretCount() : 0;
    std::set<Count> counts{10, 100, 1'000, 10'000, 100'000, 1'000'000, 16'000'000, now.games};
    if (secrets < *counts.rbegin())
        counts.insert(secrets);
    counts.erase(0);
    const auto offerGames = [&](const QString& text, Count count) {
        addChoice(games, text, now.games == count, [this, count] { setGames(count); });
    };
    for (const Count count : counts)
        offerGames(count == secrets ? tr("%1, as many as there are secrets").arg(countText(count))
                                    : countText(count),
                   count);
    offerGames(tr("No end"), 0);
    addCommand(games, tr("Type a number…"), [this] { askForGames(); });
    QMenu& speed = *menu.addMenu(tr("Speed"));
    for (const Count pace : {1, 10, 200, 10'000})
        offer(speed, tr("%1 a second").arg(countText(pace)), &Repeats::perSecond, pace);
    offer(speed, tr("Full speed"), &Repeats::perSecond, Count{0});
    menu.addSeparator();
    offer(menu, tr("Secrets at random"), &Repeats::secrets, SecretOrder::Random);
    offer(menu, tr("Each secret in turn"), &Repeats::secrets, SecretOrder::Each);
    menu.addSeparator();
    addChoice(menu, tr("Log scale, for rare events"), now.logScale, [this] {
        room_.store.edit(
            [](Scene& scene) { scene.view.repeats.logScale = !scene.view.repeats.logScale; });
    });
}

void HistogramPanel::setGames(Count games) {
    room_.store.edit([games](Scene& scene) { changeGameCount(scene.view.repeats, games); });
}

void HistogramPanel::takeGames(const QString& text) {
    const Count games = readWholeWithin(text, {1, numberBounds.high});
    setGames(games);
    games_->settle(countText(games));
}

void HistogramPanel::askForGames() {
    asksGames_ = true;
    follow();
    games_->setFocus();
    games_->selectAll();
}

void HistogramPanel::refresh() {
    // The runner may have yet to follow a change of game.
    const Played& latest = room_.repeats.played();
    played_ = latest.figures.size() == frame().engine->contenders.size() ? latest : Played();

    run_->setText(room_.repeats.isRunning() ? tr("Pause") : tr("Start"));
    const Count wanted = frame().scene->view.repeats.games;
    games_->present(wanted > 0 ? countText(wanted) : QString());
    const bool free = !room_.store.isScripted();
    gamesLabel_->setVisible(free && frame().comparing());
    showControl(games_, free && (frame().comparing() || asksGames_));
    showControl(clear_, free && (played_.games > 0 || room_.repeats.isRunning()));
    showControl(run_, free);
    showControl(options_, free);

    const Count games = played_.games;
    const QString count = games > 0 ? tr("%1 game(s)", "", pluralOf(games)).arg(countText(games))
                          : frame().comparing() && exactFigures(frame())
                              ? frame().ui().maths.besideYardstick(frame())
                              : QString();
    const HistogramTable table(frame(), played_);
    setHeading(tr("Repeated games"), count,
               room_.repeats.isRunning()
                   ? tr("Games are running.")
                   : count + u' ' +
                         (frame().comparing() && games > 0 ? table.pairsText() : meanLine()));
    const double rows = frame().comparing() ? table.rows(body().width() / em()) : 2;
    const QRectF room = body().adjusted(0, rows * HistogramTable::rowHeight * em(), 0, 0);
    chart_->present(histogramPlot(frame(), played_, look_.colors(), room.size() / em()), room,
                    em());
}

QString HistogramPanel::meanLine() const {
    const Scene& scene = *frame().scene;
    QStringList parts;
    if (played_.games > 0) {
        const auto margin = shownMargin(frame(), played_, 0);
        parts << (isExactRun(frame(), played_, 0) ? tr("average %1 (exact: every secret)")
                  : margin                        ? tr("average %1 (95%)")
                                                  : tr("average %1"))
                     .arg(runningMeanText(scene, played_.figures.front().mean, margin))
              << tr("worst seen %1").arg(scoreText(scene, played_.figures.front().worst));
        if (scene.play.responder == Responder::Adversary)
            parts << tr("without the adversary");
    } else {
        parts << (frame().isForHandout || room_.store.isScripted()
                      ? tr("No games have been played yet.")
                      : tr("Press Start to play many games."));
    }
    return parts.join(QStringLiteral(" · "));
}

QString HistogramPanel::exactLine() const {
    const Scene& scene = *frame().scene;
    if (QString own = frame().ui().reports.tallyLine(scene, played_.results); !own.isEmpty())
        return own;
    if (!exactApplies(scene))
        return HistogramTable::oddsIgnoredText();
    if (!frame().shows(Figure::Exact))
        return {};
    QStringList parts;
    if (const auto mean = frame().figures ? frame().figures->analyses.front().mean : std::nullopt)
        parts << (frame().figures->analyses.front().distribution ? tr("━ exact, average %1")
                                                                 : tr("exact average %1"))
                     .arg(meanText(scene, *mean));
    const bool wide = body().width() > 45 * em();
    if (const QString bound = meanBoundText(frame());
        wide && frame().shows(Figure::Bits) && !bound.isEmpty())
        parts << bound;
    QStringList bounds;
    for (const Bound& bound : boundsOnShow(frame()))
        bounds << bound.shortName + QStringLiteral(" = ") + QString::number(bound.value);
    if (!bounds.isEmpty())
        parts << (wide ? tr("lower bound(s) on the worst case: %1", "",
                            static_cast<int>(bounds.size()))
                       : tr("worst case ≥ %1"))
                     .arg(listText(bounds));
    if (const Measure* measure = frame().ui().maths.measure(frame()))
        parts << measure->guarantee(frame());
    return parts.join(QStringLiteral(" · "));
}

void HistogramPanel::paintBody(const Canvas& canvas, const QRectF& body) {
    if (frame().comparing()) {
        HistogramTable(frame(), played_).paint(canvas, body);
        return;
    }
    QRectF row(body.topLeft(), QSizeF(body.width(), HistogramTable::rowHeight * canvas.em));
    if (const Figures* exact = exactFigures(frame()); exact && exact->best)
        row.setRight(canvas
                         .label({row.right(), row.center().y()}, tr("┅ best on average"),
                                {TextSize::summary, canvas.colors.rivals[2], QFont::DemiBold},
                                Qt::AlignRight)
                         .left());
    canvas.figures(row, meanLine(), {TextSize::summary, canvas.colors.ink});
    row.setWidth(body.width());
    const bool isOwn = !frame().ui().reports.tallyLine(*frame().scene, played_.results).isEmpty();
    canvas.figures(row.translated(0, row.height()), exactLine(),
                   {TextSize::note, isOwn ? canvas.colors.ink : canvas.colors.muted});
}

} // namespace guesswork
