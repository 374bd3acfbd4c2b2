#include "feature/exporter.h"

#include "base/failure.h"
#include "model/data_export.h"
#include "shared/referee.h"
#include "stage/transport_bar.h"
#include "widgets/file_dialogs.h"
#include "widgets/notice.h"

#include <QProgressDialog>

namespace guesswork {

namespace {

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

Exporter::Exporter(QWidget& window, Classroom& room) : window_(window), room_(room) {
    connect(&job_, &Job::progressed, this, &Exporter::showProgress);
    connect(&job_, &Job::failed, this, &Exporter::fail);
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

const Frame& Exporter::readyFrame() const {
    if (!room_.store.frame().lines)
        refuseCall(tr("The game is still being worked out. Try again in a moment."));
    return room_.store.frame();
}

void Exporter::start(std::unique_ptr<Handout> handout, const QString& path) {
    end();
    handout_ = std::move(handout);
    carryOn(path);
}

void Exporter::carryOn(const QString& path) {
    if (handout_->work().isEmpty()) {
        save(handout_->finish(), path);
        return;
    }
    job_.start(handout_->work().takeNext(), [this, path](const WorkQueue::QuickPart& quickPart) {
        try {
            quickPart();
            showProgress();
            carryOn(path);
        } catch (const std::exception&) {
            fail({std::current_exception()});
        }
    });
}

void Exporter::save(const HandoutFiles& files, const QString& path) {
    end();
    if (files.key.isEmpty())
        saveFile(window_, {path, files.main});
    else
        saveWithKey({path, files.main}, files.key);
}

// The key gets a dialog of its own: it may belong in another folder, and replaces nothing unasked.
void Exporter::saveWithKey(const NamedBytes& sheet, const QByteArray& key) {
    saveFile(window_, sheet, [this, name = sheet.name, key] {
        askToSave(
            window_, keyNameFor(name), {tr("PDF document (*.pdf)")},
            [this, key](const QString& path) {
                saveFile(window_, {path, key});
            },
            tr("Save the answer key"));
    });
}

void Exporter::showProgress() {
    // An export that ends within a moment would only make the bar flicker.
    constexpr int patience = 300;
    if (!busySince_.isValid())
        busySince_.start();
    if (busySince_.hasExpired(patience))
        emit progressed(handout_ ? handout_->progress() : job_.progress());
}

void Exporter::end() {
    job_.cancel();
    handout_.reset();
    busySince_.invalidate();
    emit progressed({});
}

void Exporter::fail(const Fault& fault) {
    const QString message =
        handout_ ? handout_->explain(fault) : describe(fault, room_.store.scene());
    end();
    showNotice(window_, message);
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

            const Engine& engine = *frame.engine;

            const auto cut = engine.ui->tree.exportedLevels(*engine.game);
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
