#include "handouts/homework/standings.h"

#include "shared/referee.h"

#include <cmath>

namespace guesswork {
namespace {

/// No screen shows more digits of it.
double shareOfBar(Count part, Count whole) {
    return std::round(1000 * static_cast<double>(part) / static_cast<double>(whole)) / 1000;
}

} // namespace

Standings::Standings(const Scene& scene, const Engine& engine)
    : frame_{std::make_shared<Scene>(scene), EnginePtr(EnginePtr(), &engine)},
      start_(engine.game->start()) {}

QJsonObject Standings::json(const PositionPtr& position, const Task& task) const {
    const Board& board = frame_.ui().board;
    const Count all = frame_.engine->game->secretCount();
    const Count left = position->remaining().value_or(0);
    QJsonObject json{{"left", qint64{left}}};
    // Where no answer rules anything out, the bar would always be full.
    if (!endsInDoubt(frame_.setup().game)) {
        const std::optional<Range> whole = board.stretchLeft(*start_);
        const std::optional<Range> part = board.stretchLeft(*position);
        json["from"] = whole && part ? shareOfBar(part->low - whole->low, whole->size()) : 0;
        json["size"] =
            whole && part ? shareOfBar(part->size(), whole->size()) : shareOfBar(left, all);
    }
    if (const auto found = position->found()) {
        json["found"] = secretText(*frame_.scene, *found);
        return json;
    }
    Frame there = frame_;
    there.lines = std::make_shared<std::vector<Line>>(
        1, Line{.start = position, .bitsLeft = position->bitsLeft(task)});
    QStringList parts = board.figures(there);
    if (frame_.shows(Figure::Left))
        parts.prepend(board.leftText(left, all));
    parts.removeAll(QString());
    json["text"] = parts.join(QStringLiteral(" · "));
    return json;
}

} // namespace guesswork
