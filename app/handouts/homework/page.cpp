#include "handouts/homework/page.h"

#include "base/files.h"
#include "base/text.h"
#include "lessons/file/lesson_names.h"
#include "lessons/marks/marks_text.h"
#include "lessons/web/page_parts.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace guesswork {
namespace {

QJsonObject wordsJson() {
    QJsonArray outcomes;
    for (const TryOutcome outcome :
         {TryOutcome::Unanswered, TryOutcome::Right, TryOutcome::RightLater, TryOutcome::Wrong})
        outcomes << QJsonArray{outcomeSign(outcome), outcomeText(outcome)};
    return {
        {"outcomes", outcomes},
        {"twoSentences", joined("%1", "%2")},
        {"homework", Text::tr("Homework")},
        {"extent", Text::tr("Scenes: %1 · Questions: %2")},
        {"howItWorks",
         Text::tr(
             "Your first try at each question counts. After a wrong answer you are told why, and may try again. At the end you get a result to hand in.")},
        {"notKept",
         Text::tr("This browser does not keep your progress. Finish before you close the page.")},
        {"start", Text::tr("Start")},
        {"back", Text::tr("Go back")},
        {"step", Text::tr("Next step")},
        {"reveal", Text::tr("See the answer")},
        {"nextScene", Text::tr("Next scene")},
        {"finish", Text::tr("Finish")},
        {"answerFirst", Text::tr("Answer first")},
        {"result", Text::tr("Your result")},
        {"scene", Text::tr("Scene %1 of %2")},
        {"question", Text::tr("Question %1 of %2")},
        {"practice", Text::tr("Play it yourself, for no mark")},
        {"yourAnswer", Text::tr("Your answer")},
        {"typeNumber", Text::tr("Type one number, such as 7 or 2.5.")},
        {"pickChoice", Text::tr("Choose an answer first.")},
        {"check", Text::tr("Check it")},
        {"play", Text::tr("Try it")},
        {"rubOut", Text::tr("Rub out")},
        {"pass", Text::tr("I don't know")},
        {"giveUp", Text::tr("Stop trying")},
        {"keepTrying", Text::tr("Keep trying")},
        {"forfeitWarning", Text::tr("If you give up, you cannot try this question again.")},
        {"forfeit", Text::tr("Yes, I give up")},
        {"right", Text::tr("That's right.")},
        {"rightLater", Text::tr("Now it's right.")},
        {"wrong", Text::tr("Not yet.")},
        {"answerIs", Text::tr("The answer: %1")},
        {"soFar", Text::tr("So far: %1")},
        {"found", Text::tr("The secret: %1. You took %2.")},
        {"outOfTurns", Text::tr("The game is not over, and the goal allows no more turns.")},
        {"stopped", Text::tr("You stopped before the end of the game.")},
        {"review",
         QJsonArray{Text::tr("Your guess"), Text::tr("The guess was"), Text::tr("The answer was")}},
        {"typeAnswer", Text::tr("That is not an answer in this game.")},
        {"nothingFits", Text::tr("No secret fits that answer and the earlier ones.")},
        {"takeBack", Text::tr("Take the last answer back")},
        {"named", Text::tr("The computer says that it is %1. It took %2.")},
        {"tooLong", Text::tr("This page cannot follow such an unlikely game any further.")},
        {"vote", Text::tr("What do you think? It gets no mark.")},
        {"settle", Text::tr("That is my answer")},
        {"voted", Text::tr("Your answer: %1")},
        {"picture", Text::tr("The picture of this scene")},
        {"playAgain", Text::tr("Play again")},
        {"total", Text::tr("%1 of %2 right at the first try")},
        {"unfinished", Text::tr("Questions still to do: %1.")},
        {"carryOn", Text::tr("Carry on")},
        {"name", Text::tr("Your name")},
        {"nameFirst", Text::tr("Type your name to get your result.")},
        {"handIn", Text::tr("Hand this in: paste all of it into the form or the chat.")},
        {"copy", Text::tr("Copy the result")},
        {"copied", Text::tr("Copied. Now paste it where your teacher asked.")},
        {"copyByHand", Text::tr("It is selected. Copy it with the browser's own menu or keys.")},
        {"end", Text::tr("That is the end of the lesson.")},
        {"clear", Text::tr("Clear it for the next student")},
        {"clearSure", Text::tr("Yes, clear my name and my answers")},
    };
}

QString resourceText(const QString& name) {
    return QString::fromUtf8(readFile(QStringLiteral(":/homework/") + name));
}

QString script() {
    QStringList paths;
    for (const char* name :
         {"elements", "numbers", "trail", "progress", "result", "pictures", "entry", "task",
          "turns", "game", "question", "answering", "vote", "ending", "lesson", "start"})
        paths << QStringLiteral(":/homework/%1.js").arg(name);
    return joinedModules(paths);
}

} // namespace

qsizetype PictureAlbum::add(const QByteArray& svg) {
    // Qt writes a group for each change of pen, with an empty line after it, and many hold nothing.
    static const QRegularExpression empty(QStringLiteral(R"(^<g [^>]*>\s*</g>$)"));
    QList<qsizetype> indices;
    for (const QString& piece : QString::fromUtf8(svg).split(QStringLiteral("\n\n"))) {
        if (!pieceIndices_.contains(piece)) {
            if (piece.contains(empty))
                continue;
            pieceIndices_.insert(piece, pieces_.size());
            pieces_ << piece;
        }
        indices << pieceIndices_.value(piece);
    }
    if (!pictureIndices_.contains(indices)) {
        pictureIndices_.insert(indices, pictures_.size());
        QJsonArray steps;
        qsizetype last = 0;
        for (const qsizetype index : std::as_const(indices))
            steps << qint64{index - std::exchange(last, index)};
        pictures_ << steps;
    }
    return pictureIndices_.value(indices);
}

Lesson forStudents(Lesson lesson, const Language& language) {
    const auto narrow = [&](LocalText& text) {
        if (!text.isEmpty())
            text = {{QString(), language.pick(text)}};
    };
    narrow(lesson.title);
    narrow(lesson.aim);
    lesson.teacherNotes.clear();
    for (Scene& scene : lesson.scenes) {
        narrow(scene.teaching.note);
        narrow(scene.teaching.reveal);
        scene.teaching.teacherNotes.clear();
        std::optional<Quiz>& asked =
            scene.teaching.quiz ? scene.teaching.quiz : scene.teaching.vote;
        if (!asked)
            continue;
        narrow(asked->hint);
        for (QuizChoice& choice : asked->choices) {
            narrow(choice.text);
            narrow(choice.why);
        }
    }
    return lesson;
}

QByteArray homeworkPage(QJsonObject homework, Theme theme, const QString& language) {
    homework["words"] = wordsJson();
    // Without the size that Qt puts in front, this is what a browser knows as "deflate".
    const QByteArray packed =
        qCompress(QJsonDocument(homework).toJson(QJsonDocument::Compact), 9).mid(4).toBase64();
    const QString needsBrowser = Text::tr(
        "If no lesson appears here, open this file in an up-to-date browser, not in a preview.");
    return resourceText(QStringLiteral("page.html"))
        .arg(QString(language).replace(u'_', u'-'),
             homework.value(u"title").toString().toHtmlEscaped(),
             colorRule(theme) + resourceText(QStringLiteral("page.css")),
             needsBrowser.toHtmlEscaped(), QString::fromLatin1(packed), script())
        .toUtf8();
}

} // namespace guesswork
