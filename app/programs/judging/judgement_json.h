#pragma once

#include "base/json_field.h"
#include "programs/judging/judgement.h"

#include <QJsonObject>

// The compact form in which the tracer reports and lessons hold results. Readers throw Failure.
namespace guesswork {

QString findingName(Finding finding);
Finding readFinding(const JsonField& field);
CaseResult readCase(const JsonField& field);

QJsonObject judgementJson(const Judgement& judgement);
Judgement readJudgement(const JsonField& field);

QJsonObject traceJson(const Trace& trace);
Trace readTrace(const JsonField& field);

} // namespace guesswork
