#include "handouts/handouts_feature.h"

#include "base/text.h"
#include "game/exercise.h"
#include "handouts/game_book.h"
#include "handouts/handout_request.h"
#include "handouts/lesson_handouts.h"
#include "handouts/marks/marks_dialog.h"
#include "handouts/marks/marks_report.h"
#include "handouts/paper/sheet_setup.h"
#include "handouts/paper/worksheet.h"
#include "lessons/lessons_extension.h"
#include "lessons/views/lesson_words.h"
#include "widgets/file_dialogs.h"
#include "widgets/menus.h"

#include <QMenu>

namespace guesswork {
namespace {

class HandoutsExtension : public Extension {
public:
    explicit HandoutsExtension(Host& host)
        : host_(host), lessons_(host.find<LessonsExtension>().player()) {}

    void fillMenu(Menu which, QMenu& menu) override {
        if (which != Menu::Export)
            return;
        addGameItems(menu);
        if (lessons_.isOpen())
            addLessonItems(menu);
    }

private:
    void addGameItems(QMenu& menu) {
        const Scene& scene = host_.room.store.scene();
        const bool free = !isTextAlone(scene) && !host_.exporter.isBusy();
        menu.addSeparator();
        addSaveCommand(menu, host_.window, Text::tr("The game as a PDF, a page per step…"),
                       QStringLiteral("game"), {Text::tr("PDF document (*.pdf)")},
                       [this](const QString& path) {
                           host_.exporter.start(std::make_unique<GameBook>(
                                                    *host_.exporter.readyFrame().scene,
                                                    host_.room.repeats.played(), host_.language),
                                                path);
                       })
            ->setEnabled(free && scene.view.page != Page::Attachment);
        QMenu& sheets = *menu.addMenu(Text::tr("A worksheet and its answer key"));
        sheets.menuAction()->setEnabled(free && scene.view.page == Page::Play &&
                                        scene.play.game->exercise);
        for (const int variants : {1, 2, 4, 8, 40})
            addCommand(sheets,
                       variants == 1 ? Text::tr("The same for all…")
                                     : Text::tr("%1 variants…").arg(variants),
                       [this, variants] { askForWorksheet(variants); });
    }

    void askForWorksheet(Count variants) {
        // A game that cannot be worked by hand is refused before any file is named.
        const Scene scene = sceneOnPaper(host_.room.store.scene());
        askToSave(host_.window, QStringLiteral("worksheet"), {Text::tr("PDF document (*.pdf)")},
                  [=, this](const QString& path) {
                      host_.exporter.start(
                          std::make_unique<Worksheet>(scene, variants, host_.language), path);
                  });
    }

    void addLessonItems(QMenu& menu) {
        menu.addSeparator();
        const QString title = fileNameOf(lessons_.lesson(), host_.language);
        for (const LessonHandout& kind : lessonHandouts())
            addSaveCommand(
                menu, host_.window, kind.menuText.text(),
                title.isEmpty() ? kind.name : title + u'-' + kind.name, {kind.filter.text()},
                [this, &kind](const QString& path) {
                    if (lessons_.isOpen())
                        host_.exporter.start(
                            kind.make(lessons_.lesson(), Theme::Light, host_.language), path);
                })
                ->setEnabled(!host_.exporter.isBusy());
        addCommand(menu, Text::tr("Mark the homework…"),
                   [this] { MarksDialog::offer(lessons_.lesson(), host_.language, host_.window); });
    }

    Host& host_;
    const LessonPlayer& lessons_;
};

void addHandoutCommands(Catalogue& catalogue) {
    catalogue.addExamples("render",
                          {"render --max 15 --handout worksheet --variants 4 -o sheets.pdf",
                           "render my-lesson.guesswork -o slides.pdf",
                           "render my-lesson.guesswork --handout notes -o notes.pdf",
                           "render my-lesson.guesswork -o homework.html",
                           "render my-lesson.guesswork --scene 3 --reveal -o scene.png"});
    catalogue.commands.push_back(
        {.name = "marks",
         .summary = Text::tr("Mark the results that students hand in from a homework page."),
         .examples = {"marks my-lesson.guesswork results.txt",
                      "marks my-lesson.guesswork form.csv --csv"},
         .run = marksReport,
         .usage = Text::tr("guesswork marks LESSON FILE... [OPTIONS]"),
         .mostFiles = CommandRow::anyFiles,
         .takesSetup = false});
    catalogue.share("csv", "marks");
    catalogue.share("encoding", "marks");
    catalogue.options.insert(
        catalogue.options.end(),
        {{"scene", "N", Text::tr("a picture of one scene of the lesson"), {"render"}},
         {"reveal", "", Text::tr("that scene at its end, with its answer"), {"render"}},
         {"handout",
          "NAME",
          Text::tr("worksheet; of a lesson also slides, notes or homework"),
          {"render"}},
         {"variants",
          "N",
          Text::tr("how many different worksheets of a game (default: 1)"),
          {"render"}},
         {"key",
          "FILE",
          Text::tr("for a worksheet's answers (default: NAME-key.pdf)"),
          {"render"}}});
    catalogue.renderOther = renderHandoutAsCalled;
}

} // namespace

Feature handoutsFeature() {
    return {makeExtension<HandoutsExtension>, addHandoutCommands};
}

} // namespace guesswork
