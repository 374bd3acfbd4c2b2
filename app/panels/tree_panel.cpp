#include "panels/tree_panel.h"

#include "panels/tree_footer.h"
#include "panels/tree_heading.h"
#include "panels/tree_rows.h"
#include "widgets/controls.h"
#include "widgets/notice.h"

#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace guesswork {

constexpr double zoomStep = 1.25;

TreePanel::TreePanel(Classroom& room, const Look& look) : Panel(PanelId::Tree, room, look) {
    setObjectName("tree");
    setFocusPolicy(Qt::TabFocus);
    offerTool((new Button(
                   "zoomOut", QStringLiteral("−"), [this] { zoomBy(1 / zoomStep); }, Scale::Small))
                  ->explained(tr("Zoom out")));
    offerTool((new Button(
                   "zoomIn", QStringLiteral("+"), [this] { zoomBy(zoomStep); }, Scale::Small))
                  ->explained(tr("Zoom in")));
    offerTool(new Button(
        "fit", tr("Fit"), [this] { fit(); }, Scale::Small));
    connect(&room.store, &Store::loaded, this, [this] { zoom_ = 1; });
    connect(&room.conductor, &Conductor::secretRedrawn, this, [this] {
        showNotice(*this, tr("The hidden secret is not on that path, so another one is drawn."),
                   Tone::Done);
    });
}

QRectF TreePanel::treeRoom() const {
    // Not by the picture, which is made for this room: the two would chase each other for ever.
    const bool deep = frame().lines && frame().line().guessesShown() > 90;
    const bool huge = frame().engine && frame().engine->game->secretCount() > 9'999;
    const QRectF room =
        body().adjusted((deep ? 3.4 : 1.4) * em(), 0, (huge ? -4.2 : -2.7) * em(), -1.8 * em());
    return {room.topLeft(), room.size().expandedTo({1, 1})};
}

void TreePanel::refresh() {
    if (frame().tree != picture_) {
        const auto old = std::exchange(picture_, frame().tree);
        const auto keyOf = [](const auto& picture, int node) { return picture->nodes[node].key; };
        const bool sameNow =
            old && picture_ && keyOf(old, old->now) == keyOf(picture_, picture_->now);
        if (picture_) {
            const auto kept =
                sameNow ? std::ranges::find(picture_->nodes, keyOf(old, cursor_), &TreeNode::key)
                        : picture_->nodes.end();
            cursor_ = kept == picture_->nodes.end()
                          ? picture_->now
                          : static_cast<int>(kept - picture_->nodes.begin());
        }
        if (!sameNow) {
            pan_ = {};
            fitted_ = false;
        }
        pointed_ = -1;
        movingFrom_ = std::exchange(places_, {});
        startMotion();
    }
    setHeading(tr("Decision tree"), treeHeading(frame()));
    aim();

    // Asked for later, since the store is in the middle of telling every view of this frame.
    if (isVisible())
        QMetaObject::invokeMethod(
            this, [this] { room_.store.setTreeWish(wishForRoom()); }, Qt::QueuedConnection);
}

TreeWish TreePanel::wishForRoom() const {
    TreeWish wanted = room_.store.treeWish();
    const double unit = em() * zoom_ * leastTreeScale;
    wanted.width = std::floor(treeRoom().width() / unit);
    wanted.rows = std::max(
        2,
        static_cast<int>((treeRoom().height() / unit - 3.15) / frame().ui().tree.rowHeight()) + 1);
    return wanted;
}

void TreePanel::aim() {
    if (!picture_)
        return;
    camera_ = (fitted_      ? fitAll
               : zoom_ == 1 ? aimSnugly
                            : aimAt)(*picture_, treeRoom(), em() * zoom_);
    camera_.origin += pan_;
    update();
}

void TreePanel::zoomBy(double factor, std::optional<QPointF> about) {
    if (!picture_)
        return;
    const TreeCamera old = camera_;
    zoom_ = std::clamp(camera_.em / em() * factor, 0.3, 3.0);
    fitted_ = false;
    pan_ = {};
    aim();
    if (about) {
        const QPointF offset = *about - old.origin;
        pan_ = *about - camera_.origin -
               QPointF(offset.x() * camera_.across / old.across,
                       offset.y() * camera_.pitch / old.pitch);
    }
    follow();
}

void TreePanel::fit() {
    zoom_ = 1;
    pan_ = {};
    fitted_ = true;
    TreeWish wish = room_.store.treeWish();
    std::erase_if(wish.unfolded, [](const auto& node) { return !node.second; });
    room_.store.setTreeWish(std::move(wish));
    follow();
}

void TreePanel::paintBody(const Canvas& canvas, const QRectF& body) {
    const QRectF room = treeRoom();
    paintTreeRows(canvas, body, room, camera_, frame());
    places_ = paintTree(canvas, room, camera_,
                        {.frame = frame(),
                         .picture = *picture_,
                         .hover = room_.store.hover(),
                         .cursor = showsFocus() ? cursor_ : -1,
                         .movingFrom = &movingFrom_,
                         .motion = motion()});
    if (pointed_ >= 0 && canFold(picture_->nodes[pointed_])) {
        const QRectF handle = foldHandle(picture_->nodes[pointed_]);
        canvas.box(handle, canvas.colors.card, canvas.em, canvas.colors.ink);
        canvas.label(handle.center(), QStringLiteral("−"),
                     {TextSize::label, canvas.colors.ink, QFont::Bold});
    }

    paintTreeFooter(canvas,
                    {QPointF(body.left(), body.bottom() - 1.3 * canvas.em), body.bottomRight()},
                    frame());
}

bool TreePanel::canFold(const TreeNode& node) const {
    return !node.children.empty() &&
           (node.role == TreeNode::Role::Possible || node.role == TreeNode::Role::RuledOut);
}

QRectF TreePanel::foldHandle(const TreeNode& node) const {
    const QRectF bounds = camera_.boundsOf(node);
    return {bounds.center().x() - em() / 2, bounds.bottom() - em() / 4, em(), em()};
}

int TreePanel::nodeAt(QPointF point) const {
    if (!picture_ || !treeRoom().contains(point))
        return -1;
    const auto near = qRound((point.y() - camera_.origin.y()) / camera_.pitch);
    for (const int row : {near, near - 1})
        if (row >= 0 && row < static_cast<int>(picture_->rows.size()))
            for (const int index : picture_->rows[row]) {
                const TreeNode& node = picture_->nodes[index];
                if (camera_.boundsOf(node).contains(point) ||
                    (index == pointed_ && canFold(node) && foldHandle(node).contains(point)))
                    return index;
            }
    return -1;
}

void TreePanel::setUnfolded(int node, bool unfolded) {
    TreeWish wish = room_.store.treeWish();
    const TreeNode& clicked = picture_->nodes[node];
    wish.unfolded[clicked.key] = unfolded;
    const int fan = clicked.kind == TreeNode::Kind::Others ? clicked.parent : node;
    wish.focus = unfolded ? TreeFocus{picture_->nodes[fan].key, picture_->nodes[picture_->now].key,
                                      clicked.passed}
                          : TreeFocus();
    room_.store.setTreeWish(std::move(wish));
}

void TreePanel::activate(int node) {
    if (picture_->nodes[node].isFolded())
        setUnfolded(node, true);
    else
        room_.conductor.goTo(frame().engine, picture_->movesTo(node, frame().line()));
}

void TreePanel::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->position();
    dragged_ = false;
}

void TreePanel::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (pressed_ && (dragged_ || (point - *pressed_).manhattanLength() > 6)) {
        dragged_ = true;
        pan_ += point - *std::exchange(pressed_, point);
        aim();
        return;
    }
    pointed_ = nodeAt(point);
    room_.store.setHover(pointed_ >= 0 ? frame().ui().tree.hoverOf(picture_->nodes[pointed_])
                                       : Hover());
    setCursor(pointed_ >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void TreePanel::mouseReleaseEvent(QMouseEvent* event) {
    const int index = nodeAt(event->position());
    if (!std::exchange(pressed_, std::nullopt) || dragged_ || index < 0)
        return;
    const TreeNode& node = picture_->nodes[index];
    if (canFold(node) &&
        (event->button() == Qt::RightButton || foldHandle(node).contains(event->position())))
        setUnfolded(index, false);
    else if (event->button() == Qt::LeftButton)
        activate(index);
}

void TreePanel::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(zoomStep, event->angleDelta().y() / 120.0), event->position());
}

bool TreePanel::event(QEvent* event) {
    claimArrows(*event);
    if (event->type() == QEvent::Leave)
        pointed_ = -1;
    return Panel::event(event);
}

void TreePanel::moveCursor(int key) {
    const TreeNode& node = picture_->nodes[cursor_];
    const std::vector<int>& row = picture_->rows[node.depth];
    const auto place = std::ranges::find(row, cursor_);
    if (key == Qt::Key_Up && node.parent >= 0)
        cursor_ = node.parent;
    else if (key == Qt::Key_Down && !node.children.empty())
        cursor_ = node.children.front();
    else if (key == Qt::Key_Left && place != row.begin())
        cursor_ = *std::prev(place);
    else if (key == Qt::Key_Right && std::next(place) != row.end())
        cursor_ = *std::next(place);
    const QRectF bounds = camera_.boundsOf(picture_->nodes[cursor_]);
    if (!treeRoom().contains(bounds))
        pan_ += treeRoom().center() - bounds.center();
    setAccessibleDescription(picture_->nodes[cursor_].label);
    aim();
}

void TreePanel::keyPressEvent(QKeyEvent* event) {
    const int key = picture_ ? event->key() : 0;
    if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        moveCursor(key);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        activate(cursor_);
    else if (key == Qt::Key_F)
        setUnfolded(cursor_, picture_->nodes[cursor_].isFolded());
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoomBy(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    else if (key == Qt::Key_0)
        fit();
    else
        Panel::keyPressEvent(event);
}

} // namespace guesswork
