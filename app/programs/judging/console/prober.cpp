#include "programs/judging/console/prober.h"

#include "programs/judging/console/answer_words.h"

namespace guesswork {

Prober::Prober(const Trial& trial, Conversation& conversation, const Game& game)
    : trial_(trial), conversation_(conversation), game_(game),
      secret_(game.secretAt(game.secretCount() / 100 * 36)) {
    QByteArray code = codeOf(trial.program);
    if (trial.program.ownFiles) {
        for (const NamedBytes& file : *trial.program.ownFiles) {
            if (file.name.endsWith(u'.' + suffixOf(trial.program)) && code.size() < mostCodeBytes)
                code += '\n' + file.bytes;
        }
    }
    codeWords_ = wordsInCode(QString::fromUtf8(code));
}

std::vector<Heard> Prober::tryLines(const QStringList& lines, Seed otherSeed) {
    QStringList typed;
    for (const QString& line : lines)
        typed << openingLine(line, game_.setup(), secret_);
    std::vector<Heard>& heard = known_[{typed, otherSeed}];
    if (!heard.empty())
        return heard;
    if (isSpent())
        return {Heard()};
    heard.push_back(conversation_.begin(trial_.assignment.seed + otherSeed));
    for (const QString& line : typed) {
        if (heard.back().asks)
            heard.push_back(conversation_.type(line));
    }
    const Finding ending = heard.back().ending.finding;
    budget_ -= ending == Finding::Output ? 5 : isCostly(ending) ? 100 : 1;
    return heard;
}

} // namespace guesswork
