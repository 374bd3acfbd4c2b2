#include "picks/sheets/sheet_lines.h"

#include "base/failure.h"
#include "base/numeral.h"
#include "game/items.h"
#include "picks/sheets/sheet_header.h"
#include "picks/sheets/sheet_labels.h"
#include "picks/sheets/text_line.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <span>

namespace guesswork {
namespace {

using RowRole = SheetRow::Role;
using LineFrame = LineForm::Frame;

bool mayBePick(const ChatLine& line) {
    return line.row.isAnswer() && line.hasNumber && !line.isAside;
}

bool isBareNumber(const ChatLine& line) {
    return mayBePick(line) && line.form == LineForm{};
}

/// Whether a name and a colon, or a list's number, stand before something that was said.
bool isMessage(const ChatLine& line) {
    return line.form.frame == LineFrame::Listed || (line.hasColon && !line.message.isEmpty());
}

LineForm commonForm(const std::vector<ChatLine>& lines) {
    // A sentence or a summary may hold a number by chance, so it has less of a say.
    std::map<LineForm, Count> votes{{LineForm{}, 0}};
    for (const ChatLine& line : lines) {
        if (!mayBePick(line))
            continue;
        const bool weak = line.form.wordy || summaryNamed(line.row.label) != Summary::None;
        votes[line.form] += weak ? 1 : 3 * line.row.cells.size();
    }
    return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

/// Whether the line is written in the form of the picks, or in one that leaves less doubt.
bool isPick(const ChatLine& line, LineForm form) {
    return mayBePick(line) && (form.wordy || !line.form.wordy) &&
           (line.form.frame == form.frame ||
            (line.form.frame == LineFrame::Marked && form.frame == LineFrame::Named));
}

/// Marks the lines that hold a time and no answer. A name may have a number in it, as in
/// "9:11 Anna (Year 9)", and the bare number below it then shows what it is.
void markTimes(std::vector<ChatLine>& lines) {
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (!line->row.isAnswer() || !line->hasTime || isMessage(*line) || isBareNumber(*line))
            continue;
        if (!line->hasNumber || (line + 1 != lines.end() && isBareNumber(line[1])))
            line->row.role = RowRole::Speaker;
    }
}

bool mayBeName(const ChatLine& line) {
    return line.row.isAnswer() && !line.isAside && !isMessage(line) && !isBareNumber(line) &&
           !standsForNoNumber(line.message);
}

/// Marks each name that stands above an answer or above a line with nothing but a time.
void markNames(std::vector<ChatLine>& lines) {
    for (std::size_t index = 0; index + 1 < lines.size(); ++index) {
        ChatLine& line = lines[index];
        const ChatLine& next = lines[index + 1];
        if (mayBeName(line) && (line.hasTime || isBareNumber(next) ||
                                (next.row.role == RowRole::Speaker && !hasLetter(next.message))))
            line.row.role = RowRole::Speaker;
    }
}

/// In a chat that names the speaker above each message, the form of a pick includes that line. A
/// number without one is a count of reactions, or a second thought.
void markChat(std::vector<ChatLine>& lines) {
    std::vector<ChatLine*> withoutSpeaker;
    Count numbers = 0;
    Count belowNames = 0;
    // Some chats put the time below each message, so that the first has none above it.
    bool speaking = !lines.empty() && lines.back().row.role == RowRole::Speaker;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (isBareNumber(*line)) {
            ++numbers;
            belowNames += speaking || (line != lines.begin() && mayBeName(line[-1])) ? 1 : 0;
            if (!speaking)
                withoutSpeaker.push_back(&*line);
        }
        if (line->row.role == RowRole::Speaker || (line->hasColon && line->message.isEmpty()))
            speaking = true;
        else if (line->hasNumber && line->form.frame != LineFrame::Named)
            speaking = false;
    }
    // A title above a few picks, or a word among them, does not make a chat.
    constexpr Count fewestSpeakers = 3;
    const Count spoken = numbers - std::ssize(withoutSpeaker);
    if (withoutSpeaker.empty() || (spoken >= fewestSpeakers && 3 * spoken >= 2 * numbers)) {
        for (ChatLine* line : withoutSpeaker)
            line->row.role = RowRole::OtherForm;
        markNames(lines);
    } else if (numbers >= fewestSpeakers && belowNames == numbers) {
        markNames(lines);
    }
}

/// The lines above the first pick are headings, except those that may be a student's answer.
void markHeadings(std::span<ChatLine> above, LineForm form) {
    const auto isNameAndNumber = [](const ChatLine& line) {
        return mayBePick(line) && !line.form.wordy;
    };
    const bool severalNames = std::ranges::count_if(above, isNameAndNumber) > 1;
    for (ChatLine& line : above) {
        const Summary summary = summaryNamed(line.row.label);
        const bool titled = line.isAside || summary == Summary::Total ||
                            (summary == Summary::Perhaps && form.frame != line.form.frame);
        const bool answers =
            standsForNoNumber(line.message) || isBareNumber(line) ||
            (isMessage(line) && line.form.frame == form.frame) ||
            (isNameAndNumber(line) && (severalNames || line.form.frame != LineFrame::Named));
        if (line.row.isAnswer() && (titled || !answers))
            line.row.role = RowRole::Heading;
    }
}

/// "7 7 3" or "7,7,3". Empty if the line is mostly words.
QStringList picksOnLoneLine(const QString& line) {
    static const QRegularExpression gap(QStringLiteral(R"([\s,;]+)"));
    QStringList pieces = plainForm(line).split(gap, Qt::SkipEmptyParts);
    const auto numbers = std::ranges::count_if(pieces, isNumber);
    if (2 * numbers <= pieces.size() || isSpoken(line) ||
        (pieces.size() > 1 && pieces.front().endsWith(u'.')))
        return {};
    try {
        return listItems(line);
    } catch (const Failure& failure) {
        if (numbers < pieces.size())
            return pieces;
        refuseData(failure.message());
    }
}

Sheet sheetOfList(const QStringList& answers) {
    Sheet sheet{.columns = {QStringLiteral("1")}};
    for (const QString& answer : answers)
        sheet.rows.push_back({.number = std::ssize(sheet.rows) + 1, .cells = {answer}});
    return sheet;
}

bool isLoneLine(const std::vector<ChatLine>& lines) {
    return lines.size() == 1 && lines.front().row.isAnswer();
}

} // namespace

Sheet sheetOfLines(std::vector<SheetRow> rows, const Task& task) {
    const QString firstLine = rows.empty() ? QString() : rows.front().cells.front();
    std::vector<ChatLine> lines = textLinesOf(std::move(rows), task);
    Sheet sheet = sheetOfList(isLoneLine(lines) ? picksOnLoneLine(firstLine) : QStringList());
    if (!sheet.rows.empty())
        return sheet;

    markTimes(lines);
    const LineForm form = commonForm(lines);
    if (form.frame == LineFrame::Alone)
        markChat(lines);
    const auto first =
        std::ranges::find_if(lines, [&](const ChatLine& line) { return isPick(line, form); });
    markHeadings({lines.begin(), first}, form);
    for (ChatLine& line : lines) {
        if (line.row.isAnswer() && line.hasNumber && !isPick(line, form))
            line.row.role = RowRole::OtherForm;
        for (const QString& answer : std::exchange(line.row.cells, {}))
            sheet.rows.emplace_back(line.row).cells = {answer};
    }
    return sheet;
}

Sheet sheetOfWordLines(std::vector<SheetRow> rows, const Task& task) {
    std::vector<ChatLine> lines = textLinesOf(std::move(rows), task);
    if (isLoneLine(lines) && !isMessage(lines.front())) {
        const QStringList words = splitItems(lines.front().row.text());
        // A form that nobody has answered yet is a lone line too.
        if (std::ranges::count(words, ColumnName::Student, columnNamed) == 0)
            return sheetOfList(words);
    }

    const bool areMessages = 2 * std::ranges::count_if(lines, isMessage) > std::ssize(lines);
    Sheet sheet = sheetOfList({});
    bool belowAnswer = false;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const bool aboveTime =
            line + 1 != lines.end() && line[1].hasTime && !hasLetter(line[1].message);
        const bool namesSpeaker =
            !isMessage(*line) && (line->hasTime || (!areMessages && (line->hasColon || aboveTime)));
        const bool asks = line->isAside || line->message.endsWith(u'?');
        SheetRow row = line->row;
        row.cells = {line->message};
        if (row.isAnswer() && namesSpeaker)
            row.role = RowRole::Speaker;
        else if (row.isAnswer() && !line->message.isEmpty() &&
                 (asks || isMessage(*line) != areMessages))
            row.role = belowAnswer ? RowRole::OtherForm : RowRole::Heading;
        belowAnswer = belowAnswer || row.isAnswer();
        sheet.rows.push_back(std::move(row));
    }
    if (!areMessages && !sheet.rows.empty() && sheet.rows.front().isAnswer()) {
        sheet.columns.clear();
        takeHeaderOfWords(sheet);
    }
    return sheet;
}

} // namespace guesswork
