#include "window/lessons/lesson_words.h"

#include "game/scores.h"
#include "model/quiz_round.h"

#include <QCoreApplication>

namespace guesswork {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(LessonBar)
};

QString answerText(const AnswerKey& key, const Language& language) {
    const Quiz& quiz = key.quiz();
    if (quiz.kind == Quiz::Kind::Game)
        return key.rightAnswer();
    QString answer = key.rightAnswer();
    for (std::size_t index = 0; index < quiz.choices.size(); ++index)
        if (answer == rivalLetter(index))
            answer = Text::tr("%1 (%2)").arg(answer, plainText(quiz.choices[index].text, language));
    return Text::tr("Answer: %1").arg(answer);
}

} // namespace

QString plainText(const LocalText& text, const Language& language) {
    return language.pick(text).remove(QChar(emphasisMark));
}

QString revealText(const LessonPlayer& lessons, const Language& language) {
    const AnswerKey* key = lessons.round().key();
    QStringList lines{key ? emphasised(answerText(*key, language)) : lessons.round().trouble(),
                      plainText(lessons.scene().reveal, language)};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString remarkText(const LessonPlayer& lessons, const Frame& frame, const Language& language) {
    if (lessons.hasStopped() && lessons.whatIsNext(frame) == LessonPlayer::Next::Nothing)
        return emphasised(lessons.sequel().isEmpty()
                              ? Text::tr("That is the end of the lesson.")
                              : Text::tr("Press again for the next lesson."));
    if (lessons.hasStopped())
        return joined(emphasised(Text::tr("It is the class's turn.")),
                      Text::tr("Press again to go on without it."));
    const std::optional<Feedback> feedback = lessons.round().feedback(language);
    if (!feedback || lessons.isRevealed())
        return {};
    return joined(emphasised(feedback->right ? Text::tr("Right!") : Text::tr("Not yet.")),
                  QString(feedback->reason).remove(QChar(emphasisMark)));
}

LocalText reworded(LocalText text, const QString& words, const Language& language) {
    if (language.pick(text) == words)
        return text;
    if (words.isEmpty())
        return {};
    text[text.isEmpty() || text.contains({}) ? QString() : language.code()] = words;
    return text;
}

QString audienceTitle(Audience audience) {
    switch (audience) {
    case Audience::School:
        return Text::tr("School");
    case Audience::Programming:
        return Text::tr("First programming course");
    case Audience::University:
        break;
    }
    return Text::tr("University");
}

} // namespace guesswork
