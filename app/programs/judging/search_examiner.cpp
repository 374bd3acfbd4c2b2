#include "programs/judging/examiner.h"

#include "programs/judging/judgement_json.h"

#include <QJsonArray>

#include <algorithm>
#include <bit>

namespace guesswork {
namespace {

constexpr Count caseCount = Count{longestList + 1} * (longestList + 1);
constexpr Score binarySearchWorst = std::bit_width(unsigned{longestList});

/// What one function of a file did.
struct Attempt {
    QString function;
    Judgement judgement;
    bool random = false;
};

QJsonObject jobOf(const Assignment& assignment, const QString& call) {
    return {{"longest", longestList}, {"seconds", 1}, {"call", call}, {"found", assignment.found}};
}

Case caseAfter(const std::vector<CaseResult>& cases) {
    if (cases.empty())
        return {0, 5};
    const Case last = cases.back().tried;
    return last.target > Value{10} * last.length ? Case{last.length + 1, 5}
                                                 : Case{last.length, last.target + 5};
}

void conclude(Attempt& attempt) {
    Judgement& judgement = attempt.judgement;
    if (const CaseResult* failure = judgement.failure()) {
        blame(judgement, *failure);
        // One that prints some results and returns others has forgotten a return.
        const auto returnsIndex = [](const CaseResult& result) {
            return result.finding == Finding::Right && result.tried.index();
        };
        if (failure->finding == Finding::OnlyPrinted &&
            std::ranges::any_of(judgement.cases, returnsIndex)) {
            for (CaseResult& result : judgement.cases) {
                if (result.finding == Finding::OnlyPrinted) {
                    result.finding = Finding::WrongResult;
                    result.detail = "None";
                }
            }
            blame(judgement, *failure);
        }
        if (judgement.finding == Finding::NothingToCall)
            judgement.cases.clear();
        return;
    }
    Score total = 0;
    Score worst = 0;
    for (const CaseResult& result : judgement.cases) {
        if (result.tried.length == longestList) {
            total += result.score;
            worst = std::max(worst, result.score);
        }
    }
    // With no look seen, it searched a copy such as a NumPy array, and there is nothing to count.
    if (worst > 0)
        rate(judgement, static_cast<double>(total) / (2 * longestList + 1), worst, attempt.random);
}

Judgement combined(std::vector<Attempt>& attempts) {
    QStringList calls;
    for (Attempt& attempt : attempts) {
        conclude(attempt);
        calls << attempt.judgement.call;
    }
    const Judgement& first = attempts.front().judgement;
    const auto agrees = [&](const Attempt& other) {
        return other.judgement.verdict() == first.verdict();
    };
    if (std::ranges::all_of(attempts, agrees))
        return first;
    return {.finding = Finding::FunctionsDiffer, .detail = calls.join(u'\n')};
}

class SearchExaminer : public Examiner {
public:
    Judgement judge(const Trial& trial) const override {
        Tracer tracer(trial, jobOf(trial.assignment, trial.assignment.call));
        std::vector<Attempt> attempts;
        for (QJsonObject message; !(message = tracer.next()).contains(u"done");) {
            const bool died = message.contains(u"died");
            if (message.contains(u"fault") || (died && attempts.empty())) {
                Judgement judgement{.python2 = message.value(u"python2").toBool()};
                blame(judgement, findingIn(message, died ? "died" : "fault"));
                return judgement;
            }
            if (message.contains(u"call")) {
                // A second way to call a function is only reported if it is right.
                const QString function = message.value(u"function").toString();
                std::erase_if(attempts,
                              [&](const Attempt& one) { return one.function == function; });
                attempts.push_back(
                    {function,
                     {.call = message.value(u"call").toString(), .bestWorst = binarySearchWorst}});
            } else if (!attempts.empty()) {
                take(message, attempts.back());
            }
            if (died)
                break;
        }
        return attempts.empty() ? Judgement{.finding = Finding::NothingToCall} : combined(attempts);
    }

    std::vector<Trace> trace(const Trial& trial, const QString& call,
                             const std::vector<Case>& cases) const override {
        if (call.isEmpty())
            return {};
        QJsonArray shown;
        for (const Case& one : cases)
            shown.append(QJsonArray{one.length, qint64{one.target}});
        QJsonObject job = jobOf(trial.assignment, call);
        job["watch"] = shown;
        Tracer tracer(trial, job);
        std::vector<Trace> traces;
        for (QJsonObject message; (message = tracer.next()).contains(u"case");)
            traces.push_back(readTrace(JsonField(message)));
        return traces;
    }

private:
    static void take(const QJsonObject& message, Attempt& attempt) {
        Judgement& judgement = attempt.judgement;
        attempt.random = attempt.random || message.contains(u"random");
        if (std::ssize(judgement.cases) == caseCount)
            return;
        if (message.contains(u"case")) {
            judgement.cases.push_back(readCase(JsonField(message[u"case"])));
            judgement.python2 = judgement.python2 || message[u"python2"].toBool();
        } else if (message.contains(u"died")) {
            CaseResult last = findingIn(message, "died");
            last.tried = caseAfter(judgement.cases);
            judgement.cases.push_back(last);
        }
    }
};

} // namespace

std::unique_ptr<Examiner> makeSearchExaminer() {
    return std::make_unique<SearchExaminer>();
}

} // namespace guesswork
