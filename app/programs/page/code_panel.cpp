#include "programs/page/code_panel.h"

#include "programs/confinement/confinement.h"
#include "programs/judging/verdict_text.h"
#include "programs/page/code_dialog.h"
#include "programs/runs/comments.h"
#include "programs/runs/replay.h"
#include "programs/runs/run_edits.h"
#include "programs/runs/run_text.h"
#include "widgets/controls.h"
#include "widgets/notice.h"

#include <QMouseEvent>

#include <algorithm>

namespace guesswork {
namespace {

constexpr double signWidth = 0.602; ///< in the type of code

QString shownOf(const QString& line) {
    return line.left(200).replace(u'\t', QStringLiteral("    "));
}

} // namespace

CodePanel::CodePanel(Classroom& room, Marking& marking, const Look& look)
    : ProgramPanel(ProgramPanelId::Code, "code", room, marking, look),
      editor_(new Field("codeLine", tr("The line. Enter runs the changed program."),
                        Field::Kind::Entry, [this](const QString& text) { commitLine(text); })),
      undo_(new Button(
          "undoEdits", tr("Undo edits"), [&marking] { marking.undoEdits(); }, Scale::Small)),
      race_(new Button(
          "race", tr("Race it"),
          [this] {
              room_.store.edit(raceProgram);
              showNotice(*window(),
                         tr("In a race, only the looks that rule something out are counted."),
                         Tone::Done);
          },
          Scale::Small)),
      edit_(new Button(
          "editCode", tr("Edit"),
          [this] {
              askForCode(*window(), look_, marking_.codeOnShow(),
                         [&marking = marking_](const QString& code) { marking.edit(code); });
          },
          Scale::Small)) {
    editor_->setParent(this);
    editor_->hide();
    editor_->setToolTip(editor_->accessibleName());
    editor_->installEventFilter(this);
    addTool(undo_);
    addTool(race_->explained(tr("Race this program on the Compare page")));
    addTool(edit_);
}

void CodePanel::findLit() {
    notes_.clear();
    lit_ = 0;
    if (!program_ || !program_->judgement)
        return;
    const Replay replay(shownRun());
    const Count beat = beatOnShow(scene());
    if (const auto step = replay.at(beat).step) {
        lit_ = shownRun().trace->steps[*step].line;
        notes_ = lineNotes(*shownRun().trace, *step);
    }
    // A run that goes round in a circle is cut at the line that fails to move on.
    const bool circles = shownRun().trace && shownRun().trace->repeatsFrom;
    const int fault = shownRun().result() ? shownRun().result()->line : program_->judgement->line;
    if (beat == replay.lastBeat() && !awaitsReveal(scene()) && !circles && fault > 0)
        lit_ = fault;
}

std::vector<Listing::CodeLine> CodePanel::listing() const {
    std::vector<CodeLine> lines;
    lines.reserve(rows_.size());
    for (const int line : rows_)
        lines.push_back({shownOf(lines_[line - 1]), line == lit_, line,
                         notes_.contains(line) ? notes_.at(line).left(60) : QString()});
    return lines;
}

void CodePanel::takeCode(const QString& code) {
    const QStringList lines = code.split(u'\n');
    if (std::exchange(lines_, lines) == lines)
        return;
    showControl(editor_, false);
    rows_.clear();
    widest_ = 0;
    // Where a block of comments stood, its empty lines would push the code off the screen.
    const auto isEmpty = [this](qsizetype index) {
        const QString text = lines_.value(index).trimmed();
        return text.isEmpty() || text == emptiedString;
    };
    for (qsizetype index = 0; index < lines_.size(); ++index) {
        const bool partsCode =
            !rows_.empty() && lines_[index].trimmed().isEmpty() && !isEmpty(index + 1);
        if (!isEmpty(index) || partsCode)
            rows_.push_back(static_cast<int>(index) + 1);
        widest_ = std::max(widest_, shownOf(lines_[index]).size());
    }
}

void CodePanel::refresh() {
    program_ = shownRun().program;
    takeCode(marking_.codeOnShow());
    const auto selected = marking_.selected();
    const bool explained = selected && program_->judgement && !awaitsReveal(scene()) &&
                           program_->judgement->verdict() != Verdict::Correct;
    foot_ = explained ? howItWasRun(*program_->judgement) : QString();
    const int before = lit_;
    findLit();
    first_ = firstRowFor(first_, rowsShown(), static_cast<int>(rows_.size()),
                         lit_ != before && lit_ > 0 ? std::optional(rowOf(lit_)) : std::nullopt);
    const bool judged = program_ && program_->judgement && !awaitsReveal(scene());
    // One secret of a huge game is enough to prove a fault, but not its absence.
    const bool proven =
        judged && (program_->judgement->cases.size() != 1 || program_->judgement->failure());
    QString summary = proven ? verdictTitle(program_->judgement->verdict()) : QString();
    if (marking_.isEdited())
        summary = proven ? tr("%1, as edited").arg(summary) : tr("edited");
    setHeading(selected && marking_.showsNames() ? marking_.titleOf(*selected) : tr("The code"),
               summary, joined(lines_.value(lit_ - 1).left(200).trimmed(), foot_));
    showControl(undo_, marking_.isEdited());
    const bool free = !room_.store.isScripted();
    showControl(race_, free && judged && isFitToRace(shownRun()));
    showControl(edit_, free && whyNothingRuns().isEmpty());
}

double CodePanel::heightForRows() const {
    return body().height() - (foot_.isEmpty() ? 0 : 1.3 * em());
}

int CodePanel::rowsShown() const {
    return std::max(1, static_cast<int>(heightForRows() / (1.15 * em())));
}

double CodePanel::pitch() const {
    const int shown = std::clamp(static_cast<int>(rows_.size()), 1, rowsShown());
    return std::min(heightForRows() / shown, 1.9 * typeSize() * em());
}

double CodePanel::typeSize() const {
    // The line's number and its values take about as much as this many signs.
    constexpr double besides = 11;
    const int shown = std::clamp(static_cast<int>(rows_.size()), 1, rowsShown());
    const double byWidth = body().width() / (signWidth * (static_cast<double>(widest_) + besides));
    return std::clamp(std::min(byWidth, 0.76 * heightForRows() / shown) / em(), 0.85, 1.45);
}

double CodePanel::gutter() const {
    return signWidth * typeSize() * em() * (lines_.size() > 99 ? 3.6 : 2.6);
}

int CodePanel::rowOf(int line) const {
    return static_cast<int>(std::ranges::lower_bound(rows_, line) - rows_.begin());
}

QRectF CodePanel::rowRect(int row) const {
    if (row < first_ || row >= first_ + rowsShown() || row >= std::ssize(rows_))
        return {};
    return {body().left(), body().top() + (row - first_) * pitch(), body().width(), pitch()};
}

QRectF CodePanel::placeOf(int line) const {
    return rowRect(rowOf(line));
}

void CodePanel::paintBody(const Canvas& canvas, const QRectF& body) {
    const Colors& colors = canvas.colors;
    const double size = typeSize();
    for (int index = first_; !rowRect(index).isNull(); ++index) {
        QRectF row = rowRect(index);
        const int line = rows_[index];
        const bool lit = line == lit_;
        if (lit)
            canvas.box(row.adjusted(-Spacing::beside * canvas.em, 0, Spacing::hair * canvas.em, 0),
                       colors.paleOrange, Spacing::corner * canvas.em);
        canvas.label({row.left() + gutter() - Spacing::gap * canvas.em, row.center().y()},
                     QString::number(line), {std::max(0.8, 0.8 * size), colors.muted},
                     Qt::AlignRight);
        const QString text = shownOf(lines_[line - 1]);
        const Type code{size, colors.ink, lit ? QFont::Bold : QFont::Normal, true};
        const auto indent = std::ranges::find_if_not(text, [](QChar sign) { return sign == u' '; });
        row.setLeft(
            row.left() + gutter() +
            std::min(row.width() / 2, canvas.width(QString(indent - text.begin(), u' '), code)));
        if (const auto note = notes_.find(line); note != notes_.end()) {
            const Type values{0.95 * size, lit ? colors.orange : colors.blue, QFont::DemiBold};
            const QString words = note->second.left(60);
            const double width =
                std::min(canvas.width(words, values),
                         std::max(0.4 * row.width(),
                                  row.width() - canvas.em - canvas.width(text.trimmed(), code)));
            canvas.text({row.right() - width, row.top(), width, row.height()}, words, values,
                        Qt::AlignRight);
            row.setRight(row.right() - width - Spacing::beside * canvas.em);
        }
        canvas.text(row, text.trimmed(), code);
    }
    canvas.scrollMark(body, first_, rowsShown(), static_cast<double>(rows_.size()));
    canvas.text(body.adjusted(0, heightForRows(), 0, 0), foot_, {TextSize::note, colors.muted});
}

void CodePanel::mousePressEvent(QMouseEvent* event) {
    const int index = first_ + static_cast<int>((event->position().y() - body().top()) / pitch());
    const QRectF row = rowRect(index);
    if (!row.contains(event->position()) || !whyNothingRuns().isEmpty()) {
        showControl(editor_, false);
        return;
    }
    edited_ = rows_[index];
    const QFont& font = look_.font(typeSize() * em(), QFont::Normal, true);
    editor_->setStyleSheet(QStringLiteral("font-family: \"%1\"; font-size: %2px;")
                               .arg(font.families().join(u"\", \""))
                               .arg(font.pixelSize()));
    editor_->setText(lines_[edited_ - 1]);
    editor_->show();
    const int left = qRound(row.left() + gutter() - 0.65 * look_.em());
    editor_->resize(qRound(row.right()) - left, editor_->sizeHint().height());
    editor_->move(left, qRound(row.center().y() - editor_->height() / 2.0));
    editor_->setFocus();
    editor_->setCursorPosition(editor_->cursorPositionAt(editor_->mapFromParent(event->pos())));
}

void CodePanel::commitLine(const QString& text) {
    QStringList lines = lines_;
    lines[edited_ - 1] = text;
    showControl(editor_, false);
    marking_.edit(lines.join(u'\n'));
}

void CodePanel::wheelEvent(QWheelEvent* event) {
    showControl(editor_, false);
    first_ -= event->angleDelta().y() / 40;
    follow();
}

bool CodePanel::eventFilter(QObject* shown, QEvent* event) {
    if (event->type() == QEvent::FocusOut && window()->focusWidget() != editor_)
        editor_->hide();
    return ProgramPanel::eventFilter(shown, event);
}

} // namespace guesswork
