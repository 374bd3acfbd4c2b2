#include "handouts/handouts_menu.h"

#include "base/text.h"
#include "handouts/game_book.h"
#include "handouts/handout_kinds.h"
#include "handouts/marks/marks_dialog.h"
#include "handouts/paper/sheet_setup.h"
#include "handouts/paper/worksheet.h"
#include "lessons/lessons_extension.h"
#include "lessons/views/lesson_words.h"
#include "widgets/file_dialogs.h"
#include "widgets/menus.h"

#include <QMenu>
#include <QPointer>

namespace guesswork {
namespace {

class HandoutsMenu : public Extension {
public:
    explicit HandoutsMenu(Host& host)
        : host_(host), lessons_(host.find<LessonsExtension>().player()) {}

    void fillMenu(Menu which, QMenu& menu) override {
        if (which != Menu::Export)
            return;
        addGameItems(menu);
        if (lessons_.isOpen())
            addLessonItems(menu);
    }

    bool hasUnsavedWork() const override { return marks_ && marks_->hasUnsavedMarks(); }
    void whenSafe(const std::function<void()>& then) override {
        if (marks_)
            marks_->whenSafe(then);
        else
            then();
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
        for (const HandoutKind& kind : handoutKinds())
            addSaveCommand(
                menu, host_.window, kind.menuText.text(),
                title.isEmpty() ? kind.name : title + u'-' + kind.name, {kind.filter.text()},
                [this, &kind](const QString& path) {
                    if (lessons_.isOpen())
                        host_.exporter.start(
                            kind.make(lessons_.lesson(), Theme::Light, host_.language), path);
                })
                ->setEnabled(!host_.exporter.isBusy());
        addCommand(menu, Text::tr("Mark the homework…"), [this] {
            marks_ = &MarksDialog::offer(lessons_.lesson(), host_.language, host_.window);
            connect(marks_, &MarksDialog::unsavedChanged, this, &Extension::changed);
        });
    }

    Host& host_;
    const LessonPlayer& lessons_;
    QPointer<MarksDialog> marks_;
};

} // namespace

std::unique_ptr<Extension> joinHandoutsMenu(Host& host) {
    return std::make_unique<HandoutsMenu>(host);
}

} // namespace guesswork
