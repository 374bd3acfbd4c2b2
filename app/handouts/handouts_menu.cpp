#include "handouts/handouts_menu.h"

#include "base/failure.h"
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
        if (which == Menu::Marking)
            addCommand(menu, Text::tr("Mark the homework…"), [this] { markHomework(); });
        if (which == Menu::MoreExports)
            addGameBook(menu);
        if (which == Menu::Export)
            addWorksheets(menu);
        if (which == Menu::Export && lessons_.isOpen())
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
    bool canExportGame() const {
        return !isTextAlone(host_.room.store.scene()) && !host_.exporter.isBusy();
    }

    void addGameBook(QMenu& menu) {
        addSaveCommand(menu, host_.window, Text::tr("The game as a PDF, a page per step…"),
                       QStringLiteral("game"), {Text::tr("PDF document (*.pdf)")},
                       [this](const QString& path) {
                           host_.exporter.start(std::make_unique<GameBook>(
                                                    *host_.exporter.readyFrame().scene,
                                                    host_.room.repeats.played(), host_.language),
                                                path);
                       })
            ->setEnabled(canExportGame() && host_.room.store.scene().view.page != Page::Attachment);
    }

    void addWorksheets(QMenu& menu) {
        const Scene& scene = host_.room.store.scene();
        menu.addSeparator();
        QMenu& sheets = *menu.addMenu(Text::tr("A worksheet and its answer key"));
        sheets.menuAction()->setEnabled(canExportGame() && scene.view.page == Page::Play &&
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
    }

    void markHomework() {
        if (!lessons_.isOpen())
            refuseCall(Text::tr("First open the lesson that the homework was made from."));
        marks_ = &MarksDialog::offer(lessons_.lesson(), host_.language, host_.window);
        connect(marks_, &MarksDialog::unsavedChanged, this, &Extension::changed);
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
