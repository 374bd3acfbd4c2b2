#include "picks/picks_feature.h"

#include "base/text.h"
#include "feature/extension.h"
#include "games/catalogue.h"
#include "picks/list_dialog.h"
#include "picks/picks_dialog.h"
#include "picks/picks_options.h"
#include "stage/setup_bar.h"

namespace guesswork {
namespace {

class PicksExtension : public Extension {
public:
    explicit PicksExtension(Host& host) : host_(host) {}

    void build(WindowContent& content) override {
        connect(&content.setupBar(), &SetupBar::picksWanted, this, [this] { askForPicks(); });
        connect(&content.setupBar(), &SetupBar::listWanted, this, [this] { askForList(); });
    }
    bool takeDrop(const QStringList& paths) override {
        if (takesList())
            askForList().readFile(paths.front());
        else
            askForPicks().readFile(paths.front());
        return true;
    }
    QStringList endings() const override { return {".xlsx", ".csv", ".tsv", ".txt"}; }
    void takeFile(const NamedBytes& file) override {
        if (takesList())
            askForList().takeFile(file);
        else
            askForPicks().takeFile(file);
    }

private:
    bool takesList() const { return !listOptionsOf(*host_.room.store.scene().play.game).isEmpty(); }

    PicksDialog& askForPicks() {
        auto* dialog = new PicksDialog(host_.room.store, host_.look.colors(), &host_.window);
        dialog->open();
        return *dialog;
    }

    ListDialog& askForList() {
        auto* dialog = new ListDialog(host_.room, &host_.window);
        dialog->open();
        return *dialog;
    }

    Host& host_;
};

void addPicksOptions(Catalogue& catalogue) {
    const auto add = [&](const char* name, const char* value, const QString& summary) {
        catalogue.options.push_back(
            {name, value, summary, {}, OptionRow::Scope::WithSetup, gamesWithOdds()});
    };
    add("column", "NAME", Text::tr("the column with the picks or weights, by name or from 1"));
    add("sheet", "NAME", Text::tr("the workbook's sheet, by name or counted from 1"));
    add("skip-bad-rows", "", Text::tr("go on without the file's rows that cannot be used"));
    add("encoding", "NAME", Text::tr("of the file: gbk, big5, windows-1252… (default: Unicode)"));
    for (const GameUi* game : allGames())
        if (!game->takesOdds && !listOptionsOf(*game).isEmpty())
            catalogue.options.back().games << game->name;
    catalogue.takeOdds = takeOddsOfFile;
    catalogue.readList = readListOfFile;
}

} // namespace

Feature picksFeature() {
    return {makeExtension<PicksExtension>, addPicksOptions};
}

} // namespace guesswork
