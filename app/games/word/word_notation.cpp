#include "base/format.h"
#include "base/text.h"
#include "games/word/symbols.h"
#include "games/word/word_game.h"

namespace guesswork {
namespace {

/// Such as --Y-G.
QString exampleAnswer(const Setup& setup) {
    return QStringLiteral("-G---Y-G").right(setup.words.length());
}

[[noreturn]] void refuseLength(const Setup& setup, const QString& text) {
    refuseCall(Text::tr("“%1” is not of length %2, as the words of this game are.")
                   .arg(excerpt(text.trimmed()), countText(setup.words.length())));
}

} // namespace

std::u32string readWord(const Setup& setup, const QString& text) {
    std::u32string word = typedWord(text);
    if (std::ssize(word) != setup.words.length())
        refuseLength(setup, text);
    return word;
}

QString WordNotation::write(const Scene& scene, Use, Value value, Range) const {
    return shownWord(scene.play.setup.words.word(value));
}

QJsonValue WordNotation::json(const Scene& scene, Use, Value value) const {
    return lowerWord(scene.play.setup.words.word(value));
}

Value WordNotation::read(const Scene& scene, Use use, const QString& text) const {
    const WordList& words = scene.play.setup.words;
    const Value value = words.valueOf(readWord(scene.play.setup, text));
    // The word is not repeated, since it may have been typed unseen.
    if (use == Use::Secret && !words.isSecret(value))
        refuseCall(
            Text::tr("That word is not on the list. Choose another, or add it to the list."));
    return value;
}

QStringList WordNotation::splitGuesses(const QString& text) const {
    return typedWords(text);
}

std::optional<std::vector<Mark>> marksInText(const QString& text) {
    // Orange and blue are the squares that are shared in high contrast. Chinese input makes dashes.
    constexpr std::array<std::u32string_view, 3> signs{U"-0bx._⬛⬜–—−灰", U"y1🟨🟦黄黃",
                                                       U"g2🟩🟧绿綠"};
    std::vector<Mark> marks;
    for (const char32_t sign : typedWord(text)) {
        const auto kind = std::ranges::find_if(signs, [sign](std::u32string_view some) {
            return some.find(sign) != std::u32string_view::npos;
        });
        if (kind == signs.end())
            return {};
        marks.push_back(static_cast<Mark>(kind - signs.begin()));
    }
    return marks;
}

QString spelledAnswer(const Setup& setup, Answer answer, std::u32string_view signs) {
    std::u32string spelled;
    for (const Mark mark : marksOfAnswer(answer, setup.words.length()))
        spelled += signs[static_cast<std::size_t>(mark)];
    return QString::fromStdU32String(spelled);
}

QString TileAnswers::name(const Setup& setup, Answer answer) const {
    return spelledAnswer(setup, answer, U"-YG");
}

// Marks that no word can get are taken too, and shown to clash.
Answer TileAnswers::read(const Setup& setup, const QString& text) const {
    const auto marks = marksInText(text);
    if (!marks || std::ssize(*marks) != setup.words.length())
        refuseCall(
            Text::tr(
                "“%1” is not an answer. Give %2 marks, as in %3: G for green, Y for yellow and - for grey.")
                .arg(excerpt(text), countText(setup.words.length()), exampleAnswer(setup)));
    return answerOfMarks(*marks);
}

QStringList TileAnswers::split(const QString& text) const {
    return typedWords(text);
}

std::vector<AnswerTiles::Tile> TileAnswers::tiles() const {
    return {{u'G', 0x5FC77EU}, {u'Y', 0xF6CE4BU, true}, {u'-', 0xDDE1E7U}};
}

AnswerPad TileAnswers::pad(const Game& game) const {
    return {.example = Text::tr("e.g. %1").arg(exampleAnswer(game.setup()))};
}

} // namespace guesswork
