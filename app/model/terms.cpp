#include "model/terms.h"

#include "base/text.h"

namespace guesswork {
namespace {

std::vector<Term> sharedTerms() {
    return {
        {Text::tr("bits"), Text::tr("One bit is what halving the possibilities teaches.")},
        {Text::tr("entropy"), Text::tr("Entropy is how many bits are still to be learnt.")},
        {Text::tr("information"),
         Text::tr("A guess's information is how many bits its answer brings on average.")},
        {Text::tr("surprise"), Text::tr("The less likely an answer, the greater its surprise.")},
        {Text::tr("candidates"),
         Text::tr("The candidates are all that the secret could still be.")},
        {Text::tr("worst"), Text::tr("The worst case is what happens with the hardest secret.")},
        {Text::tr("bound"), Text::tr("A lower bound is a score that no strategy can beat.")},
        {QStringLiteral("log₂"), Text::tr("log₂n is how often n can be halved until 1 is left.")}};
}

} // namespace

QStringList meaningsIn(const QString& text, const GameUi& game) {
    QStringList meanings;
    for (const std::vector<Term>& terms : {game.words.terms(), sharedTerms()})
        for (const Term& term : terms)
            if (text.contains(term.word, Qt::CaseInsensitive))
                meanings << term.meaning;
    return meanings;
}

} // namespace guesswork
