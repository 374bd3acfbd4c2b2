#include "games/common/word_answers.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/numeral.h"
#include "base/text.h"
#include "base/typed.h"

#include <algorithm>

namespace guesswork {
namespace {

class WordAnswers : public Answers {
public:
    struct Word {
        Answer answer;
        const char* name;
        Phrase text;
        Phrase button;
        std::vector<Qt::Key> keys;
        int side;
    };

    explicit WordAnswers(std::vector<Word> words) : words_(std::move(words)) {}

    QString name(const Setup& /*setup*/, Answer answer) const override {
        return wordOf(answer).name;
    }
    QString text(const Setup& /*setup*/, Answer answer) const override {
        return wordOf(answer).text.text();
    }

    Answer read(const Setup& /*setup*/, const QString& typed) const override {
        const QString plain = plainForm(typed);
        QStringList choices;
        for (const Word& word : words_) {
            if (plain.compare(QLatin1String(word.name), Qt::CaseInsensitive) == 0 ||
                plain.compare(word.text.text(), Qt::CaseInsensitive) == 0)
                return word.answer;
            choices << word.text.text();
        }
        refuseCall(Text::tr("“%1” is not an answer in this game. Choose one of: %2.")
                       .arg(excerpt(typed), listText(choices)));
    }

    QStringList split(const QString& typed) const override { return wordsOf(typed); }

    AnswerPad pad(const Game& game) const override {
        AnswerPad made;
        for (const Answer answer : game.answers())
            made.buttons.push_back({answer, wordOf(answer).button.text()});
        return made;
    }

    std::map<Qt::Key, Answer> keys() const override {
        std::map<Qt::Key, Answer> all;
        for (const Word& word : words_)
            for (const Qt::Key key : word.keys)
                all[key] = word.answer;
        return all;
    }

    int side(Answer answer) const override { return wordOf(answer).side; }

private:
    const Word& wordOf(Answer answer) const {
        const auto word = std::ranges::find(words_, answer, &Word::answer);
        Q_ASSERT(word != words_.end());
        return *word;
    }

    std::vector<Word> words_;
};

WordAnswers yesOnSide(int side) {
    return WordAnswers({{Answer::Yes,
                         "yes",
                         QT_TRANSLATE_NOOP("Phrase", "yes"),
                         QT_TRANSLATE_NOOP("Phrase", "Yes (Y)"),
                         {Qt::Key_Y, Qt::Key_Up},
                         side},
                        {Answer::No,
                         "no",
                         QT_TRANSLATE_NOOP("Phrase", "no"),
                         QT_TRANSLATE_NOOP("Phrase", "No (N)"),
                         {Qt::Key_N, Qt::Key_Down},
                         -side}});
}

} // namespace

const Answers& higherOrLowerAnswers() {
    static const WordAnswers answers({{Answer::Lower,
                                       "lower",
                                       QT_TRANSLATE_NOOP("Phrase", "lower"),
                                       QT_TRANSLATE_NOOP("Phrase", "↓ Lower (L)"),
                                       {Qt::Key_L, Qt::Key_Down},
                                       -1},
                                      {Answer::Correct,
                                       "correct",
                                       QT_TRANSLATE_NOOP("Phrase", "correct"),
                                       QT_TRANSLATE_NOOP("Phrase", "✓ Correct (C)"),
                                       {Qt::Key_C},
                                       0},
                                      {Answer::Higher,
                                       "higher",
                                       QT_TRANSLATE_NOOP("Phrase", "higher"),
                                       QT_TRANSLATE_NOOP("Phrase", "↑ Higher (H)"),
                                       {Qt::Key_H, Qt::Key_Up},
                                       1}});
    return answers;
}

const Answers& noOrYesAnswers() {
    static const WordAnswers answers = yesOnSide(1);
    return answers;
}

const Answers& yesOrNoAnswers() {
    static const WordAnswers answers = yesOnSide(-1);
    return answers;
}

} // namespace guesswork
