#include "programs/page/task_dialog.h"

#include "games/catalogue.h"
#include "programs/judging/verdict_text.h"
#include "programs/runs/program_rival.h"
#include "programs/runs/run_text.h"
#include "widgets/controls.h"
#include "widgets/notice.h"

#include <QFormLayout>
#include <QGridLayout>
#include <QPlainTextEdit>
#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

/// Leaving it to each program comes first, then a search, then every game that a console can play.
std::vector<Assignment> kindsOfTask() {
    std::vector<Assignment> kinds{{}, {.searchesOnly = true}};
    for (const GameUi* game : allGames()) {
        if (suitsConsoles(*game) && game->variants.empty())
            kinds.push_back({game->usual});
        for (const Variant& variant : game->variants) {
            if (suitsConsoles(*game))
                kinds.push_back({variant.setup});
        }
    }
    return kinds;
}

} // namespace

QString taskTitle(const Assignment& assignment) {
    if (!assignment.game)
        return assignment.searchesOnly ? TaskDialog::tr("Search a list")
                                       : TaskDialog::tr("Automatic");
    const Scene scene = openingScene(*assignment.game);
    for (const Variant& variant : scene.play.game->variants) {
        if (variant.matches(scene.play.setup))
            return variant.title.text();
    }
    return scene.play.game->words.labels(scene).title;
}

TaskDialog::TaskDialog(Marking& marking, const Look& look, QWidget* window)
    : QDialog(window), marking_(marking), form_(new QFormLayout),
      kinds_(
          new Choice("taskKind", tr("Task"),
                     [this](const QVariant& kind) { showKind(kindsOfTask().at(kind.toInt())); })),
      trial_(new QPlainTextEdit) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("The task"));
    const Assignment& given = marking.assignment();
    form_->addRow(tr("Task"), kinds_);
    addGameFields();
    const auto searches = [this] { return searches_; };
    const auto plays = [this] { return game_.has_value(); };
    addField("call", tr("How to call it"), given.call, "find(items, target)", searches);
    addField("found", tr("Text for “present”"), given.found, "Found", searches);
    addField(
        "words", tr("Lower, correct, higher"), given.words.join(u','), "lower,correct,higher",
        [this] { return game_ && game_->play.game->notation.typedNumbers(game_->play.setup); });
    addField("guess", tr("Where the guess stands"), given.guess, "Is it {}", plays);
    addField("input", tr("Typed first, with | between lines"), given.inputs.join(u'|'),
             "{min}|{max}", plays);
    addField("build", tr("Build with"), given.build, "g++ {} -o main", plays);
    addField("command", tr("Start with"), given.command, "./main", plays);
    addField("python", tr("Python"), marking.runner().options().python, tr("the one on the PATH"),
             [] { return true; });

    trial_->setObjectName("trial");
    trial_->setAccessibleName(tr("The program on show"));
    trial_->setReadOnly(true);
    trial_->setTabChangesFocus(true);
    auto* tryOne = new Button("tryOne", tr("Run this one"), [this] {
        apply();
        marking_.runShown();
    });
    auto* runAll = new Button("runAll", tr("Run all"), [this] {
        apply();
        marking_.runAll();
        close();
    });
    runAll->setStrong(true);
    for (Button* button : {tryOne, runAll})
        button->setEnabled(marking.selected().has_value());
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (Button* button : {new Button("close", tr("Cancel"), [this] { close(); }),
                           new Button("keepTask", tr("Keep"),
                                      [this] {
                                          apply();
                                          close();
                                      }),
                           tryOne, runAll})
        buttons->addWidget(button);
    auto* grid = new QGridLayout(this);
    grid->setSpacing(look.px(0.8));
    grid->addLayout(form_, 0, 0);
    grid->addWidget(captioned(trial_->accessibleName(), trial_), 0, 1);
    grid->addLayout(buttons, 1, 0, 1, 2);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    form_->setSpacing(look.px(0.4));
    resize(look.px(62), look.px(17));
    connect(&marking, &Marking::changed, this, &TaskDialog::showTrial);
    connect(&marking, &Marking::failed, this,
            [this](const QString& message) { showNotice(*this, message); });
    showKind(given);
    showTrial();
}

void TaskDialog::addField(const QString& name, const QString& caption, const QString& text,
                          const QString& example, std::function<bool()> when) {
    auto* field = new QLineEdit(text);
    field->setMaxLength(std::numeric_limits<int>::max()); // or a pasted list would be cut short
    field->setObjectName(name + "Option");
    field->setAccessibleName(caption);
    field->setPlaceholderText(example);
    form_->addRow(caption, field);
    fields_[name] = {field, std::move(when)};
}

void TaskDialog::addGameFields() {
    for (const GameOption* option : allOptions()) {
        const auto* menu = std::get_if<GameOption::NumberMenu>(&option->control);
        if (const auto* list = std::get_if<GameOption::ListField>(&option->control);
            list && list->chosen)
            addField(
                QString::fromUtf8(option->name), list->caption.text(), {}, tr("as before"),
                [this, option] { return game_ && game_->play.game->findOption(option->name); });
        const bool low = option->name == lowOption().name;
        if (menu || low || option->name == highOption().name)
            addField(QString::fromUtf8(option->name),
                     menu  ? menu->caption.text()
                     : low ? tr("From")
                           : tr("To"),
                     {}, menu ? QString() : tr("its own"), [this, option] {
                         return game_ && game_->play.game->findOption(option->name);
                     });
    }
}

void TaskDialog::showKind(const Assignment& chosen) {
    game_ = chosen.game ? std::optional(openingScene(*chosen.game)) : std::nullopt;
    searches_ = chosen.searchesOnly;
    const QString title = taskTitle(chosen);
    Choice::Items items;
    qsizetype current = 0;
    for (const Assignment& kind : kindsOfTask()) {
        if (taskTitle(kind) == title)
            current = items.size();
        items.emplace_back(taskTitle(kind), items.size());
    }
    kinds_->present(items, current);
    for (const auto& [name, row] : fields_) {
        form_->setRowVisible(row.field, row.isAsked());
        if (const GameOption* option =
                game_ ? game_->play.game->findOption(name.toStdString()) : nullptr)
            row.field->setText(option->json(*game_).toVariant().toString());
    }
    if (!chosen.min)
        fields_.at(QString::fromUtf8(lowOption().name)).field->clear();
    if (!chosen.max)
        fields_.at(QString::fromUtf8(highOption().name)).field->clear();
}

QString TaskDialog::textOf(const QString& name) const {
    const Row& row = fields_.at(name);
    return row.isAsked() ? row.field->text().trimmed() : QString();
}

void TaskDialog::apply() {
    clearNotice(*this);
    Assignment assignment{.seed = marking_.assignment().seed,
                          .searchesOnly = searches_,
                          .call = textOf("call"),
                          .found = textOf("found"),
                          .guess = textOf("guess"),
                          .words = answerWordsOf(textOf("words")),
                          .inputs = textOf("input").isEmpty() ? QStringList()
                                                              : textOf("input").split(u'|'),
                          .command = textOf("command"),
                          .build = textOf("build")};
    if (game_) {
        Scene game = *game_;
        if (game.play.game->findOption(lowOption().name))
            game.play.setup.range = game.play.game->usual.range;
        for (const GameOption& option : game.play.game->options) {
            if (const QString name = QString::fromUtf8(option.name);
                fields_.contains(name) && !textOf(name).isEmpty())
                option.read(game, textOf(name));
        }
        try {
            validate(game.play.setup);
        } catch (const Error& error) {
            refuseCall(complaintOf(error, game).sentence);
        }
        assignment.game = game.play.setup;
        if (!textOf(QString::fromUtf8(lowOption().name)).isEmpty())
            assignment.min = game.play.setup.range.low;
        if (!textOf(QString::fromUtf8(highOption().name)).isEmpty())
            assignment.max = game.play.setup.range.high;
    }
    if (!assignment.build.isEmpty() && assignment.command.isEmpty())
        refuseCall(tr("Say also how to start what is built, such as ./main."));
    try {
        marking_.setTask(std::move(assignment));
    } catch (const Failure& failure) {
        // The command line's name for the field means nothing here.
        refuseCall(failure.message().remove(QRegularExpression(R"(^--[\w-]+: )")));
    }
    marking_.runner().setPython(textOf("python"));
}

void TaskDialog::showTrial() {
    const auto selected = marking_.selected();
    const JudgedProgramPtr shown =
        selected ? marking_.list().entries()[*selected].source.shown : nullptr;
    const Judgement* judgement = shown && shown->judgement ? &*shown->judgement : nullptr;
    QStringList parts;
    if (marking_.isRunning()) {
        parts << tr("Running…");
    } else if (!judgement) {
        parts << tr("Most programs need no options. Run one to see how it is understood.");
    } else {
        parts << verdictTitle(judgement->verdict()) + u'\n' + judgementText(*judgement)
              << howItWasRun(*judgement);
        QStringList lines;
        for (const Utterance& utterance : judgement->firstExchange)
            lines << (utterance.typed ? QStringLiteral("    ← ") : QString()) +
                         utterance.text.trimmed();
        parts << lines.join(u'\n');
    }
    parts.removeAll(QString());
    trial_->setPlainText(parts.join(u"\n\n"));
}

} // namespace guesswork
