#include "stage/setup_bar.h"

#include "base/format.h"
#include "base/typed.h"
#include "games/catalogue.h"
#include "model/scene_edits.h"
#include "shared/referee.h"
#include "stage/list_control.h"
#include "stage/odds_controls.h"
#include "stage/player_controls.h"
#include "widgets/flow_layout.h"
#include "widgets/menus.h"
#include "widgets/notice.h"
#include "widgets/spoken.h"

#include <QLabel>
#include <QPainter>

namespace guesswork {
namespace {

bool always(const Scene& /*scene*/) {
    return true;
}

/// An entry of the list of games.
struct Entry {
    const GameUi* game;
    const Variant* variant;
};

std::vector<Entry> gameEntries() {
    std::vector<Entry> entries;
    for (const GameUi* game : allGames()) {
        if (game->variants.empty())
            entries.push_back({game, nullptr});
        for (const Variant& variant : game->variants)
            entries.push_back({game, &variant});
    }
    return entries;
}

} // namespace

SetupBar::SetupBar(Classroom& room, const Look& look)
    : Bar(room, look), flow_(new FlowLayout), menus_(row(nullptr, 0)), tools_(row()) {
    setRole(*this, QAccessible::ToolBar);
    setAccessibleName(tr("Setup"));
    auto* layout = new QVBoxLayout(this);
    space(layout, 0.3, {0.8, 0.2});
    space(flow_, 0.55);
    QHBoxLayout* top = row();
    top->addLayout(menus_);
    top->addStretch();
    top->addLayout(tools_);
    layout->addLayout(top);
    layout->addLayout(flow_);
    addPages();
    addGame();
    for (const GameOption* option : allOptions()) {
        const auto isOffered = [option](const Scene& scene) {
            return scene.play.game->findOption(option->name) != nullptr;
        };
        if (std::holds_alternative<GameOption::RangeFields>(option->control))
            addRange(isOffered);
        else if (std::holds_alternative<GameOption::NumberMenu>(option->control))
            addNumberMenu(*option, isOffered);
        else if (std::holds_alternative<GameOption::TextField>(option->control))
            addText(*option, isOffered);
        else if (std::holds_alternative<GameOption::ListField>(option->control))
            addListControl(*this, room, *option);
    }
    addPlayerControls(*this, room);
    addOddsControls(*this, room.store, look);
}

void SetupBar::addMenu(const char* name, const QString& title, std::function<void(QMenu&)> fill) {
    Button* button = menuButton(name, title, std::move(fill), Scale::Small);
    button->setFlat(true);
    menus_->addWidget(button);
}

void SetupBar::paintEvent(QPaintEvent* event) {
    Bar::paintEvent(event);
    if (!menus_->isEmpty())
        QPainter(this).fillRect(0, flow_->geometry().top() - look_.px(0.15), width(), 1,
                                look_.colors().border);
}

void SetupBar::refresh() {
    for (const auto& follow : followers_)
        follow(room_.store.scene());
}

void SetupBar::add(const QString& caption, QWidget* control, const Condition& when,
                   std::function<void(const Scene&)> follow) {
    QWidget* group = caption.isEmpty() ? control : captioned(caption, control);
    flow_->addWidget(group);
    followers_.emplace_back([=, follow = std::move(follow)](const Scene& scene) {
        const bool offered = scene.view.page != Page::Attachment && when(scene);
        if (offered)
            follow(scene);
        showControl(group, offered);
    });
}

QWidget* SetupBar::sideBySide(QWidget* left, QWidget* right) {
    auto* both = new QWidget;
    QHBoxLayout* layout = row(both);
    layout->addWidget(left);
    layout->addWidget(right);
    return both;
}

void SetupBar::addChoice(const char* name, const QString& caption, const Condition& when,
                         std::function<Choice::Items(const Scene&)> items, Read read, Write write) {
    auto* choice =
        new Choice(name, caption, [this, write = std::move(write)](const QVariant& value) {
            const Range range = room_.store.scene().play.setup.range;
            room_.store.edit([&](Scene& edited) { write(edited, value); });
            // A variant of a game brings its own range.
            const Scene& scene = room_.store.scene();
            if (const Range now = scene.play.setup.range;
                now != range && scene.play.game->variants.empty())
                showNotice(*this, tr("This game cannot take %1, so the range is now %2.")
                                      .arg(rangeText(range), rangeText(now)));
        });
    add(caption, choice, when,
        [choice, items = std::move(items), read = std::move(read)](const Scene& scene) {
            choice->present(items(scene), read(scene));
        });
}

void SetupBar::addNumberMenu(const GameOption& option, const Condition& when) {
    using Menu = GameOption::NumberMenu;
    const Menu menu = std::get<Menu>(option.control);
    addChoice(
        option.key(), menu.caption.text(), when,
        [&option](const Scene& scene) {
            const Range numbers =
                std::get<Menu>(scene.play.game->findOption(option.name)->control).numbers;
            Choice::Items items;
            for (auto number = static_cast<int>(numbers.low); number <= numbers.high; ++number)
                items.emplace_back(QString::number(number), number);
            return items;
        },
        [menu](const Scene& scene) { return scene.play.setup.*menu.field; },
        [menu](Scene& scene, const QVariant& value) {
            Setup setup = scene.play.setup;
            setup.*menu.field = value.toInt();
            changeSetup(scene, std::move(setup));
        });
    if (!menu.captionFor)
        return;
    auto* choice = findChild<Choice*>(option.key());
    auto* label = choice->parentWidget()->findChild<QLabel*>({}, Qt::FindDirectChildrenOnly);
    followers_.emplace_back([=](const Scene& scene) {
        label->setText(menu.captionFor(scene.play.setup).text());
        choice->setAccessibleName(label->text());
    });
}

void SetupBar::addText(const GameOption& option, const Condition& when) {
    using TextField = GameOption::TextField;
    const TextField control = std::get<TextField>(option.control);
    const QString caption = control.caption.text();
    const auto read = [this, name = option.name](const QString& text) {
        // The game may have changed while the text was typed.
        const GameOption* own = room_.store.scene().play.game->findOption(name);
        if (!own)
            return;
        room_.store.edit([&](Scene& scene) {
            Scene changed = scene;
            own->read(changed, text);
            scene.play.items = changed.play.items;
            changeSetup(scene, std::move(changed.play.setup));
        });
        const QString notice = own->notice ? own->notice(room_.store.scene(), text) : QString();
        if (!notice.isEmpty())
            showNotice(*this, notice);
    };
    auto* field = new Field(option.key(), caption, Field::Kind::Setting, read);
    if (control.example) {
        field->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        field->setPlaceholderText(control.example->text());
        field->setSigns(12, 20);
    }
    const auto textOf = [&option](const Scene& scene) {
        return std::get<TextField>(scene.play.game->findOption(option.name)->control).text(scene);
    };
    add(
        caption, field, [=](const Scene& scene) { return when(scene) && !textOf(scene).isNull(); },
        [=](const Scene& scene) { field->present(textOf(scene)); });
}

void SetupBar::addPages() {
    auto* pages = new QWidget;
    pages_ = row(pages, 0.2);
    const auto addPage = [&](Page page, const char* name, const QString& text) {
        auto* button = new Button(name, text, [this, page] {
            room_.store.edit([page](Scene& scene) { changePage(scene, page); });
        });
        button->setAccessibleName(tr("%1 page").arg(text));
        pages_->addWidget(button);
        followers_.emplace_back([=](const Scene& scene) {
            const bool onShow = scene.view.page == page && !isTextAlone(scene);
            button->setStrong(onShow);
            // The first page needs its button only as the way back.
            showControl(button, page != Page::Play || !onShow);
        });
    };
    addPage(Page::Play, "playPage", tr("One game"));
    addPage(Page::Compare, "comparePage", tr("Compare"));
    flow_->addWidget(pages);
}

void SetupBar::addPage(QWidget* button, Bar* bar) {
    pages_->addWidget(button);
    flow_->addWidget(bar);
    followers_.emplace_back(
        [bar](const Scene& scene) { showControl(bar, scene.view.page == Page::Attachment); });
    refresh();
}

void SetupBar::addGame() {
    const std::vector<Entry> entries = gameEntries();
    Choice::Items items;
    for (const auto& [game, variant] : entries)
        items.emplace_back(variant ? variant->title.text() : game->words.labels(Scene(*game)).title,
                           items.size());
    addChoice(
        "game", tr("Game"), always, [items](const Scene&) { return items; },
        [entries](const Scene& scene) {
            const auto isShown = [&](const Entry& entry) {
                return entry.game == scene.play.game &&
                       (!entry.variant || entry.variant->matches(scene.play.setup));
            };
            return qsizetype{std::ranges::find_if(entries, isShown) - entries.begin()};
        },
        [entries](Scene& scene, const QVariant& index) {
            const auto [game, variant] = entries.at(index.toInt());
            if (!variant)
                return changeGame(scene, *game);
            Setup setup = variant->setup;
            // A game with no range keeps it for the next that has one.
            if (!game->findOption(lowOption().name))
                setup.range = scene.play.setup.range;
            changeSetup(scene, *game, std::move(setup));
            if (variant->furnish)
                variant->furnish(scene);
        });
}

void SetupBar::addRange(const Condition& when) {
    // Both ends are read together, so that a range can pass through a reversed state while typed.
    const auto read = [this](const QString&) {
        auto* low = findChild<Field*>("from");
        auto* high = findChild<Field*>("to");
        const Range range{readWholeNumber(low->text()), readWholeNumber(high->text())};
        if (range != room_.store.scene().play.setup.range)
            room_.store.edit([range](Scene& scene) { changeRange(scene, range); });
        low->settle(numberText(range.low));
        high->settle(numberText(range.high));
    };
    auto* low = new Field("from", tr("From"), Field::Kind::Setting, read);
    auto* high = new Field("to", tr("To"), Field::Kind::Setting, read);
    add(tr("From"), low, when,
        [low](const Scene& scene) { low->present(numberText(scene.play.setup.range.low)); });
    add(tr("To"), high, when,
        [high](const Scene& scene) { high->present(numberText(scene.play.setup.range.high)); });
}

} // namespace guesswork
