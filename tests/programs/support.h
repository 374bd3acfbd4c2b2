#pragma once

#include "../cli/failure_of.h"
#include "base/files.h"
#include "programs/judging/judge.h"
#include "programs/judging/judgement_json.h"
#include "programs/judging/verdict_text.h"

namespace guesswork {

inline const QString filesFolder = QStringLiteral(PROJECT_DIR "/tests/programs/files/");

inline Program sample(const QString& name) {
    return {name, readFile(filesFolder + name)};
}

inline Assignment numbersUpTo(Value highest, const QString& command = {}) {
    return {.game = Setup{.range = {1, highest}}, .command = command};
}

} // namespace guesswork
