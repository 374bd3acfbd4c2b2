#include "window/exporter.h"

#include "base/failure.h"
#include "games/exercises.h"
#include "io/data_export.h"
#include "shared/referee.h"
#include "widgets/menus.h"
#include "widgets/notice.h"
#include "window/file_dialogs.h"
#include "window/game_book.h"
#include "window/homework/marks_dialog.h"
#include "window/host.h"
#include "window/lesson_handouts.h"
#include "window/lessons/lesson_words.h"
#include "window/paper/sheet_setup.h"
#include "window/paper/worksheet.h"
#include "window/transport_bar.h"

#include <QMenu>
#include <QPointer>
#include <QProgressDialog>

namespace guesswork {

namespace {

constexpr double pictureDensity = 2;

/// Stands in for the bar, which a scene of text and the Programs page lack. It is never modal,
/// since it would then nest an event loop.
void showProgressBeside(TransportBar& bar, std::optional<double> share) {
    const bool wanted = share && bar.isHidden();
    auto* box = bar.parentWidget()->findChild<QProgressDialog*>();
    if (!box && wanted) {
        box = new QProgressDialog(Exporter::tr("Working…"), Exporter::tr("Cancel the export"), 0,
                                  100, bar.parentWidget());
        box->setAutoReset(false);
        QObject::connect(box, &QProgressDialog::canceled, &bar, &TransportBar::exportCancelled);
    }
    if (wanted) {
        box->setValue(qRound(100 * *share));
        box->show();
    } else if (box) {
        box->reset();
    }
}

} // namespace

Exporter::Exporter(QWidget& window, Classroom& room, const Language& language)
    : window_(window), room_(room), language_(language) {
    connect(&job_, &Job::progressed, this, [this] { showProgress(job_.progress()); });
    connect(&job_, &Job::failed, this,
            [this](const Fault& fault) { fail(describe(fault, room_.store.scene())); });
}

void Exporter::showProgressIn(TransportBar& bar) {
    connect(this, &Exporter::progressed, &bar, &TransportBar::setExportProgress);
    connect(this, &Exporter::progressed, &bar,
            [&bar](std::optional<double> share) { showProgressBeside(bar, share); });
    connect(&bar, &TransportBar::exportCancelled, this, [this] {
        end();
        showNotice(window_, tr("The export was cancelled. Nothing was saved."), Tone::Done);
    });
}

void Exporter::fillMenu(QMenu& menu, Screen& screen) {
    const QString pdf = tr("PDF document (*.pdf)");
    const auto addFile = [this](QMenu& where, const QString& text, const QString& name,
                                const QStringList& filters, const UsePath& use) {
        return addCommand(where, text, [=, this] { askToSave(window_, name, filters, use); });
    };
    QMenu& save = *menu.addMenu(tr("Save a picture of"));
    QMenu& copy = *menu.addMenu(tr("Copy a picture of"));
    std::vector<Panel*> subjects = screen.stage().panelsOnShow();
    subjects.insert(subjects.begin(), nullptr);
    for (Panel* panel : subjects) {
        const QString title = panel ? panel->title() : tr("The whole window");
        addFile(save, title, panel ? panel->objectName() : QStringLiteral("guesswork"),
                {tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)"), pdf},
                [this, alive = QPointer(&screen), panel](const QString& path) {
                    if (alive)
                        savePicture(*alive, panel, path);
                });
        addCommand(copy, title, [this, &screen, panel] { copyPicture(screen, panel); });
    }
    menu.addSeparator();
    const Scene& scene = room_.store.scene();
    addFile(menu, tr("The game as a PDF, a page per step…"), QStringLiteral("game"), {pdf},
            [this](const QString& path) { saveGame(path); })
        ->setEnabled(scene.page != Page::Programs && !isTextAlone(scene) && !isBusy());
    const bool oneTree = scene.page == Page::Play && !isTextAlone(scene);
    QMenu& sheets = *menu.addMenu(tr("A worksheet and its answer key"));
    sheets.menuAction()->setEnabled(oneTree && exerciseOf(scene.setup) && !isBusy());
    for (const int variants : {1, 2, 4, 8, 40})
        addCommand(sheets,
                   variants == 1 ? tr("The same for all…") : tr("%1 variants…").arg(variants),
                   [this, variants] { askForWorksheet(variants); });
    addFile(menu, tr("The histogram as CSV…"), QStringLiteral("histogram"),
            {tr("CSV table (*.csv)")}, [this](const QString& path) { saveHistogram(path); })
        ->setEnabled(room_.repeats.played().games > 0);
    addFile(menu, tr("The tree as DOT…"), QStringLiteral("tree"), {tr("Graphviz drawing (*.dot)")},
            [this](const QString& path) { saveTree(path); })
        ->setEnabled(oneTree && !isBusy());
    if (room_.lessons.isOpen())
        addLessonItems(menu);
}

void Exporter::addLessonItems(QMenu& menu) {
    menu.addSeparator();
    for (const LessonHandout& kind : lessonHandouts()) {
        const auto save = [this, &kind](const QString& path) {
            if (room_.lessons.isOpen())
                start(kind.make(room_.lessons.lesson(), Theme::Light, language_), path);
        };
        addCommand(menu, kind.menuText.text(), [this, &kind, save] {
            const QString title = fileNameOf(room_.lessons.lesson(), language_);
            askToSave(window_, title.isEmpty() ? kind.name : title + u'-' + kind.name,
                      {kind.filter.text()}, save);
        })->setEnabled(!isBusy());
    }
    addCommand(menu, tr("Mark the homework…"),
               [this] { MarksDialog::offer(room_.lessons.lesson(), language_, window_); });
}

const Frame& Exporter::readyFrame() const {
    if (!room_.store.frame().lines)
        throw Failure(Failure::Kind::BadCall,
                      tr("The game is still being worked out. Try again in a moment."));
    return room_.store.frame();
}

void Exporter::start(std::unique_ptr<Handout> handout, const QString& path) {
    end();
    handout_ = handout.release();
    handout_->setParent(this);
    connect(handout_, &Handout::progressed, this, &Exporter::showProgress);
    connect(handout_, &Handout::failed, this, &Exporter::fail);
    connect(handout_, &Handout::finished, this,
            [this, path](const QByteArray& bytes, const QByteArray& key) {
                end();
                if (key.isEmpty())
                    saveFile(window_, {path, bytes});
                else
                    saveWithKey({path, bytes}, key);
            });
}

// The key gets a dialog of its own: it may belong in another folder, and replaces nothing unasked.
void Exporter::saveWithKey(const NamedBytes& sheet, const QByteArray& key) {
    saveFile(window_, sheet, [this, name = sheet.name, key] {
        showNotice(window_, tr("The sheet is done. Now save its answer key."), Tone::Done);
        askToSave(window_, keyNameFor(name), {tr("PDF document (*.pdf)")},
                  [this, key](const QString& path) {
                      saveFile(window_, {path, key});
                  });
    });
}

void Exporter::showProgress(double share) {
    // An export that ends within a moment would only make the bar flicker.
    constexpr int patience = 300;
    if (!busySince_.isValid())
        busySince_.start();
    if (busySince_.hasExpired(patience))
        emit progressed(share);
}

void Exporter::end() {
    job_.cancel();
    if (Handout* handout = std::exchange(handout_, nullptr)) {
        handout->disconnect(this);
        handout->deleteLater();
    }
    busySince_.invalidate();
    emit progressed({});
}

void Exporter::fail(const QString& message) {
    end();
    showNotice(window_, message);
}

void Exporter::savePicture(Screen& screen, Panel* panel, const QString& path) {
    saveFile(window_,
             {path, pictureBytes(path, panel ? panel->size() : screen.size(), pictureDensity,
                                 screen.drawingOf(panel), language_.code())});
}

void Exporter::copyPicture(Screen& screen, Panel* panel) {
    copyImage(window_, imageOf(panel ? panel->size() : screen.size(), pictureDensity,
                               screen.drawingOf(panel)));
}

void Exporter::saveGame(const QString& path) {
    start(std::make_unique<GameBook>(*readyFrame().scene, room_.repeats.played(), language_), path);
}

void Exporter::askForWorksheet(Count variants) {
    // A game that cannot be worked by hand is refused before any file is named.
    const Scene scene = sceneOnPaper(room_.store.scene());
    askToSave(window_, QStringLiteral("worksheet"), {tr("PDF document (*.pdf)")},
              [=, this](const QString& path) {
                  start(std::make_unique<Worksheet>(scene, variants, language_), path);
              });
}

void Exporter::saveHistogram(const QString& path) {
    QStringList names;
    for (const Contender& contender : readyFrame().engine->contenders)
        names << QString::fromUtf8(contender.info->name);
    saveFile(window_, {path, histogramCsv(room_.repeats.played().results, names)});
}

void Exporter::saveTree(const QString& path) {
    job_.start(
        [frame = readyFrame()](const Task& task) {
            // Graphviz can lay out some thousands of nodes, so a bigger tree is cut to its top.
            constexpr Count mostSecrets = 5040;
            const Engine& engine = *frame.engine;

            const bool whole =
                engine.game->secretCount() <= (liesAgreed(engine.setup()) == 0 ? mostSecrets : 8) &&
                !endsInDoubt(engine.setup().game);
            const Count depth = engine.shape().onALine || !engine.shape().endsOnGuess ? 10 : 2;
            const auto cut = whole ? std::nullopt : std::optional(depth);
            return std::pair(treeDot(*frame.scene, *engine.game, engine.strategy(), cut, task),
                             cut);
        },
        [this, path](const std::pair<QByteArray, std::optional<Count>>& tree) {
            const auto& [dot, cut] = tree;
            end();
            if (cut)
                saveFile(window_, {path, dot}, [this, path, levels = *cut] {
                    showNotice(window_,
                               savedText(path) + u'\n' +
                                   tr("It holds the top %1 levels of this large tree.").arg(levels),
                               Tone::Done);
                });
            else
                saveFile(window_, {path, dot});
        });
}

} // namespace guesswork
