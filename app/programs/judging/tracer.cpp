#include "programs/judging/tracer.h"

#include "programs/judging/judgement_json.h"

namespace guesswork {

CaseResult findingIn(const QJsonObject& message, const char* key) {
    return {.finding = readFinding(JsonField(message[QLatin1String(key)])),
            .line = message[u"line"].toInt(),
            .detail = message[u"detail"].toString()};
}

} // namespace guesswork
