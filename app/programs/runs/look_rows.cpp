#include "programs/runs/look_rows.h"

#include "base/format.h"
#include "game/game_ui.h"
#include "games/catalogue.h"
#include "programs/runs/replay.h"
#include "programs/runs/run_edits.h"
#include "programs/runs/run_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

std::span<const Utterance> dialogueOf(const ProgramRun& run) {
    if (run.trace && !run.trace->exchange.empty())
        return run.trace->exchange;
    const std::optional<Judgement>& judgement = run.program->judgement;
    if (judgement && judgement->failure() && judgement->failure()->tried == run.tried)
        return judgement->firstExchange;
    return {};
}

void addDialogue(std::vector<LookRow>& rows, const ProgramRun& run, bool ended) {
    static const QRegularExpression between(R"([,'"\s\-−])");
    const std::span<const Utterance> dialogue = dialogueOf(run);
    const Scene scene = openingScene(run.program->game->setup());
    auto next = dialogue.begin();
    for (LookRow& row : rows) {
        const Value look = row.look.value_or(0);
        row.said = targetText(run, look);
        row.reply = answerText(scene, answerTo(run, look));
        // A program prints all the digits, where Chinese has 10 亿.
        const QString digits =
            QString(row.said == numberText(look) ? QString::number(look) : row.said)
                .remove(between);
        next = std::find_if(next, dialogue.end(), [&](const Utterance& one) {
            return !one.typed && QString(one.text).remove(between).contains(digits);
        });
        if (next != dialogue.end()) {
            for (const QString& line : next->text.split(u'\n')) {
                if (QString(line).remove(between).contains(digits))
                    row.said = line.right(100).simplified();
            }
            if (++next != dialogue.end() && next->typed)
                row.reply = next->text.left(40);
        }
        if (row.now && !ended)
            row.reply.clear();
    }
}

} // namespace

std::vector<LookRow> lookRows(const ProgramRun& run, Count beat) {
    const GamePtr& game = run.program->game;
    const Replay replay(run);
    const Replay::Moment& moment = replay.at(beat);
    const bool ended = run.result() && beat >= replay.lastBeat();
    std::vector<LookRow> rows;
    Range left = game ? game->setup().range : Range{0, run.tried.length - 1};
    for (std::size_t index = 0; index < moment.looks; ++index) {
        const Value look = replay.looks()[index];
        rows.push_back({look, left, index + 1 == moment.looks && (moment.isLook || ended)});
        const Answer answer = answerTo(run, look);
        if (answer != Answer::Lower)
            left.low = std::max(left.low, answer == Answer::Higher ? look + 1 : look);
        if (answer != Answer::Higher)
            left.high = std::min(left.high, answer == Answer::Lower ? look - 1 : look);
    }
    if (game)
        addDialogue(rows, run, ended);
    const bool endless = run.trace && run.trace->repeatsFrom;
    const bool hit =
        !rows.empty() && answerTo(run, rows.back().look.value_or(0)) == Answer::Correct;
    const bool leftOver = !game && !endless && !hit && left.low <= left.high && run.result() &&
                          run.result()->failed();
    if (rows.empty() || (!moment.isLook && (!ended || leftOver))) {
        const bool named = game && looksAlongALine(run) && !left.empty();
        rows.push_back({.left = left, .said = named ? rangeText(left) : QString()});
    }
    return rows;
}

} // namespace guesswork
