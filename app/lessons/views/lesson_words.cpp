#include "lessons/views/lesson_words.h"

#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "lessons/questions/quiz_round.h"

#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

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

QString verdictText(const Feedback& feedback, const QString& typed) {
    QString verdict = feedback.right ? Text::tr("Right!") : Text::tr("Not yet.");
    if (!typed.isEmpty())
        //: An answer that was typed, and what is said to it.
        verdict = Text::tr("%1? %2").arg(excerpt(typed).remove(QChar(emphasisMark)), verdict);
    return joined(emphasised(verdict), QString(feedback.reason).remove(QChar(emphasisMark)));
}

} // namespace

QString plainText(const LocalText& text, const Language& language) {
    return language.pick(text).remove(QChar(emphasisMark));
}

FormattedText noteLines(const LessonPlayer& lessons, const Language& language) {
    const Teaching& teaching = lessons.scene().teaching;
    const QString note = language.pick(teaching.note);
    return note.isEmpty() && teaching.picture.isEmpty()
               ? formatted(language.pick(lessons.lesson().title), false)
               : formatted(note, teaching.markdown);
}

FormattedText revealLines(const LessonPlayer& lessons, const Language& language) {
    const Teaching& teaching = lessons.scene().teaching;
    const AnswerKey* key = lessons.round().key();
    FormattedText lines =
        litText(key ? emphasised(answerText(*key, language)) : lessons.round().trouble());
    std::ranges::move(formatted(language.pick(teaching.reveal), teaching.markdown),
                      std::back_inserter(lines));
    return lines;
}

QString noteText(const LessonPlayer& lessons, const Language& language) {
    return wordsIn(noteLines(lessons, language));
}

QString revealText(const LessonPlayer& lessons, const Language& language) {
    return wordsIn(revealLines(lessons, language));
}

QString remarkText(const LessonPlayer& lessons, const Language& language) {
    if (lessons.stop() == LessonPlayer::Stop::AtEnd)
        return emphasised(lessons.sequel().isEmpty()
                              ? Text::tr("That is the end of the lesson.")
                              : Text::tr("Press again for the next lesson."));
    if (lessons.stop() == LessonPlayer::Stop::ForClass)
        return joined(emphasised(Text::tr("It is the class's turn.")),
                      lessons.computerPlaysNext()
                          ? Text::tr("Press again to see the computer play.")
                          : Text::tr("Press again to go on without it."));
    const QuizRound& round = lessons.round();
    if (lessons.isRevealed())
        return {};
    if (const std::optional<Feedback> feedback = round.feedback(language))
        return verdictText(*feedback, round.typed());
    if (lessons.stop() == LessonPlayer::Stop::ForAnswer)
        return joined(emphasised(Text::tr("Decide on your answer first.")),
                      Text::tr("Press again to see what happens."));
    const AnswerKey* key = round.key();
    return key && key->quiz().kind == Quiz::Kind::Game ? key->rightAnswer() : QString();
}

LocalText reworded(LocalText text, const QString& words, const Language& language) {
    if (language.pick(text) == words)
        return text;
    const bool servesAll = text.isEmpty() || (text.size() == 1 && text.contains({}));
    text[servesAll ? QString() : language.code()] = words;
    return std::ranges::all_of(text, &QString::isEmpty) ? LocalText() : text;
}

QString fileNameOf(const Lesson& lesson, const Language& language) {
    static const QRegularExpression forbidden(QStringLiteral(R"([/\\:*?"<>|.~\p{C}])"));
    return language.pick(lesson.title)
        .left(60)
        .replace(forbidden, QStringLiteral(" "))
        .simplified();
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
