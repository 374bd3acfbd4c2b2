#include "lessons/editor/thumbnails.h"

#include "lessons/notes/formatted_layout.h"
#include "lessons/notes/picture.h"
#include "model/work_out.h"

#include <algorithm>

namespace guesswork {
namespace {

/// A thumbnail is laid out in these units, and its panels in 2.5 times as many.
constexpr QSize thumbnailUnits(384, 216);
constexpr int noteUnits = 60;
constexpr QSize panelUnits(960, 390);

template <class Key>
const QImage* keptImage(const std::deque<std::pair<Key, QImage>>& kept, const Key& key) {
    const auto found = std::ranges::find(kept, key, &std::pair<Key, QImage>::first);
    return found == kept.end() ? nullptr : &found->second;
}

template <class Key>
QImage keepImage(std::deque<std::pair<Key, QImage>>& kept, Key key, QImage image) {
    constexpr std::size_t mostKept = 60;
    if (kept.size() == mostKept)
        kept.pop_back();
    return kept.emplace_front(std::move(key), std::move(image)).second;
}

Scene withoutTexts(Scene scene) {
    Teaching& teaching = scene.teaching;
    teaching.note = teaching.teacherNotes = {};
    if (!teaching.reveal.isEmpty())
        teaching.reveal = {{{}, QStringLiteral("?")}};
    teaching.markdown = false;
    teaching.picture.clear();
    return scene;
}

} // namespace

Thumbnails::Thumbnails(const Language& language)
    : language_(language), still_({.size = panelUnits}, language, work_) {
    // The window says what is wrong with a scene once it is selected.
    connect(&job_, &Job::failed, this, [this] {
        work_ = {};
        emit ready();
    });
}

QImage Thumbnails::of(const Scene& scene, QSize size) {
    if (std::exchange(size_, size) != size)
        wholes_.clear();
    if (const QImage* whole = keptImage(wholes_, scene))
        return *whole;
    if (isTextAlone(scene))
        return keepImage(wholes_, scene, compose(scene, {}));
    const Scene game = withoutTexts(scene);
    const QImage* panels = keptImage(panels_, game);
    if (panels && !panels->isNull())
        return keepImage(wholes_, scene, compose(scene, *panels));
    if (!panels && !isBusy())
        drawPanels(game);
    return compose(scene, {});
}

QImage Thumbnails::smallPicture(const QByteArray& file) {
    if (file.isEmpty())
        return {};
    if (const QImage* kept = keptImage(pictures_, file))
        return *kept;
    return keepImage(
        pictures_, file,
        decodePicture(file).scaled(thumbnailUnits, Qt::KeepAspectRatio, Qt::SmoothTransformation));
}

QImage Thumbnails::compose(const Scene& scene, const QImage& panels) {
    const Teaching& teaching = scene.teaching;
    const Look& look = still_.look();
    const FormattedText note =
        formatted(language_.pick(teaching.note).left(400), teaching.markdown);
    const QImage picture = smallPicture(teaching.picture);
    return imageOf(size_, 1, [&](QPainter& painter) {
        const double scale = 1.0 * size_.width() / thumbnailUnits.width();
        painter.scale(scale, scale);
        const QRect whole({}, thumbnailUnits);
        const QRect below = whole.adjusted(0, noteUnits, 0, 0);
        const bool alone = isTextAlone(scene);
        const Canvas canvas(painter, look, 26);
        canvas.cover(whole, canvas.colors.card);
        QRectF room = alone ? whole.adjusted(18, 14, -18, -14)
                            : QRect(10, 4, whole.width() - 20, noteUnits - 6);
        if (!picture.isNull()) {
            const double across = room.width() * (note.empty() ? 1 : alone ? 0.45 : 0.22);
            drawPicture(painter, room.adjusted(room.width() - across, 0, 0, 0), picture);
            room.setWidth(room.width() - across - 6);
        }
        FormattedLayout words{note, look, alone ? 40.0 : 30.0, room.width()};
        while (words.size > 22 && words.height() > room.height())
            words.size -= 2;
        painter.setPen(canvas.colors.ink);
        words.draw(painter,
                   {room.left(), std::max(room.top(), room.center().y() - words.height() / 2)});
        if (alone)
            return;
        canvas.cover(below, canvas.colors.window);
        if (panels.isNull())
            canvas.paragraph(below, scene.play.game->words.labels(scene).title,
                             {1, canvas.colors.muted});
        else
            drawPicture(painter, below, panels);
    });
}

void Thumbnails::drawPanels(const Scene& game) {
    // It stays blank if the work fails, and so is not tried again.
    keepImage(panels_, game, {});
    work_.add([game](const Task& task) { return workOut(openingOf(game), {}, task); },
              [this](Frame frame) {
                  still_.show(std::move(frame), {}, [this] {
                      panels_.front().second =
                          imageOf(panelUnits, 1, still_.drawingOf())
                              .scaledToWidth(thumbnailUnits.width(), Qt::SmoothTransformation);
                  });
              });
    carryOn();
}

void Thumbnails::carryOn() {
    if (work_.isEmpty()) {
        emit ready();
        return;
    }
    job_.start(work_.takeNext(), [this](const WorkQueue::QuickPart& quickPart) {
        quickPart();
        carryOn();
    });
}

} // namespace guesswork
