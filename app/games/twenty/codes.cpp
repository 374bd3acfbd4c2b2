#include "games/twenty/codes.h"

#include "games/twenty/twenty_game.h"

namespace guesswork {
namespace {

/// Follows the questions on show for as long as an item is left, and the strategy's from there.
class CodewordWalk {
public:
    CodewordWalk(const Line& line, const Strategy& strategy, const Task& task)
        : line_(line), strategy_(strategy), task_(task),
          words_(static_cast<std::size_t>(line.start->remaining().value_or(0))) {}

    std::vector<Codeword> words() && {
        walk(*line_.start, {}, true);
        return std::move(words_);
    }

private:
    void walk(const Position& position, const Codeword& word, bool onPath) {
        task_.check();
        const auto turn = static_cast<std::size_t>(word.asked);
        const bool asked = onPath && turn < line_.answersShown();
        if (!asked && std::has_single_bit(itemsLeft(position))) {
            words_[std::countr_zero(itemsLeft(position))] = word;
            return;
        }
        const Value question = onPath && turn < line_.guessesShown()
                                   ? line_.turns[turn]->move.guess
                                   : strategy_.guess(position, 0, task_);
        for (const Branch& branch : position.split(question, task_).branches)
            walk(*position.after({question, branch.answer}),
                 {word.bits + (branch.answer == Answer::Yes ? u'1' : u'0'),
                  word.asked + (asked ? 1 : 0)},
                 asked && line_.turns[turn]->move.answer == branch.answer);
    }

    const Line& line_;
    const Strategy& strategy_;
    const Task& task_;
    std::vector<Codeword> words_;
};

std::vector<Codeword> hammingWords(const Line& line, Count items) {
    const HammingCode code(items);
    const qsizetype asked = std::ssize(hammingReading(*line.position()).bits);
    std::vector<Codeword> words;
    words.reserve(static_cast<std::size_t>(items));
    for (int item = 0; item < items; ++item)
        words.push_back({bitsAsText(code.codeword(item)), asked});
    return words;
}

HuffmanCode huffmanCode(const GamePtr& game, const Task& task) {
    HuffmanCode code{huffmanMerges(*game->start()), game->start()->bitsLeft(task)};
    // Each merge costs every item under it one more question.
    for (const HuffmanMerge& merge : code.merges)
        code.mean += merge.chance;
    code.fanoMean = analyze(*game, *makeStrategy(game, "fano", task), task).mean.value_or(0);
    return code;
}

} // namespace

ItemSet yesSide(const HuffmanMerge& merge) {
    const ItemSet both = merge.first | merge.second;
    return writtenSide(merge.first, both, both);
}

QStringList HuffmanCode::endsAfter(Count shown) const {
    QStringList ends(std::ssize(merges) + 1);
    for (const HuffmanMerge& merge : std::span(merges).first(static_cast<std::size_t>(shown)))
        for (const int item : itemsIn(merge.first | merge.second))
            ends[item].prepend(holdsItem(yesSide(merge), item) ? u'1' : u'0');
    return ends;
}

TwentyDetails workOutCodes(const Frame& frame, const Task& task) {
    TwentyDetails details;
    const Engine& engine = *frame.engine;
    for (const Line& line : *frame.lines) {
        const Contender& contender = engine.contenders[details.codewords.size()];
        details.codewords.push_back(playsHamming(contender.info->name)
                                        ? hammingWords(line, engine.game->secretCount())
                                        : CodewordWalk(line, *contender.strategy, task).words());
    }
    if (!frame.comparing() && frame.scene->play.strategy == "huffman")
        details.huffman = huffmanCode(engine.game, task);
    return details;
}

const TwentyDetails* codesOf(const Frame& frame) {
    return frame.ratings ? std::any_cast<TwentyDetails>(&frame.ratings->details) : nullptr;
}

QString bitsAsText(const std::vector<bool>& bits) {
    QString text;
    for (const bool bit : bits)
        text += bit ? u'1' : u'0';
    return text;
}

} // namespace guesswork
