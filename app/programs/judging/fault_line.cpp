#include "programs/judging/fault_line.h"

#include "programs/judging/pattern.h"

#include <algorithm>

namespace guesswork {
namespace {

enum class RangeEnd { None, Low, High };

RangeEnd boundNamed(const QString& name) {
    static const auto low =
        anyCase("^(?:l|lo|lb|beg|inf)$|low|left|start|first|begin|min|bottom|左|低|下");
    static const auto high =
        anyCase("^(?:h|r|hi|ub|sup)$|high|right|end|last|upper|max|top|右|高|上");
    return name.contains(low)    ? RangeEnd::Low
           : name.contains(high) ? RangeEnd::High
                                 : RangeEnd::None;
}

QString valueIn(const TraceStep& step, const QString& name) {
    const auto found = std::ranges::find(step.values, name, &Variable::name);
    return found == step.values.end() ? QString() : found->value;
}

/// How likely a step of an endless round is to be the one that fails to move on.
int suspicionOf(const TraceStep& step, const TraceStep& next) {
    static const auto bystander =
        anyCase("^m$|mid|guess|cent|half|pivot|count|step|tries|ans|repl|resp|中|猜");
    if (next.depth > step.depth && next.line < step.line)
        return 3; // it calls itself
    if (step.sets.isEmpty())
        return 0;
    return boundNamed(step.sets.front()) != RangeEnd::None ? 3
           : step.sets.front().contains(bystander)         ? 1
                                                           : 2;
}

struct Round {
    std::size_t from = 0, length = 0;
};

/// The first round that only repeats the one before, as `same` sees steps.
template <class Same>
std::optional<Round> repeatedRound(const std::vector<TraceStep>& steps, Same same) {
    for (std::size_t again = 1; again < steps.size(); ++again) {
        for (std::size_t length = 1; length <= again && again + length < steps.size(); ++length) {
            const auto round = steps.begin() + static_cast<std::ptrdiff_t>(again);
            // The last step of a trace is unfinished.
            if (std::equal(round, steps.end() - 1, round - static_cast<std::ptrdiff_t>(length),
                           same))
                return Round{again, length};
        }
    }
    return {};
}

QString cutEndlessRun(Trace& trace) {
    std::vector<TraceStep>& steps = trace.steps;
    trace.cut = true;
    const auto sameState = [](const TraceStep& one, const TraceStep& other) {
        return one.line == other.line && one.values == other.values && !one.values.empty();
    };
    // A counter of steps keeps a run from ever being in the same state.
    const auto sameLooks = [](const TraceStep& one, const TraceStep& other) {
        return one.line == other.line && one.looks == other.looks && one.test == other.test;
    };
    const std::optional<Round> circle = repeatedRound(steps, sameState);
    const std::optional<Round> round = circle ? circle : repeatedRound(steps, sameLooks);
    if (!round || (!circle && round->from > steps.size() / 2))
        return {};
    const auto rank = [&](std::size_t index) {
        return std::pair(suspicionOf(steps[index], steps[index + 1]), steps[index].line);
    };
    std::size_t last = round->from;
    for (std::size_t index = last; index < round->from + round->length; ++index)
        last = rank(index) > rank(last) ? index : last;
    trace.result.line = steps[last].line;
    const QString name = rank(last).first >= 2 ? steps[last].sets.value(0) : QString();
    const QString value = valueIn(steps[last], name);
    // A misspelt name is new when its line first runs, and is not what should have moved.
    const auto first = std::ranges::find(steps, steps[last].line, &TraceStep::line);
    const bool stands = !value.isEmpty() && value == valueIn(steps[last - 1], name) &&
                        first != steps.begin() && !valueIn(*(first - 1), name).isEmpty();
    if (circle) {
        trace.repeatsFrom = static_cast<int>(round->from);
        steps.resize(last + 1);
    }
    return stands ? name : QString();
}

bool looksAtAnything(const TraceStep& step) {
    return !step.looks.empty();
}

/// Where a search loses sight of a target that is at `place`, or a guesser of its secret.
int lineThatLoses(const std::vector<TraceStep>& steps, Value place) {
    for (const TraceStep& step : steps) {
        for (const QString& name : step.sets) {
            bool isNumber = false;
            const Value value = valueIn(step, name).toLongLong(&isNumber);
            const RangeEnd bound = boundNamed(name);
            if (isNumber &&
                (bound == RangeEnd::Low ? value > place : bound == RangeEnd::High && value < place))
                return step.line;
        }
    }
    // It was still between the bounds, so their test, above the last look, gave up too soon.
    const auto look = std::find_if(steps.rbegin(), steps.rend(), looksAtAnything);
    const auto test = std::find_if(steps.rbegin(), look, [&](const TraceStep& step) {
        return !step.test.isEmpty() && (look == steps.rend() || step.line < look->line);
    });
    return test == look ? 0 : test->line;
}

/// The line that sees the target, if the search then goes round again all the same.
int lineThatOverlooks(const std::vector<TraceStep>& steps, Value place) {
    const auto look = std::ranges::find_if(
        steps, [&](const TraceStep& step) { return std::ranges::count(step.looks, place) > 0; });
    const auto goesBack = [&](const TraceStep& step) { return step.line < look->line; };
    return look != steps.end() && std::any_of(look, steps.end(), goesBack) ? look->line : 0;
}

} // namespace

QString findFaultLine(Trace& trace) {
    CaseResult& result = trace.result;
    trace.cut = trace.steps.size() == mostTraceSteps;
    if (verdictOf(result.finding) == Verdict::Endless) {
        // Where its time ran out is at least inside the loop.
        result.line = isCostly(result.finding) ? result.line : 0;
        return cutEndlessRun(trace);
    }
    if (result.finding != Finding::WrongResult && result.finding != Finding::GaveUp) {
        result.line = verdictOf(result.finding) == Verdict::Correct ? 0 : result.line;
        return {};
    }
    const std::optional<Value> place =
        result.finding == Finding::GaveUp ? result.tried.target : result.tried.index();
    // Unless one of these is found, the line that gave the result is at fault.
    if (place && std::ranges::count(result.looks, *place) == 0)
        result.line = trace.cut ? 0 : lineThatLoses(trace.steps, *place);
    else if (const int line = place ? lineThatOverlooks(trace.steps, *place) : 0)
        result.line = line;
    return {};
}

void blameFaultLine(Judgement& judgement, std::vector<TraceStep> steps) {
    const CaseResult* first = judgement.failure();
    Trace trace{*first, std::move(steps)};
    judgement.unmoved = findFaultLine(trace);
    judgement.blame(trace.result);
    for (CaseResult& result : judgement.cases) {
        if (&result == first)
            result.line = judgement.line;
        else if (verdictOf(result.finding) != Verdict::Crash)
            result.line = 0;
    }
}

} // namespace guesswork
