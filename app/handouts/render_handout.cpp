#include "handouts/render_handout.h"

#include "base/files.h"
#include "handouts/lesson_stills.h"

#include <QApplication>

namespace guesswork {
namespace {

class ScenePicture : public Handout {
public:
    ScenePicture(Lesson lesson, const LessonStills::Options& options, bool atItsEnd,
                 const Framing& framing, const Language& language)
        : walk_(std::move(lesson), options, language, [=, this, &language](const Still& still) {
              if (atItsEnd ? still.endsScene : still.phase == Still::Phase::Opening)
                  bytes_ = pictureOf(still.screen, framing, language);
          }) {
        connect(&walk_, &LessonStills::failed, this, &Handout::failed);
        connect(&walk_, &LessonStills::finished, this, [this] { emit finished(bytes_); });
    }

private:
    QByteArray bytes_;
    LessonStills walk_;
};

} // namespace

std::unique_ptr<Handout> scenePicture(Lesson lesson, std::size_t scene, bool atItsEnd,
                                      const Framing& framing, const Language& language) {
    if (Scene& shown = lesson.scenes[scene]; framing.panel) {
        shown.view.enlarged = framing.panel;
        if (shown.teaching.visibility.panels)
            shown.teaching.visibility.panels->insert(*framing.panel);
    }
    LessonStills::Options options;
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
