#include "handouts/slides.h"

namespace guesswork {
namespace {

constexpr QSize slide(1280, 720);
constexpr Count mostStepsOnSlides = 8;

// It leaves out the aim, which often says what the class is yet to find out.
void paintTitle(const Canvas& canvas, const QString& title) {
    const QRectF room(140, 90, slide.width() - 280, 310);
    canvas.cover({{}, slide}, canvas.colors.card);
    canvas.paragraph(room, title, {4, canvas.colors.ink, QFont::Bold},
                     Qt::AlignLeft | Qt::AlignBottom);
    canvas.box({room.left(), room.bottom() + 30, 160, 8}, canvas.colors.orange, 4);
}

} // namespace

Slides::Slides(const Lesson& lesson, Theme theme, const Language& language)
    : LessonHandout(lesson, {.parts = StillLayout::Parts::Slide, .size = slide, .theme = theme},
                    language),
      book_(slide) {
    const Look& look = still_.look();
    book_.setTitle(title());
    book_.addPage([&](QPainter& painter) { paintTitle({painter, look, look.em()}, title()); });
    addScenes(mostStepsOnSlides);
}

void Slides::write(const LessonStill& still) {
    still_.show(still.frame, still.played, [this] { book_.addPage(still_.drawingOf()); });
}

} // namespace guesswork
