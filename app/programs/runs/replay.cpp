#include "programs/runs/replay.h"

#include <algorithm>
#include <set>

namespace guesswork {
namespace {

QString valueOf(const TraceStep& step, const QString& name) {
    const auto found = std::ranges::find(step.values, name, &Variable::name);
    return found == step.values.end() ? QString() : found->value;
}

} // namespace

Replay::Replay(const ProgramRun& run) {
    if (run.trace && !run.trace->steps.empty()) {
        followLines(*run.trace);
        if (!run.byLine)
            keepLooks(*run.trace);
    } else if (const CaseResult* result = run.result()) {
        followLooks(*result);
    }
}

const Replay::Moment& Replay::at(Count beat) const {
    return moments_[static_cast<std::size_t>(std::clamp<Count>(beat, 0, lastBeat()))];
}

void Replay::followLines(const Trace& trace) {
    // An item that is compared by == and then by < is looked at once.
    std::set<int> linesOfLook;
    for (std::size_t index = 0; index < trace.steps.size(); ++index) {
        const TraceStep& step = trace.steps[index];
        const std::size_t before = looks_.size();
        for (const Value look : step.looks) {
            if (looks_.empty() || looks_.back() != look || linesOfLook.contains(step.line)) {
                looks_.push_back(look);
                linesOfLook.clear();
                moments_.push_back({index, looks_.size(), true});
            }
            linesOfLook.insert(step.line);
        }
        if (looks_.size() == before)
            moments_.push_back({index, looks_.size()});
    }
    // A console program may name the last number left without waiting for an answer.
    const std::vector<Value>& all = trace.result.looks;
    if (!trace.cut && !all.empty() && std::ranges::count(looks_, all.back()) == 0) {
        looks_.push_back(all.back());
        moments_.push_back({trace.steps.size() - 1, looks_.size(), true});
    }
    if (moments_.back().isLook)
        moments_.push_back({trace.steps.size() - 1, looks_.size()});
}

void Replay::keepLooks(const Trace& trace) {
    const std::vector<Moment> all = std::exchange(moments_, {Moment()});
    for (std::size_t index = 1; index < all.size(); ++index) {
        const Moment& moment = all[index];
        const TraceStep& step = trace.steps[moment.step.value_or(0)];
        const bool follows = moments_.back().isLook && step.looks.empty() && step.test.isEmpty() &&
                             !(trace.result.tried.length == 0 && step.sets.isEmpty());
        if (moment.isLook || follows || index + 1 == all.size())
            moments_.push_back(moment);
    }
}

void Replay::followLooks(const CaseResult& result) {
    for (const Value look : result.looks) {
        const bool circles =
            result.finding == Finding::Guesses && std::ranges::count(looks_, look) > 0;
        looks_.push_back(look);
        moments_.push_back({{}, looks_.size(), true});
        moments_.push_back({{}, looks_.size()});
        if (circles)
            break;
    }
    if (looks_.empty())
        moments_.emplace_back();
}

std::vector<ValueChange> changesAt(const Trace& trace, std::size_t step) {
    const TraceStep& now = trace.steps[step];
    std::size_t first = step;
    while (first > 0 && trace.steps[first - 1].depth > now.depth)
        --first;
    const bool sameCall = first > 0 && trace.steps[first - 1].depth == now.depth;
    std::vector<ValueChange> changes;
    for (const QString& name : now.sets) {
        if (const QString after = valueOf(now, name); !after.isEmpty())
            changes.push_back(
                {name, sameCall ? valueOf(trace.steps[first - 1], name) : QString(), after});
    }
    return changes;
}

std::map<int, QString> lineNotes(const Trace& trace, std::size_t step) {
    std::map<int, QString> notes;
    for (std::size_t index = step + 1; index-- > 0;) {
        const TraceStep& past = trace.steps[index];
        if (!notes.empty() && past.line >= notes.begin()->first)
            break;
        // A line that has just made a guess is still waiting for its answer.
        if (index == step && trace.result.tried.length == 0 && !past.looks.empty()) {
            notes[past.line].clear();
            continue;
        }
        QStringList values;
        for (const ValueChange& change : changesAt(trace, index))
            values << (index == step && !change.before.isEmpty()
                           ? change.before + QStringLiteral(" → ") + change.after
                           : change.after);
        notes[past.line] = values.isEmpty() ? past.test : values.join(QStringLiteral(", "));
    }
    return notes;
}

std::map<Value, QStringList> pointersAt(const Trace& trace, std::size_t step) {
    const Case& tried = trace.result.tried;
    const auto isItem = [&](Value number) {
        return tried.items.empty() ? number > 0 && number % itemAt(0) == 0 : number > tried.length;
    };
    std::set<QString> indexes;
    std::set<QString> lists;
    for (const TraceStep& each : trace.steps) {
        for (const Variable& variable : each.values) {
            const Value number = variable.value.toLongLong();
            if (variable.value.startsWith(u'['))
                lists.insert(variable.value);
            else if (!isItem(number) &&
                     (number != tried.target || each.sets.contains(variable.name)))
                indexes.insert(variable.name);
        }
    }
    std::map<Value, QStringList> pointers;
    // The indexes of a slice are not those of the list.
    if (lists.size() > 1)
        return pointers;
    for (const Variable& variable : trace.steps[step].values) {
        bool whole = false;
        const Value index = variable.value.toLongLong(&whole);
        if (whole && indexes.contains(variable.name) && Range{-1, tried.length}.contains(index))
            pointers[index] << variable.name;
    }
    return pointers;
}

} // namespace guesswork
