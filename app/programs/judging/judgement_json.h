#pragma once

#include "base/json_field.h"
#include "programs/judging/judgement.h"

#include <QJsonObject>

// The compact form in which drivers report and lessons hold results. Readers throw Failure.
namespace guesswork {

QString findingName(Finding finding);

/// The finding, line and detail of a driver's report. These two take anything, and never throw.
CaseResult endingIn(const QJsonObject& report);
std::vector<TraceStep> stepsIn(const QJsonObject& report);

QJsonObject judgementJson(const Judgement& judgement);
Judgement readJudgement(const JsonField& field);

QJsonObject traceJson(const Trace& trace);
Trace readTrace(const JsonField& field);

} // namespace guesswork
