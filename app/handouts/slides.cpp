#include "handouts/slides.h"

namespace guesswork {
namespace {

constexpr QSize slide(1280, 720);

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
    : book_(slide),
      walk_(lesson, {.size = slide, .theme = theme}, language,
            [this](const Still& still) { book_.addPage(still.screen.drawingOf(nullptr)); }) {
    const Look look({theme, Look::emFor(slide), false, language.code()});
    const QString title = titleOf(lesson, language);
    book_.setTitle(title);
    book_.addPage([&](QPainter& painter) { paintTitle({painter, look, look.em()}, title); });
    connect(&walk_, &LessonStills::progressed, this, &Handout::progressed);
    connect(&walk_, &LessonStills::failed, this, &Handout::failed);
    connect(&walk_, &LessonStills::finished, this, [this] { emit finished(book_.finish()); });
}

QString titleOf(const Lesson& lesson, const Language& language) {
    const QString title = language.pick(lesson.title).simplified();
    return title.isEmpty() ? Slides::tr("A lesson") : title;
}

} // namespace guesswork
