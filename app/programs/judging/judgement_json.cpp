#include "programs/judging/judgement_json.h"

#include "base/failure.h"
#include "programs/runs/program_run.h"

#include <QJsonArray>

#include <limits>

namespace guesswork {
namespace {

constexpr Names<Finding, 35> findingNames{{
    {Finding::Right, "right"},
    {Finding::TooMany, "too-many"},
    {Finding::Random, "random"},
    {Finding::WrongResult, "wrong-result"},
    {Finding::GaveUp, "gave-up"},
    {Finding::BadGuess, "bad-guess"},
    {Finding::Steps, "steps"},
    {Finding::Guesses, "guesses"},
    {Finding::Recursion, "recursion"},
    {Finding::Time, "time"},
    {Finding::Output, "output"},
    {Finding::Error, "error"},
    {Finding::Abnormal, "abnormal"},
    {Finding::Memory, "memory"},
    {Finding::Processes, "processes"},
    {Finding::Syntax, "syntax"},
    {Finding::Build, "build"},
    {Finding::NothingToCall, "nothing-to-call"},
    {Finding::TooLong, "too-long"},
    {Finding::TextResult, "text-result"},
    {Finding::OnlyPrinted, "only-printed"},
    {Finding::OtherResult, "other-result"},
    {Finding::NoList, "no-list"},
    {Finding::FunctionsDiffer, "functions-differ"},
    {Finding::MissingModule, "missing-module"},
    {Finding::NoGuess, "no-guess"},
    {Finding::IgnoresAnswers, "ignores-answers"},
    {Finding::PlaysAlone, "plays-alone"},
    {Finding::MissingTool, "missing-tool"},
    {Finding::Heedless, "heedless"},
    {Finding::Uncounted, "uncounted"},
    {Finding::OtherItems, "other-items"},
    {Finding::AsksForInput, "asks-for-input"},
    {Finding::Reversed, "reversed"},
    {Finding::TooManySecrets, "too-many-secrets"},
}};

template <class Items, class Write>
QJsonArray arrayOf(const Items& items, Write write) {
    QJsonArray array;
    for (const auto& item : items)
        array.append(write(item));
    return array;
}

template <class Read>
auto listOf(const JsonField& field, Read read) {
    std::vector<decltype(read(field))> items;
    if (field)
        field.forEach([&](const JsonField& item) { items.push_back(read(item)); });
    return items;
}

/// The parts of an array of fixed layout. Missing ones are refused when they are read.
std::vector<JsonField> partsOf(const JsonField& field, std::size_t count) {
    auto parts = listOf(field, [](const JsonField& part) { return part; });
    parts.resize(std::max(count, parts.size()), field);
    return parts;
}

QJsonValue wholeJson(Value value) {
    return qint64{value};
}

Value readWhole(const JsonField& field) {
    constexpr Value most = Value{1} << 62;
    return field.whole({-most, most});
}

int readSmall(const JsonField& field) {
    return static_cast<int>(field.whole({0, std::numeric_limits<int>::max()}));
}

QJsonArray caseJson(const CaseResult& result) {
    QJsonArray json{result.tried.length,
                    wholeJson(result.tried.target),
                    findingName(result.finding),
                    arrayOf(result.looks, wholeJson),
                    wholeJson(result.score),
                    result.line,
                    result.detail};
    if (!result.tried.items.empty())
        json << arrayOf(result.tried.items, wholeJson);
    return json;
}

CaseResult readCase(const JsonField& field) {
    constexpr std::size_t itemsPart = 7;
    const auto parts = partsOf(field, itemsPart);
    Case tried{static_cast<int>(parts[0].whole({0, longestList})), readWhole(parts[1])};
    if (parts.size() > itemsPart) {
        tried.items = listOf(parts[itemsPart], readWhole);
        parts[0].whole({std::ssize(tried.items), std::ssize(tried.items)});
    }
    return {tried,
            parts[2].oneOf(findingNames),
            listOf(parts[3], readWhole),
            readWhole(parts[4]),
            readSmall(parts[5]),
            parts[6].text()};
}

QJsonArray utteranceJson(const Utterance& utterance) {
    return {utterance.typed, utterance.text};
}

Utterance readUtterance(const JsonField& field) {
    const auto parts = partsOf(field, 2);
    return {parts[0].flag(), parts[1].text()};
}

QJsonArray stepJson(const TraceStep& step) {
    const auto variableJson = [](const Variable& one) { return QJsonArray{one.name, one.value}; };
    return {step.line,
            step.depth,
            arrayOf(step.values, variableJson),
            arrayOf(step.looks, wholeJson),
            step.test,
            QJsonArray::fromStringList(step.sets)};
}

TraceStep readStep(const JsonField& field) {
    const auto readVariable = [](const JsonField& pair) {
        const auto halves = partsOf(pair, 2);
        return Variable{halves[0].text(), halves[1].text()};
    };
    const auto parts = partsOf(field, 6);
    TraceStep step{readSmall(parts[0]), readSmall(parts[1]), listOf(parts[2], readVariable),
                   listOf(parts[3], readWhole), parts[4].text()};
    parts[5].forEach([&](const JsonField& name) { step.sets << name.text(); });
    return step;
}

} // namespace

QString findingName(Finding finding) {
    return nameOf(findingNames, finding);
}

CaseResult endingIn(const QJsonObject& report) {
    const QString name = report[u"finding"].toString(findingName(Finding::Right));
    const Finding finding = valueNamed(findingNames, name).value_or(Finding::Error);
    // Only the judge can find a program slow.
    return {.finding = verdictOf(finding) == Verdict::Slow ? Finding::Error : finding,
            .line = std::max(0, report[u"line"].toInt()),
            .detail = report[u"detail"].toString().left(300)};
}

std::vector<TraceStep> stepsIn(const QJsonObject& report) {
    try {
        std::vector<TraceStep> steps = listOf(JsonField(report)["steps"], readStep);
        steps.resize(std::min(steps.size(), mostTraceSteps));
        return steps;
    } catch (const Failure&) {
        return {}; // the program may have written this report itself
    }
}

QJsonObject judgementJson(const Judgement& judgement) {
    QJsonObject json{{"finding", findingName(judgement.finding)},
                     {"line", judgement.line},
                     {"detail", judgement.detail},
                     {"call", judgement.call},
                     {"mean", judgement.mean ? QJsonValue(*judgement.mean) : QJsonValue()},
                     {"worst", judgement.worst ? wholeJson(*judgement.worst) : QJsonValue()},
                     {"best_worst", wholeJson(judgement.bestWorst)},
                     {"only_at_ends", judgement.onlyAtEnds},
                     {"python2", judgement.python2},
                     {"cases", arrayOf(judgement.cases, caseJson)},
                     {"exchange", arrayOf(judgement.firstExchange, utteranceJson)}};
    if (!judgement.words.isEmpty())
        json["words"] = QJsonArray::fromStringList(judgement.words);
    if (!judgement.unmoved.isEmpty())
        json["unmoved"] = judgement.unmoved;
    return json;
}

Judgement readJudgement(const JsonField& field) {
    Judgement judgement{field["finding"].oneOf(findingNames),
                        readSmall(field["line"]),
                        field["detail"].text(),
                        field["call"].text(),
                        field["mean"] ? std::optional(field["mean"].decimal()) : std::nullopt,
                        field["worst"] ? std::optional(readWhole(field["worst"])) : std::nullopt,
                        readWhole(field["best_worst"]),
                        field["only_at_ends"].flag(),
                        field["python2"].flag(),
                        listOf(field["cases"], readCase),
                        listOf(field["exchange"], readUtterance)};
    for (const QString& word :
         listOf(field["words"], [](const JsonField& one) { return one.text(); }))
        judgement.words << word;
    if (field["unmoved"])
        judgement.unmoved = field["unmoved"].text();
    return judgement;
}

QJsonObject traceJson(const Trace& trace) {
    QJsonObject json{{"case", caseJson(trace.result)}, {"steps", arrayOf(trace.steps, stepJson)}};
    if (trace.cut)
        json["cut"] = true;
    if (trace.repeatsFrom)
        json["repeats_from"] = *trace.repeatsFrom;
    if (!trace.exchange.empty())
        json["exchange"] = arrayOf(trace.exchange, utteranceJson);
    return json;
}

Trace readTrace(const JsonField& field) {
    Trace trace{.steps = listOf(field["steps"], readStep),
                .cut = field["cut"] && field["cut"].flag(),
                .exchange = listOf(field["exchange"], readUtterance)};
    if (field["case"])
        trace.result = readCase(field["case"]);
    if (const JsonField from = field["repeats_from"])
        trace.repeatsFrom = static_cast<int>(from.whole({0, Count(trace.steps.size()) - 1}));
    return trace;
}

} // namespace guesswork
