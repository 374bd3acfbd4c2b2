#include "programs/judging/search/search_results.h"

#include "programs/judging/judgement_json.h"
#include "programs/judging/pattern.h"
#include "programs/judging/search/statement.h"

#include <QJsonArray>
#include <QSet>

#include <algorithm>

namespace guesswork {
namespace {

using SearchOutcomes = std::vector<SearchOutcome>;

QString shownResult(const QJsonValue& result) {
    if (result.isArray()) {
        QStringList parts;
        for (const auto& part : result.toArray())
            parts << shownResult(part);
        return u'(' + parts.join(", ") + u')';
    }
    if (result.isString())
        return u'\'' + result.toString().left(80) + u'\'';
    if (result.isBool())
        return result.toBool() ? "True" : "False";
    return result.isDouble() ? result.toVariant().toString() : QStringLiteral("None");
}

bool isNumber(const QJsonValue& result, std::optional<Value> number) {
    return number && result.isDouble() && result.toDouble() == static_cast<double>(*number);
}

/// What a search that ended by itself says of its case.
struct Claim {
    QJsonValue value; ///< none, true or false, or a number
    std::optional<Statement> statement;
    bool byStatement = false; ///< it gives its result in words
};

class ResultReader {
public:
    ResultReader(const SearchOutcomes& outcomes, const QString& found)
        : outcomes_(outcomes), found_(found, QRegularExpression::MultilineOption) {
        findIndexPart();
        returnsWhenPresent_ = std::ranges::any_of(outcomes, [](const SearchOutcome& one) {
            return one.tried.index() && one.returnsSomething();
        });
        for (const SearchOutcome& outcome : outcomes)
            claims_.push_back(claimOf(outcome));
        takeOneAndZeroAsTruth();
        findBase();
    }

    std::vector<CaseResult> results() const {
        const bool otherWay = followsAnotherConvention();
        const bool otherWords = hasUnknownWords();
        std::vector<CaseResult> results;
        for (std::size_t index = 0; index < outcomes_.size(); ++index) {
            CaseResult result = resultOf(outcomes_[index], claims_[index]);
            const bool byValue =
                findingOf({claims_[index].value}, result.tried.index()) != Finding::Right;
            if (result.finding == Finding::WrongResult && otherWay && byValue)
                result.finding = Finding::OtherResult;
            else if (result.finding == Finding::WrongResult && otherWords)
                result.finding = Finding::TextResult;
            results.push_back(std::move(result));
        }
        return results;
    }

private:
    template <class Holds>
    Count countWhere(Holds holds) const {
        Count count = 0;
        for (std::size_t index = 0; index < claims_.size(); ++index) {
            if (!outcomes_[index].reply.report.contains(u"finding"))
                count += holds(outcomes_[index].tried, claims_[index]);
        }
        return count;
    }

    /// As in (index, steps) or (steps, index): the part that mostly is the index.
    void findIndexPart() {
        const auto isPresent = [](const SearchOutcome& one) {
            return one.tried.index().has_value();
        };
        Count most = std::ranges::count_if(outcomes_, isPresent) / 2;
        for (int part = 0; part < 4; ++part) {
            const Count hits = std::ranges::count_if(outcomes_, [&](const SearchOutcome& one) {
                return isNumber(one.result()[part], one.tried.index());
            });
            if (hits > most) {
                most = hits;
                indexPart_ = part;
            }
        }
    }

    QJsonValue decidingPart(const QJsonArray& parts) const {
        const QJsonValue index = indexPart_ ? parts.at(*indexPart_) : QJsonValue();
        for (const QJsonValue part : parts) {
            if (part.isBool())
                return part.toBool() && indexPart_ ? index : part;
        }
        return indexPart_ || parts.isEmpty() ? index : parts;
    }

    Claim claimOf(const SearchOutcome& outcome) const {
        Claim claim{outcome.result()};
        if (claim.value.isArray())
            claim.value = decidingPart(claim.value.toArray());
        const QString& printed = outcome.reply.printed;
        const bool prints = !printed.trimmed().isEmpty();
        claim.byStatement = claim.value.isString() ||
                            (prints && !outcome.returnsSomething() && !returnsWhenPresent_);
        if (claim.byStatement || (prints && outcome.tried.index()))
            claim.statement = readStatement(claim.value.toString(printed), outcome.tried, found_);
        return claim;
    }

    /// C has no other true and false.
    void takeOneAndZeroAsTruth() {
        const auto isOtherNumber = [](const Case&, const Claim& claim) {
            return claim.value.isDouble() && !isNumber(claim.value, 0) && !isNumber(claim.value, 1);
        };
        const auto isOneFarOn = [](const Case& tried, const Claim& claim) {
            return tried.index() > 1 && isNumber(claim.value, 1);
        };
        if (countWhere(isOtherNumber) > 0 || countWhere(isOneFarOn) == 0)
            return;
        for (Claim& claim : claims_) {
            if (claim.value.isDouble())
                claim.value = isNumber(claim.value, 1);
        }
    }

    void findBase() {
        const auto countFrom = [&](Value base) {
            return countWhere([&](const Case& tried, const Claim& claim) {
                const auto index = tried.index();
                return index && claim.statement && claim.statement->position == *index + base;
            });
        };
        base_ = countFrom(1) > countFrom(0);
    }

    /// It is right by a rule of its own, so the teacher must say whether that will do.
    bool followsAnotherConvention() const {
        const auto always = [&](auto whenPresent, auto whenAbsent) {
            return countWhere([&](const Case& tried, const Claim& claim) {
                       return claim.byStatement ||
                              !(tried.index() ? whenPresent : whenAbsent)(tried, claim.value);
                   }) == 0;
        };
        using Test = bool (*)(const Case&, const QJsonValue&);
        const Test theItem = [](const Case& tried, const QJsonValue& value) {
            return isNumber(value, tried.target);
        };
        const Test theIndex = [](const Case& tried, const QJsonValue& value) {
            return isNumber(value, tried.index());
        };
        const Test one = [](const Case&, const QJsonValue& value) { return isNumber(value, 1); };
        const Test nothing = [](const Case&, const QJsonValue& value) {
            return value.isDouble() ? isNumber(value, -1) : !value.toBool();
        };
        const Test negative = [](const Case&, const QJsonValue& value) {
            return value.toDouble() < 0;
        };
        return always(theItem, nothing) || always(one, nothing) || always(theIndex, negative);
    }

    /// Its texts differ from case to case, but by no word that is known to deny.
    bool hasUnknownWords() const {
        QSet<QString> wordings;
        const Count stated = countWhere([&](const Case&, const Claim& claim) {
            if (claim.byStatement && claim.statement)
                wordings << withoutNumbers(claim.statement->line);
            return claim.byStatement;
        });
        const Count denials = countWhere([](const Case&, const Claim& claim) {
            return claim.byStatement && claim.statement && claim.statement->denies;
        });
        return found_.pattern().isEmpty() && wordings.size() > 1 &&
               (denials == 0 || denials == stated);
    }

    Finding findingOf(const Claim& claim, std::optional<Value> index) const {
        const auto& said = claim.statement;
        const bool misplaces = index && said && said->position && said->position != *index + base_;
        if (said && claim.byStatement) {
            if (said->denies == index.has_value() || (misplaces && said->namesPosition))
                return Finding::WrongResult;
            return misplaces ? Finding::TextResult : Finding::Right;
        }
        if (claim.value.isArray())
            return Finding::OtherResult;
        const bool isRight = claim.value.isDouble() ? isNumber(claim.value, index.value_or(-1))
                                                    : claim.value.toBool() == index.has_value();
        return isRight && !(misplaces && said->affirms && said->namesPosition)
                   ? Finding::Right
                   : Finding::WrongResult;
    }

    CaseResult resultOf(const SearchOutcome& outcome, const Claim& claim) const {
        const QJsonObject& report = outcome.reply.report;
        const std::optional<Value> index = outcome.tried.index();
        CaseResult result = endingIn(report);
        result.tried = outcome.tried;
        for (const auto& entry : report[u"looks"].toArray()) {
            const Value look = entry.toInteger(-1);
            if (look >= 0 && look < result.tried.length &&
                std::ranges::count(result.looks, look) == 0)
                result.looks.push_back(look);
        }
        result.score = std::ssize(result.looks);
        if (report[u"finding"].toString() == u"own-error") {
            result.finding = index ? Finding::WrongResult : Finding::Right;
        } else if (result.finding == Finding::Right && report.contains(u"other")) {
            result.finding = Finding::OtherResult;
            result.detail = report[u"other"].toString().left(80);
        } else if (result.finding == Finding::Right) {
            result.finding = findingOf(claim, index);
            const bool blamesWords =
                claim.byStatement || findingOf({claim.value}, index) != result.finding;
            result.detail = shownResult(blamesWords && claim.statement ? claim.statement->line
                                                                       : outcome.result());
        }
        return result;
    }

    const SearchOutcomes& outcomes_;
    QRegularExpression found_;
    std::vector<Claim> claims_;
    std::optional<int> indexPart_;
    bool returnsWhenPresent_ = false;
    Value base_ = 0; ///< from which its words count positions
};

} // namespace

std::vector<CaseResult> readResults(const std::vector<SearchOutcome>& outcomes,
                                    const QString& found) {
    return ResultReader(outcomes, found).results();
}

} // namespace guesswork
