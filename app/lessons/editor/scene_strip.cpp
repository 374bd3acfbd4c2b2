#include "lessons/editor/scene_strip.h"

#include "widgets/controls.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

#include <algorithm>

namespace guesswork {

SceneStrip::SceneStrip(LessonEdits& edits, const Look& look, const Language& language)
    : edits_(edits), look_(look), language_(language), thumbnails_(language) {
    setObjectName("scenes");
    setAccessibleName(tr("Scenes"));
    setToolTip(tr("Drag a scene to move it, or press Ctrl+Left or Ctrl+Right"));
    setFlow(LeftToRight);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::currentRowChanged, this,
            [this](int row) { edits_.select(static_cast<std::size_t>(row)); });
    connect(&edits.lessons(), &LessonPlayer::changed, this, &SceneStrip::refresh);
    connect(&thumbnails_, &Thumbnails::ready, viewport(), qOverload<>(&QWidget::update));
    refresh();
}

QSize SceneStrip::cellSize() const {
    // Room is kept for the scroll bar, so that one more scene does not shrink all the others.
    const int tall = std::max(20, height() - horizontalScrollBar()->sizeHint().height() - 4);
    return {tall * 16 / 9 + look_.px(1), tall};
}

void SceneStrip::refresh() {
    const LessonPlayer& lessons = edits_.lessons();
    const std::vector<Scene>& scenes = lessons.lesson().scenes;
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(scenes))
        delete takeItem(count() - 1);
    for (int row = 0; row < std::ssize(scenes); ++row) {
        if (row == count())
            addItem(QString());
        // For screen readers.
        const Scene& scene = scenes[row];
        const QString note = language_.pick(scene.teaching.note).left(120).simplified();
        item(row)->setText(QString::number(row + 1) + QStringLiteral(". ") +
                           (note.isEmpty() && !isTextAlone(scene)
                                ? scene.play.game->words.labels(scene).title
                                : note));
        item(row)->setSizeHint(cellSize());
    }
    setCurrentRow(static_cast<int>(lessons.index()));
    viewport()->update();
}

void SceneStrip::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    refresh();
    scrollToItem(currentItem());
}

bool SceneStrip::event(QEvent* event) {
    claimArrows(*event);
    return (event->type() == QEvent::ShortcutOverride && event->isAccepted()) ||
           QListWidget::event(event);
}

void SceneStrip::keyPressEvent(QKeyEvent* event) {
    const QKeyCombination key = event->keyCombination();
    if (key == (Qt::CTRL | Qt::Key_Left))
        edits_.moveScene(edits_.lessons().index() - 1);
    else if (key == (Qt::CTRL | Qt::Key_Right))
        edits_.moveScene(edits_.lessons().index() + 1);
    else if (key.key() == Qt::Key_Delete)
        edits_.removeScene();
    else
        QListWidget::keyPressEvent(event);
}

void SceneStrip::mousePressEvent(QMouseEvent* event) {
    const int row = indexAt(event->pos()).row();
    pressedAt_.reset();
    if (row >= 0 && event->button() == Qt::LeftButton)
        pressedAt_ = event->pos().x();
    // Also on the selected one, which then opens afresh.
    if (row >= 0)
        edits_.select(static_cast<std::size_t>(row));
}

void SceneStrip::mouseMoveEvent(QMouseEvent* event) {
    const int x = event->pos().x();
    if (!pressedAt_ || count() == 0 ||
        (!target_ && std::abs(x - *pressedAt_) < QApplication::startDragDistance()))
        return;
    QScrollBar& scroll = *horizontalScrollBar();
    scroll.setValue(scroll.value() + x - std::clamp(x, 0, viewport()->width()));
    target_ = std::clamp((x + scroll.value()) / cellSize().width(), 0, count() - 1);
    viewport()->update();
}

void SceneStrip::mouseReleaseEvent(QMouseEvent* /*event*/) {
    pressedAt_.reset();
    if (const std::optional<int> target = std::exchange(target_, std::nullopt))
        edits_.moveScene(static_cast<std::size_t>(*target));
    viewport()->update();
}

void SceneStrip::paintScene(QPainter& painter, int row) {
    const Canvas canvas(painter, look_, look_.em());
    QRect cell(visualItemRect(item(row)).topLeft(), cellSize());
    cell.moveTop((viewport()->height() - cell.height()) / 2);
    const int tall = cell.height() - 8;
    const QRect place(cell.right() - 5 - tall * 16 / 9, cell.top() + 4, tall * 16 / 9, tall);
    const bool selected = row == currentRow();
    canvas.box(place.adjusted(-2, -2, 2, 2), canvas.colors.card, 3,
               selected ? canvas.colors.orange : canvas.colors.grey, selected ? 3 : 1);
    painter.drawImage(place, thumbnails_.of(edits_.lessons().lesson().scenes[row],
                                            place.size() * devicePixelRatioF()));
    canvas.text(
        QRectF(cell.left(), place.top(), place.left() - cell.left() - 5, canvas.em),
        QString::number(row + 1),
        {TextSize::summary, selected ? canvas.colors.orange : canvas.colors.muted, QFont::Bold},
        Qt::AlignRight);
    if (target_ == row && !selected)
        canvas.box(QRectF(row < currentRow() ? cell.left() : cell.right() - 2, cell.top(), 4,
                          cell.height()),
                   canvas.colors.blue);
}

void SceneStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    for (int row = 0; row < count(); ++row)
        if (visualItemRect(item(row)).intersects(viewport()->rect()))
            paintScene(painter, row);
}

} // namespace guesswork
