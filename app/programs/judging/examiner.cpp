#include "programs/judging/examiner.h"

namespace guesswork {

void blame(Judgement& judgement, const CaseResult& failure) {
    judgement.finding = failure.finding;
    judgement.line = failure.line;
    judgement.detail = failure.detail;
}

void rate(Judgement& judgement, double mean, Score worst, bool random) {
    judgement.mean = mean;
    judgement.worst = worst;
    if (random)
        judgement.finding = Finding::Random;
    else if (worst > 2 * judgement.bestWorst)
        judgement.finding = Finding::TooMany;
}

} // namespace guesswork
