#include "games/common/questions/lie_reports.h"

#include "base/format.h"
#include "base/json_text.h"
#include "base/text.h"
#include "guesswork/play.h"
#include "shared/referee.h"

#include <QJsonArray>

#include <algorithm>

namespace guesswork {
namespace {

/// Counted from 1.
std::vector<qint64> falseAnswers(const GameReports::OneGame& played, Value secret) {
    std::vector<Turn> turns(played.record.steps.size());
    std::ranges::transform(played.record.steps, turns.begin(), &Step::turn);
    std::vector<qint64> numbers;
    for (const std::size_t index : liesTold(played.game, turns, secret))
        numbers.push_back(static_cast<qint64>(index) + 1);
    return numbers;
}

} // namespace

std::vector<Fact> LieReports::stepFacts(const Position& /*after*/, double information) const {
    return {{"information", information}};
}

void LieReports::addKeys(OrderedJson& json, const OneGame& played) const {
    if (!played.secret)
        return;
    QJsonArray questions;
    std::ranges::copy(falseAnswers(played, *played.secret), std::back_inserter(questions));
    json.add("lie_at", questions);
}

QStringList LieReports::closingLines(const OneGame& played) const {
    if (!played.secret)
        return {};
    QStringList numbers;
    for (const qint64 question : falseAnswers(played, *played.secret))
        numbers << QString::number(question);
    return GameReports::closingLines(played) << falseAnswersText(numbers);
}

QString LieReports::falseAnswersText(const QStringList& numbers) const {
    return numbers.isEmpty() ? Text::tr("No answer was a lie.")
                             : Text::tr("Answers that were lies: %1").arg(listText(numbers));
}

} // namespace guesswork
