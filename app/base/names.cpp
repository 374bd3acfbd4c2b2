#include "base/names.h"

#include "base/text.h"

namespace guesswork {
QString answerName(Answer answer) {
    constexpr Names<Answer, 5> words{{{Answer::Lower, "lower"},
                                      {Answer::Correct, "correct"},
                                      {Answer::Higher, "higher"},
                                      {Answer::No, "no"},
                                      {Answer::Yes, "yes"}}};
    if (isPegAnswer(answer))
        return QStringLiteral("%1A%2B").arg(placedPegs(answer)).arg(misplacedPegs(answer));
    return nameOf(words, answer);
}

QString answerText(Answer answer) {
    switch (answer) {
    case Answer::Lower:
        return Text::tr("lower");
    case Answer::Correct:
        return Text::tr("correct");
    case Answer::Higher:
        return Text::tr("higher");
    case Answer::No:
        return Text::tr("no");
    case Answer::Yes:
        return Text::tr("yes");
    }
    return answerName(answer);
}

} // namespace guesswork
