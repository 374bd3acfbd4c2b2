#include "live/views/spread.h"

#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "lessons/views/lesson_words.h"
#include "live/activities/poll.h"
#include "live/views/piles.h"
#include "panels/board.h"
#include "widgets/crowd.h"
#include "widgets/ticks.h"

#include <cmath>

namespace guesswork::live {
namespace {

/// Votes that are still coming in would sway those who have yet to vote.
std::vector<Votes> roundsOnShow(const Poll& poll) {
    std::vector<Votes> rounds;
    for (std::size_t round = 0; round + (poll.isOpen() ? 1 : 0) < poll.roundCount(); ++round)
        rounds.push_back(poll.votes(round));
    return rounds;
}

Value wholeOf(const Given& given) {
    return std::visit([](auto value) { return static_cast<Value>(value); }, given);
}

class SpreadPainter {
public:
    SpreadPainter(const Canvas& canvas, const Poll& poll)
        : canvas_(canvas), em_(canvas.em), poll_(poll), rounds_(roundsOnShow(poll)) {
        for (const Votes& votes : rounds_)
            for (const auto& [given, count] : votes)
                all_[given] += count;
    }

    /// A row to each choice, or to each of the most popular answers.
    void paintRows(QRectF body, const Language& language) const {
        const bool areChoices = poll_.kind() == Quiz::Kind::Choice;
        if (rounds_.size() > 1) {
            const double half = body.width() / 2;
            for (std::size_t round = 0; round < rounds_.size(); ++round) {
                const QRectF key(body.left() + static_cast<double>(round) * half, body.top(), half,
                                 1.6 * em_);
                canvas_.box({key.left(), key.center().y() - 0.4 * em_, 0.8 * em_, 0.8 * em_},
                            tinted(canvas_.colors.muted, round), Spacing::hair * em_);
                canvas_.text(key.adjusted(1.1 * em_, 0, 0, 0), roundTitle(round),
                             {TextSize::note, canvas_.colors.muted});
            }
            body.setTop(body.top() + 1.8 * em_);
        }
        std::vector<Given> answers = byImportance(all_);
        if (areChoices) {
            answers.clear();
            for (Value index = 0; index < std::ssize(poll_.scene().teaching.asked()->choices);
                 ++index)
                answers.emplace_back(index);
        }
        const auto fit = static_cast<std::size_t>(std::max(
            2.0, body.height() / ((0.5 + 1.2 * static_cast<double>(rounds_.size())) * em_)));
        if (!areChoices && answers.size() > fit) {
            Count others = 0;
            for (; answers.size() >= fit; answers.pop_back())
                others += all_.at(answers.back());
            body.setBottom(body.bottom() - 1.6 * em_);
            canvas_.text({body.bottomLeft(), QSizeF(body.width(), 1.6 * em_)},
                         Text::tr("Other answers: %1").arg(countText(others)),
                         {TextSize::body, canvas_.colors.muted});
        }
        if (poll_.kind() == Quiz::Kind::Number)
            std::ranges::sort(answers);
        QRectF row = body;
        row.setHeight(std::min(body.height() / static_cast<double>(answers.size()), 5.5 * em_));
        for (const Given& given : answers) {
            const QString words =
                areChoices
                    ? label(given) + QStringLiteral("  ") +
                          plainText(
                              poll_.scene().teaching.asked()->choices[std::get<Value>(given)].text,
                              language)
                    : label(given);
            paintRow(row, given, words, areChoices ? 0.5 : 0.35);
            row.translate(0, row.height());
        }
    }

    /// The line that numbers stand on, where they are whole and near each other.
    std::optional<Range> spanOfNumbers() const {
        constexpr double widest = 100;
        const double low = std::get<double>(all_.begin()->first);
        const double high = std::get<double>(all_.rbegin()->first);
        const bool whole = std::ranges::all_of(all_, [](const auto& vote) {
            const double number = std::get<double>(vote.first);
            return number == std::floor(number) && std::abs(number) < 1e15;
        });
        if (!whole || high - low > widest)
            return {};
        const double margin = std::max(1.0, 3 - std::floor((high - low) / 2));
        return Range{static_cast<Value>(low < 0 ? low - margin : std::max(0.0, low - margin)),
                     static_cast<Value>(high + margin)};
    }

    /// A lane to each round, one above the other on the same scale.
    void paintLine(QRectF lane, const NumberScale& scale) const {
        lane.setHeight(lane.height() / static_cast<double>(rounds_.size()));
        for (std::size_t round = 0; round < rounds_.size(); ++round) {
            paintLane(lane, scale, round);
            lane.translate(0, lane.height());
        }
    }

    bool isEmpty() const { return all_.empty(); }

private:
    static QString roundTitle(std::size_t round) {
        return round == 0 ? Text::tr("First vote") : Text::tr("Second vote");
    }
    bool isRight(const Given& given) const {
        const Verdict* verdict = poll_.verdictOn(given);
        return verdict && verdict->right;
    }
    /// The right ones, then the most popular.
    std::vector<Given> byImportance(const Votes& votes) const {
        std::vector<Given> answers;
        answers.reserve(votes.size());
        for (const auto& [given, count] : votes)
            answers.push_back(given);
        std::ranges::stable_sort(answers, std::greater{}, [&](const Given& given) {
            return std::pair(isRight(given), votes.at(given));
        });
        return answers;
    }
    QString label(const Given& given) const {
        return (isRight(given) ? QStringLiteral("✓ ") : QString()) + poll_.label(given);
    }
    QColor colorOf(const Given& given) const {
        const Colors& colors = canvas_.colors;
        return !poll_.verdictOn(given) ? colors.orange : isRight(given) ? colors.blue : colors.grey;
    }
    /// The earlier of two rounds is paler.
    QColor tinted(const QColor& color, std::size_t round) const {
        return round + 1 < rounds_.size() ? blend(color, canvas_.colors.card, 0.55) : color;
    }

    void paintRow(const QRectF& row, const Given& given, const QString& words, double share) const {
        if (isRight(given))
            canvas_.box(row.adjusted(-Spacing::tight * em_, 1, Spacing::tight * em_, -1), {},
                        Spacing::corner * em_, canvas_.colors.blue, 2);
        canvas_.paragraph(row.adjusted(0, 2, (share - 1) * row.width() - Spacing::gap * em_, -2),
                          words, {TextSize::body, canvas_.colors.ink, QFont::Medium},
                          Qt::AlignLeft | Qt::AlignVCenter);
        Count most = 1;
        for (const Votes& votes : rounds_)
            for (const auto& [each, count] : votes)
                most = std::max(most, count);
        const auto bars = static_cast<double>(rounds_.size());
        const double height = std::min(1.7 * em_, (row.height() - Spacing::beside * em_) / bars);
        QRectF bar(row.left() + share * row.width(), row.center().y() - bars * height / 2, 0,
                   height);
        for (std::size_t round = 0; round < rounds_.size(); ++round) {
            const Count count = rounds_[round].contains(given) ? rounds_[round].at(given) : 0;
            bar.setWidth(2 + ((1 - share) * row.width() - 2.6 * em_) * static_cast<double>(count) /
                                 static_cast<double>(most));
            canvas_.box(bar.adjusted(0, 1, 0, -1), tinted(colorOf(given), round),
                        Spacing::hair * em_);
            canvas_.label({bar.right() + Spacing::tight * em_, bar.center().y()}, countText(count),
                          {TextSize::body, canvas_.colors.ink, QFont::DemiBold}, Qt::AlignLeft);
            bar.translate(0, height);
        }
    }

    void paintLane(const QRectF& lane, const NumberScale& scale, std::size_t round) const {
        const Colors& colors = canvas_.colors;
        const Range numbers = scale.numbers();
        const double base = lane.bottom() - Spacing::row * em_;
        canvas_.line({scale.edge(numbers.low), base}, {scale.edge(numbers.high + 1), base},
                     colors.grey);
        Votes votes = rounds_[round];
        std::erase_if(votes,
                      [&](const auto& vote) { return !numbers.contains(wholeOf(vote.first)); });
        QStringList remarks;
        if (poll_.roundCount() > 1)
            remarks << roundTitle(round);
        if (const Count off = totalOf(rounds_[round]) - totalOf(votes); off > 0)
            remarks << Text::tr("off this line: %1").arg(countText(off));
        const double head = remarks.isEmpty() ? 0 : 1.3 * em_;
        canvas_.text({lane.topLeft(), QSizeF(lane.width(), head)}, remarks.join(" · "),
                     {TextSize::note, colors.muted});
        std::vector<Pile> piles;
        piles.reserve(votes.size());
        for (const auto& [given, count] : votes)
            piles.push_back({{scale.middle(wholeOf(given)), base - 1}, count, colorOf(given)});
        const double cell = scale.edge(numbers.low + 1) - scale.edge(numbers.low);
        paintPiles(canvas_, piles, {std::clamp(cell, 0.65 * em_, 1.4 * em_), 2.2 * em_},
                   lane.top() + head);

        Crowd crowd(lane);
        const auto name = [&](Value number, const QString& text, const Type& type) {
            crowd.label(canvas_, {scale.middle(number), base + 0.85 * em_}, text, type);
        };
        for (const Given& given : byImportance(votes))
            name(wholeOf(given), label(given),
                 {TextSize::body, isRight(given) ? colors.blue : colors.ink, QFont::DemiBold});
        const auto digits = static_cast<double>(briefNumberText(numbers.high, numbers).size());
        for (const Value tick : roundTicks(numbers, lane.width() / ((digits + 2) * em_)))
            name(tick, briefNumberText(tick, numbers), {TextSize::tick, colors.muted});
    }

    const Canvas& canvas_;
    double em_;
    const Poll& poll_;
    std::vector<Votes> rounds_;
    Votes all_;
};

} // namespace

QString spreadSummary(const Poll& poll) {
    QStringList rounds;
    for (const Votes& votes : poll.key() ? roundsOnShow(poll) : std::vector<Votes>()) {
        Count right = 0;
        for (const auto& [given, count] : votes)
            if (const Verdict* verdict = poll.verdictOn(given); verdict && verdict->right)
                right += count;
        rounds << Text::tr("%1 of %2 right").arg(countText(right), countText(totalOf(votes)));
    }
    return rounds.join(QStringLiteral(" → "));
}

QString spreadText(const Poll& poll) {
    QStringList rounds;
    for (const Votes& votes : roundsOnShow(poll)) {
        QStringList parts;
        for (const auto& [given, count] : votes)
            parts << Text::tr("%1: %2").arg(poll.label(given), countText(count));
        rounds << listText(parts);
    }
    return rounds.join(QStringLiteral(" → "));
}

void paintSpread(const Canvas& canvas, QRectF body, const Poll& poll, const Frame* frame,
                 const Language& language) {
    const SpreadPainter painter(canvas, poll);
    if (painter.isEmpty())
        return;
    const std::optional<Range> line =
        poll.kind() == Quiz::Kind::Number ? painter.spanOfNumbers() : poll.line();
    if (!line) {
        const Canvas large = canvas.scaled(std::clamp(body.height() / canvas.em / 20, 1.0, 1.25));
        return SpreadPainter(large, poll).paintRows(body, language);
    }
    NumberScale scale;
    if (frame) {
        QRectF board = body;
        board.setHeight(body.height() * (poll.roundCount() > 1 ? 0.4 : 0.5));
        scale =
            frame->ui().board.paint(canvas.scaled(0.85), board, {*frame, 0, Hover(), 1, 0}).scale;
        body.setTop(board.bottom() + Spacing::tight * canvas.em);
    }
    painter.paintLine(body, scale.empty() ? NumberScale(*line, body.left(), body.right()) : scale);
}

} // namespace guesswork::live
