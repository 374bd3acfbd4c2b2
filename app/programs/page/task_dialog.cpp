#include "programs/page/task_dialog.h"

#include "games/catalogue.h"
#include "programs/judging/verdict_text.h"
#include "programs/runs/program_rival.h"
#include "widgets/controls.h"
#include "widgets/notice.h"

#include <QFormLayout>
#include <QGridLayout>
#include <QPlainTextEdit>

#include <algorithm>

namespace guesswork {
namespace {

/// A search comes first, then every game that a console program can play.
std::vector<Assignment> kindsOfTask() {
    std::vector<Assignment> kinds(1);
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
        return TaskDialog::tr("Search a list");
    const Scene scene = openingScene(*assignment.game);
    for (const Variant& variant : scene.play.game->variants) {
        if (variant.matches(scene.play.setup))
            return variant.title.text();
    }
    return scene.play.game->words.labels(scene).title;
}

TaskDialog::TaskDialog(Marking& marking, const Look& look, QWidget* window)
    : QDialog(window), marking_(marking), form_(new QFormLayout),
      kinds_(new Choice("taskKind", tr("Task"),
                        [this](const QVariant& kind) {
                            const auto setup = kindsOfTask().at(kind.toInt()).game;
                            game_ = setup ? std::optional(openingScene(*setup)) : std::nullopt;
                            showKind();
                        })),
      trial_(new QPlainTextEdit) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("The task"));
    const Assignment& given = marking.assignment();
    if (given.game)
        game_ = openingScene(*given.game);
    form_->addRow(tr("Task"), kinds_);
    addGameFields();
    // The names of the options are given, since the messages of the marking use them.
    const auto searches = [this] { return !game_; };
    const auto plays = [this] { return game_.has_value(); };
    addField("call", tr("How to call it (--call)"), given.call, "find(items, target)", searches);
    addField("found", tr("Text for “present” (--found)"), given.found, "Found", searches);
    addField("words", tr("Lower, correct, higher (--words)"), given.words.join(u','),
             "lower,correct,higher", [this] {
                 return game_ && game_->play.game->notation.typedNumbers(game_->play.setup);
             });
    addField("guess", tr("Where the guess stands (--guess)"), given.guess, "Is it {}", plays);
    addField("input", tr("Typed first, with | between lines (--input)"), given.inputs.join(u'|'),
             "{min}|{max}", plays);
    addField("build", tr("Build with (--build)"), given.build, "g++ {} -o main", plays);
    addField("command", tr("Start with (--command)"), given.command, "./main", plays);
    addField("python", tr("Python"), marking.pythonName(), tr("the one on the PATH"),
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
    showKind();
    showTrial();
}

void TaskDialog::addField(const QString& name, const QString& caption, const QString& text,
                          const QString& example, std::function<bool()> when) {
    auto* field = new QLineEdit(text);
    field->setObjectName(name + "Option");
    field->setAccessibleName(caption);
    field->setPlaceholderText(example);
    form_->addRow(caption, field);
    fields_[name] = {field, std::move(when)};
}

void TaskDialog::addGameFields() {
    for (const GameOption* option : allOptions()) {
        const auto* menu = std::get_if<GameOption::NumberMenu>(&option->control);
        const bool low = option->name == lowOption().name;
        if (menu || low || option->name == highOption().name)
            addField(QString::fromUtf8(option->name),
                     QStringLiteral("%1 (--%2)")
                         .arg(menu  ? menu->caption.text()
                              : low ? tr("From")
                                    : tr("To"),
                              QString::fromUtf8(option->name)),
                     {}, {}, [this, option] {
                         return game_ && game_->play.game->findOption(option->name);
                     });
    }
}

void TaskDialog::showKind() {
    const QString title = taskTitle({game_ ? std::optional(game_->play.setup) : std::nullopt});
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
}

QString TaskDialog::textOf(const QString& name) const {
    const Row& row = fields_.at(name);
    return row.isAsked() ? row.field->text().trimmed() : QString();
}

void TaskDialog::apply() {
    clearNotice(*this);
    Assignment assignment{.seed = marking_.assignment().seed,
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
        for (const GameOption& option : game.play.game->options) {
            if (const QString name = QString::fromUtf8(option.name); fields_.contains(name))
                option.read(game, textOf(name));
        }
        try {
            validate(game.play.setup);
        } catch (const Error& error) {
            refuseCall(complaintOf(error, game).sentence);
        }
        assignment.game = game.play.setup;
    }
    marking_.setTask(std::move(assignment), textOf("python"));
}

void TaskDialog::showTrial() {
    const auto selected = marking_.selected();
    const Judgement* judgement = nullptr;
    if (selected && marking_.entries()[*selected].judged->judgement)
        judgement = &*marking_.entries()[*selected].judged->judgement;
    QStringList parts{marking_.warning()};
    if (marking_.isRunning()) {
        parts << tr("Running…");
    } else if (!judgement) {
        parts << tr("Most programs need no options. Run one to see how it is understood.");
    } else {
        parts << verdictTitle(judgement->verdict()) + u'\n' +
                     judgementText(*judgement, marking_.assignment());
        if (!judgement->call.isEmpty())
            parts << tr("Called as %1").arg(judgement->call);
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
