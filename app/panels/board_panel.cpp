#include "panels/board_panel.h"

#include "base/format.h"
#include "game/scores.h"
#include "model/scene_edits.h"
#include "widgets/controls.h"
#include "widgets/notice.h"

#include <QMouseEvent>

#include <algorithm>

namespace guesswork {

BoardPanel::BoardPanel(Classroom& room, const Look& look, std::optional<std::size_t> rival)
    : Panel(PanelId::Board, room, look), contender_(rival.value_or(0)) {
    setObjectName(rival ? "rivalBoard" + QString::number(*rival) : "board");
    if (!rival)
        return;
    const auto editRivals = [this](auto change) {
        room_.store.edit([&](Scene& scene) {
            if (contender_ < scene.play.rivals.size())
                change(scene);
            scene.view.beat = 0;
        });
    };
    strategy_ = new Choice(
        "rival", tr("Strategy"),
        [=, this](const QVariant& name) {
            editRivals([&](Scene& scene) {
                changeRival(scene, contender_, name.toString().toStdString());
            });
        },
        Scale::Small);
    add_ = new Button(
        "addRival", QStringLiteral("+"),
        [=] {
            editRivals([](Scene& scene) {
                if (scene.play.rivals.size() < mostRivals)
                    scene.play.rivals.push_back(
                        spareRival(scene).value_or(scene.play.rivals.back()));
            });
        },
        Scale::Small);
    remove_ = new Button(
        "removeRival", QStringLiteral("×"),
        [=, this] {
            editRivals([this](Scene& scene) {
                if (scene.play.rivals.size() > 2)
                    scene.play.rivals.erase(scene.play.rivals.begin() +
                                            static_cast<std::ptrdiff_t>(contender_));
            });
        },
        Scale::Small);
    setTitleControl(strategy_);
    addTool(remove_->explained(tr("Remove this strategy")));
    addTool(add_->explained(tr("Add a strategy")));
}

void BoardPanel::refresh() {
    if (!isReady())
        return;
    const Line& line = (*frame().lines)[contender_];
    if (std::exchange(start_, line.start) != line.start || line.beat != beat_ ||
        !(room_.conductor.canPick() || frame().awaiting() == Awaiting::Answer))
        draft_ = 0;
    if (line.beat != beat_) {
        scrolledBack_ = 0;
        if (line.answersShown() == static_cast<std::size_t>(beat_ / 2) + 1)
            startMotion();
        else
            endMotion();
        beat_ = line.beat;
    }
    if (!strategy_) {
        const QString title = frame().ui().words.labels(*frame().scene).board;
        setHeading(frame().isPlain() && title == Labels().board ? tr("What it could be") : title,
                   figures());
        return;
    }
    const StrategyInfo& info = *frame().engine->contenders[contender_].info;
    Choice::Items items;
    for (const StrategyInfo& choice : frame().ui().strategies)
        items.emplace_back(rivalTitle(*frame().scene, contender_, choice.name),
                           QString::fromUtf8(choice.name));
    if (info.name == attachedRival)
        items.emplace_back(rivalTitle(*frame().scene, contender_, info.name),
                           QString::fromUtf8(info.name));
    strategy_->present(items, QString::fromUtf8(info.name), frame().ui().rareStrategies);
    const std::size_t rivals = frame().lines->size();
    add_->setVisible(contender_ + 1 == rivals && rivals < mostRivals && !room_.store.isScripted());
    remove_->setVisible(rivals > 2 && !room_.store.isScripted());
    setHeading(rivalTitle(*frame().scene, contender_, info.name),
               tr("score %1").arg(scoreText(*frame().scene, line.score())));
}

QString BoardPanel::figures() const {
    if (!frame().line().clash.empty())
        return frame().shows(Figure::Left) ? tr("nothing fits every answer") : QString();
    QStringList parts;
    // The bits to go would tell how many are left.
    if (const auto left = frame().line().position()->remaining();
        left && frame().shows(Figure::Left)) {
        parts << frame().ui().board.leftText(*left, frame().engine->game->secretCount());
        if (frame().shows(Figure::Bits))
            parts << (frame().beat() == 0 ? tr("%1 bits to go (1 bit = 1 halving)")
                                          : tr("%1 bits to go"))
                         .arg(bitsText(frame().line().bitsLeft));
    }
    const QStringList own = frame().ui().board.figures(frame());
    return (parts.removeAll(QString()) > 0 ? own + parts : parts + own).join(QStringLiteral(" · "));
}

void BoardPanel::paintBody(const Canvas& canvas, const QRectF& body) {
    map_ = frame().ui().board.paint(
        canvas, body, {frame(), contender_, room_.store.hover(), motion(), scrolledBack_, draft_});
}

QPointF BoardPanel::pointOf(Value number) const {
    return {map_.scale.middle(number), body().center().y()};
}

const BoardSpot* BoardPanel::spotAt(QPointF point) const {
    const auto spot = std::ranges::find_if(
        map_.spots, [point](const BoardSpot& each) { return each.place.contains(point); });
    return spot == map_.spots.end() ? nullptr : &*spot;
}

bool BoardPanel::drawsOddsAt(QPointF point) const {
    const Scene& scene = *frame().scene;
    return scene.play.setup.odds.kind == OddsKind::Weights &&
           scene.play.weightSource == WeightSource::Drawn && map_.odds.contains(point);
}

void BoardPanel::drawOddsTo(QPointF point) {
    const QPointF from = std::exchange(pen_, point).value_or(point);
    const auto weight = [this](QPointF at) {
        return fullWeight * (penMap_.odds.bottom() - at.y()) / penMap_.odds.height();
    };
    if (room_.store.scene().play.setup.odds.kind != OddsKind::Weights)
        return;
    attempt(*this, [&] {
        room_.store.edit([&](Scene& scene) {
            drawWeights(scene, penMap_.scale.numberAt(from.x()), weight(from),
                        penMap_.scale.numberAt(point.x()), weight(point));
        });
    });
}

void BoardPanel::mousePressEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (const BoardSpot* spot = spotAt(point);
        spot && event->button() == Qt::LeftButton && (spot->answers || room_.conductor.canPick())) {
        draft_ = spot->draft;
        if (spot->submits && spot->answers)
            room_.conductor.answer(static_cast<Answer>(draft_));
        else if (spot->submits)
            room_.conductor.pick(draft_);
        else
            repaint(); // at once, since the next click needs the spots of the new draft
        return;
    }
    if (event->button() != Qt::LeftButton || map_.scale.empty() || !body().contains(point))
        return;
    if (drawsOddsAt(point)) {
        // Drawing starts the game again, and the first press only brings the whole range back.
        if (frame().beat() > 0) {
            room_.conductor.goToBeat(0);
            return;
        }
        penMap_ = map_;
        drawOddsTo(point);
    } else {
        room_.conductor.pick(map_.scale.numberAt(point.x()));
    }
}

void BoardPanel::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (pen_)
        drawOddsTo(point);
    const BoardSpot* spot = spotAt(point);
    const bool inside = spot || (!map_.scale.empty() && body().contains(point));
    room_.store.setHover(spot     ? spot->hover
                         : inside ? Hover{map_.scale.numberAt(point.x())}
                                  : Hover{});
    const bool takesClick = (spot && spot->answers) || (inside && room_.conductor.canPick());
    setCursor(drawsOddsAt(point) ? Qt::CrossCursor
              : takesClick       ? Qt::PointingHandCursor
                                 : Qt::ArrowCursor);
}

void BoardPanel::mouseReleaseEvent(QMouseEvent* /*event*/) {
    pen_.reset();
}

void BoardPanel::wheelEvent(QWheelEvent* event) {
    const int notch = event->angleDelta().y();
    const int rows = std::max(1, map_.rowsHidden / 50) * ((notch > 0) - (notch < 0));
    scrolledBack_ = std::clamp(scrolledBack_ + rows, 0, map_.rowsHidden);
    update();
}

} // namespace guesswork
