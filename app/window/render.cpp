#include "window/render.h"

#include "io/files.h"
#include "model/scene_edits.h"
#include "window/stills.h"

#include <QApplication>
#include <QLayout>

namespace guesswork {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

/// That of a stage in which one panel has the framing's size.
QSize stageSize(const Framing& framing) {
    const int margin = 2 * qRound(Stage::gap * Look::emFor(framing.size));
    return framing.size + QSize(margin, margin);
}

/// The framing's panel, or on the Compare page the boards side by side.
Drawing drawingOf(Screen& screen, const Framing& framing, const QColor& ground) {
    if (!framing.panel)
        return screen.drawingOf(nullptr);
    std::vector<Panel*> panels = screen.stage().panelsOnShow();
    std::erase_if(panels, [&](const Panel* panel) { return panel->id() != framing.panel; });
    if (panels.empty())
        throw Failure(
            Failure::Kind::BadCall,
            Text::tr("That view is not on show here. Leave out --view, or choose another."));
    if (panels.size() == 1)
        return screen.drawingOf(panels.front());
    return [&screen, panels, ground, size = framing.size](QPainter& painter) {
        painter.fillRect(QRect({}, size), ground);
        for (Panel* panel : panels) {
            painter.save();
            painter.translate(panel->pos() - panels.front()->pos());
            screen.drawingOf(panel)(painter);
            painter.restore();
        }
    };
}

QByteArray pictureOf(Screen& screen, const Framing& framing, const Language& language) {
    return pictureBytes(framing.path, framing.size, 1,
                        drawingOf(screen, framing, colorsOf(framing.theme).window),
                        language.code());
}

class ScenePicture : public Handout {
public:
    ScenePicture(Lesson lesson, const StillWalk::Options& options, bool atItsEnd,
                 const Framing& framing, const Language& language)
        : walk_(std::move(lesson), options, language, [=, this, &language](const Still& still) {
              if (atItsEnd ? still.endsScene : still.phase == Still::Phase::Opening)
                  bytes_ = pictureOf(still.screen, framing, language);
          }) {
        connect(&walk_, &StillWalk::failed, this, &Handout::failed);
        connect(&walk_, &StillWalk::finished, this, [this] { emit finished(bytes_); });
    }

private:
    QByteArray bytes_;
    StillWalk walk_;
};

} // namespace

void renderPicture(const PictureRequest& request, const Language& language) {
    QApplication::setStyle(QStringLiteral("Fusion"));
    Scene scene = request.scene;
    scene.enlarged = request.panel;
    // The timeline would give away how long the game is.
    if (scene.page == Page::Play)
        dropFuture(scene);
    Studio studio(scene, {request.theme, Look::emFor(request.size), false, language.code()},
                  language, request.size);
    if (request.panel) {
        studio.screen.layout()->setEnabled(false);
        studio.screen.stage().resize(stageSize(request));
    }
    while (!studio.isSettled())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    studio.room.repeats.playNow(request.games);
    studio.isSettled();
    writeFile(request.path, pictureOf(studio.screen, request, language));
}

std::unique_ptr<Handout> scenePicture(Lesson lesson, std::size_t scene, bool atItsEnd,
                                      const Framing& framing, const Language& language) {
    if (Scene& shown = lesson.scenes[scene]; framing.panel) {
        shown.enlarged = framing.panel;
        if (shown.staging.panels)
            shown.staging.panels->insert(*framing.panel);
    }
    StillWalk::Options options;
    options.size = framing.panel ? stageSize(framing) : framing.size;
    options.em = Look::emFor(framing.size);
    options.theme = framing.theme;
    options.mostSteps = 1;
    options.stageAlone = framing.panel.has_value();
    options.onlyScene = scene;
    return std::make_unique<ScenePicture>(std::move(lesson), options, atItsEnd, framing, language);
}

void renderHandout(const HandoutRequest& request, const Language& language, const Task& task) {
    QApplication::setStyle(QStringLiteral("Fusion"));
    const std::unique_ptr<Handout> handout = request.make(language);
    std::optional<std::pair<QByteArray, QByteArray>> files;
    std::optional<QString> failure;
    QObject::connect(handout.get(), &Handout::progressed,
                     [&](double share) { task.report(share); });
    QObject::connect(handout.get(), &Handout::failed, [&](const QString& why) { failure = why; });
    QObject::connect(handout.get(), &Handout::finished,
                     [&](const QByteArray& bytes, const QByteArray& key) {
                         files = {bytes, key};
                     });
    while (!files && !failure)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (failure)
        throw Failure(request.blame, *failure);
    // The key comes first, so that no new sheet is ever left beside an old key.
    if (!request.keyPath.isEmpty())
        writeFile(request.keyPath, files->second);
    writeFile(request.path, files->first);
}

} // namespace guesswork
