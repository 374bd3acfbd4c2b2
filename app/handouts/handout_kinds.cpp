#include "handouts/handout_kinds.h"

#include "handouts/homework/homework_maker.h"
#include "handouts/paper/lesson_paper.h"
#include "handouts/slides.h"

namespace guesswork {
namespace {

template <class Kind>
std::unique_ptr<Handout> make(const Lesson& lesson, Theme theme, const Language& language) {
    return std::make_unique<Kind>(lesson, theme, language);
}

constexpr Phrase pdf = QT_TRANSLATE_NOOP("Phrase", "PDF document (*.pdf)");

constexpr HandoutKind allHandoutKinds[] = {
    {"slides", "pdf", QT_TRANSLATE_NOOP("Phrase", "The lesson as slides…"), pdf, make<Slides>},
    {"notes", "pdf", QT_TRANSLATE_NOOP("Phrase", "The teacher's notes…"), pdf, make<TeacherNotes>},
    {"worksheet", "pdf", QT_TRANSLATE_NOOP("Phrase", "The lesson's questions and their key…"), pdf,
     make<QuestionSheet>, true},
    {"homework", "html", QT_TRANSLATE_NOOP("Phrase", "Homework as a web page…"),
     QT_TRANSLATE_NOOP("Phrase", "Web page (*.html)"), make<HomeworkMaker>},
};

} // namespace

std::span<const HandoutKind> handoutKinds() {
    return allHandoutKinds;
}

} // namespace guesswork
