#include "programs/judging/tracer.h"

#include "base/failure.h"

// A page cannot start a process, so no Tracer is ever made.
namespace guesswork {

class Tracer::Process {};

Tracer::Tracer(const Trial& trial, QJsonObject /*job*/) : trial_(trial) {
    refuseCall(whyNothingRuns());
}

Tracer::~Tracer() = default;

QJsonObject Tracer::next() {
    return {};
}

void Tracer::reply(const QJsonObject& /*message*/) {}

} // namespace guesswork
