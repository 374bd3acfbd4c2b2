#include "stage/panel_grid.h"

#include "games/catalogue.h"
#include "panels/board_panel.h"
#include "panels/entropy_panel.h"
#include "panels/growth_panel.h"
#include "panels/histogram_panel.h"
#include "panels/review_panel.h"
#include "panels/rule_panel.h"
#include "panels/tree_panel.h"
#include "shared/referee.h"
#include "stage/own_page.h"
#include "widgets/controls.h"

#include <algorithm>
#include <array>

namespace guesswork {
namespace {

/// Cuts a rectangle into strips in proportion to the parts' weights.
template <class Part>
std::vector<QRect> cut(const QRect& whole, const std::vector<Part>& parts, bool sideBySide,
                       int gap) {
    double total = 0;
    for (const Part& part : parts)
        total += part.weight;
    const int length = (sideBySide ? whole.width() : whole.height()) + gap;
    std::vector<QRect> strips;
    double before = 0;
    for (const Part& part : parts) {
        const int start = qRound(length * before / total);
        before += part.weight;
        const int size = qRound(length * before / total) - start - gap;
        strips.push_back(sideBySide
                             ? QRect(whole.left() + start, whole.top(), size, whole.height())
                             : QRect(whole.left(), whole.top() + start, whole.width(), size));
    }
    return strips;
}

/// Panels stand in this order. A game's own comes after the tree.
constexpr std::array order{PanelId::Board,  PanelId::Tree,      PanelId::Entropy,
                           PanelId::Review, PanelId::Histogram, PanelId::Rule};

bool isOwn(PanelId id) {
    return std::ranges::count(order, id) == 0;
}

/// How much room it can put to use, beside the others.
double appetiteOf(PanelId id) {
    if (isOwn(id))
        return 1.6;
    if (id == PanelId::Tree || id == PanelId::Review)
        return 1.2;
    return id == PanelId::Rule ? 0.8 : 1;
}

} // namespace

PanelGrid::PanelGrid(Classroom& room, const Look& look)
    : store_(room.store), repeats_(room.repeats), look_(look) {
    // Before the panels' own connections, so that each has its place when it reads the frame.
    connect(&store_, &Store::changed, this, &PanelGrid::arrange);
    connect(&look, &Look::changed, this, &PanelGrid::arrange);
    connect(&repeats_, &RepeatRunner::changed, this, &PanelGrid::arrange);
    for (std::size_t rival = 0; rival < mostRivals; ++rival)
        rivals_.push_back(new BoardPanel(room, look, rival));
    for (Panel* panel :
         std::initializer_list<Panel*>{new BoardPanel(room, look), new TreePanel(room, look),
                                       new RulePanel(room, look, allOwnPanels()),
                                       new EntropyPanel(room, look), new HistogramPanel(room, look),
                                       new ReviewPanel(room, look), new GrowthPanel(room, look)})
        panels_[panel->id()] = panel;
    for (const OwnPanel* own : allOwnPanels())
        panels_[own->id] = own->make(room, look);
    for (Panel* panel : rivals_)
        panel->setParent(this);
    for (const PanelId id : allPanels())
        panels_.at(id)->setParent(this);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    arrange();
}

void PanelGrid::setHidden(std::set<PanelId> hidden) {
    hidden_ = std::move(hidden);
    arrange();
}

void PanelGrid::setPanelSize(PanelSize size) {
    panelSize_ = std::move(size);
    arrange();
}

void PanelGrid::setOwnPage(OwnPage& page) {
    ownPage_ = &page;
    page.connectTo(*this);
    arrange();
}

std::vector<Panel*> PanelGrid::panelsOnShow() const {
    std::vector<Panel*> shown;
    for (Panel* panel : findChildren<Panel*>(Qt::FindDirectChildrenOnly))
        if (panel->isVisibleTo(this))
            shown.push_back(panel);
    return shown;
}

Drawing PanelGrid::drawingOf(QWidget& subject) const {
    return [this, &subject](QPainter& painter) {
        auto* alone = qobject_cast<Panel*>(&subject);
        painter.fillRect(subject.rect(), look_.colors().card);
        for (Panel* panel : alone ? std::vector{alone} : panelsOnShow())
            panel->setBare(bare_ || alone);
        subject.render(&painter, {}, {}, QWidget::DrawChildren);
        if (alone)
            alone->setBare(bare_);
    };
}

TreeWish PanelGrid::treeWish() const {
    const auto* tree = static_cast<const TreePanel*>(panels_.at(PanelId::Tree));
    return tree->isHidden() ? TreeWish() : tree->wishForRoom();
}

std::vector<PanelGrid::Group> PanelGrid::playColumns() const {
    const Frame& frame = store_.frame();
    const Scene& scene = *frame.scene;
    if (const auto enlarged = frame.enlarged(); enlarged && enlarged != PanelId::Growth)
        return {{{{panels_.at(*enlarged), 1}}, 1}};
    if (scene.teaching.visibility.panels || scene.teaching.visibility.beginner)
        return namedColumns(panels_);
    const auto share = [this](PanelId id, double weight) { return Share{panels_.at(id), weight}; };
    const bool tallBoard = scene.play.game->board.isTall(scene.play.setup);
    Group left{
        {share(PanelId::Board, tallBoard ? 44 : 36), share(PanelId::Tree, tallBoard ? 56 : 64)},
        60};
    // Larger text leaves the grid less room, of which the rule then needs more.
    const double heightInEm = std::max(1, height()) / look_.em();
    const double textScale = look_.em() / Look::emFor(window()->size());
    const bool showsCode = ruleLanguageOf(scene).has_value();
    const double rule = std::clamp(21 * textScale * window()->height() / std::max(1, height()),
                                   showsCode ? 42.0 : 27.0, 52.0);
    const double rest = 100 - rule;
    const bool tabbed = scene.view.tab && frame.shows(*scene.view.tab);
    const PanelId lower = tabbed ? *scene.view.tab : PanelId::Histogram;
    const auto isOnShow = [&](PanelId id) { return frame.shows(id) && !hidden_.contains(id); };
    const bool rates = frame.shows(Figure::Bits) ||
                       (frame.shows(Figure::Exact) && frame.ui().maths.measure(frame));
    const auto besideEntropy = [&](const OwnPanel* own) {
        return own->id == lower && own->besideEntropy;
    };
    Group right{{share(PanelId::Rule, rule)}, 40};
    if (!rates || (tabbed && std::ranges::none_of(allOwnPanels(), besideEntropy))) {
        right.shares.push_back(share(lower, rest));
    } else if (heightInEm < 26 && isOnShow(PanelId::Rule) && isOnShow(PanelId::Entropy) &&
               isOnShow(lower)) {
        // There is room for one chart that can be read: the one in use.
        const bool inUse = tabbed || repeats_.isRunning() || repeats_.played().games > 0;
        right.shares.push_back(share(inUse ? lower : PanelId::Entropy, rest));
    } else {
        right.shares.push_back(share(PanelId::Entropy, rest * 35 / 73));
        right.shares.push_back(share(lower, rest * 38 / 73));
    }
    return {left, right};
}

std::vector<PanelGrid::Group> PanelGrid::compareRows() const {
    const Scene& scene = *store_.frame().scene;
    Group boards{{}, scene.play.game->board.heightInRace(scene.play.setup)};
    for (std::size_t rival = 0; rival < std::min(scene.play.rivals.size(), rivals_.size()); ++rival)
        boards.shares.push_back({rivals_[rival], 1});
    const std::optional<PanelId> enlarged = store_.frame().enlarged();
    if (enlarged == PanelId::Board)
        return {boards};
    if (enlarged == PanelId::Histogram || enlarged == PanelId::Growth)
        return {{{{panels_.at(*enlarged), 1}}, 1}};
    // Growth is for even odds, and beside a race on others it would contradict the table.
    if (hasOdds(scene.play.setup) && !scene.teaching.visibility.panels)
        return {boards, {{{panels_.at(PanelId::Histogram), 1}}, 62}};
    return {boards,
            {{{panels_.at(PanelId::Histogram), 55}, {panels_.at(PanelId::Growth), 45}}, 62}};
}

std::map<Panel*, QRect> PanelGrid::placesOf(std::vector<Group> groups, bool columns) const {
    std::erase_if(groups, [](const Group& group) { return group.shares.empty(); });

    const int space = look_.px(gap);
    std::map<Panel*, QRect> places;
    const std::vector<QRect> strips =
        cut(rect().adjusted(space, space, -space, -space), groups, columns, space);
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const std::vector<QRect> cells = cut(strips[group], groups[group].shares, !columns, space);
        for (std::size_t cell = 0; cell < cells.size(); ++cell)
            places[groups[group].shares[cell].panel] = cells[cell];
    }
    return places;
}

std::map<Panel*, QRect> PanelGrid::gamePlaces() const {
    const Frame& frame = store_.frame();
    const auto isLeftOut = [&](const Share& share) {
        const PanelId id = share.panel->id();
        const bool insisted = frame.scene->teaching.visibility.panels || frame.enlarged() == id;
        return !frame.shows(id) || (hidden_.contains(id) && !insisted);
    };
    std::vector<Group> groups = frame.comparing() ? compareRows() : playColumns();
    for (Group& group : groups)
        std::erase_if(group.shares, isLeftOut);
    return placesOf(std::move(groups), !frame.comparing());
}

void PanelGrid::arrange() {
    const Frame& frame = store_.frame();
    std::map<Panel*, QRect> places;
    if (!frame.showsAttachment())
        places = gamePlaces();
    else if (ownPage_)
        places = ownPage_->places(*this);
    const bool pair = places.size() == 2 && !frame.comparing() &&
                      (frame.scene->teaching.visibility.panels || frame.isPlain());
    const double typeScale = places.size() == 1 ? 1.3 : (pair ? 1.15 : 1);
    for (Panel* panel : findChildren<Panel*>(Qt::FindDirectChildrenOnly)) {
        panel->setTypeScale(panelSize_ ? 1 : typeScale);
        if (places.contains(panel))
            panel->setGeometry(panelSize_ ? QRect({}, panelSize_(panel->id(), *frame.scene))
                                          : places[panel]);
        showControl(panel, places.contains(panel));
    }
    if (places.empty())
        update();
}

void PanelGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Canvas canvas(painter, look_, look_.em());
    canvas.cover(rect(), canvas.colors.window);
    const Scene& scene = *store_.frame().scene;
    if (!panelsOnShow().empty() || isTextAlone(scene))
        return;
    if (awaitsReveal(scene))
        canvas.paragraph(rect(), QStringLiteral("?"), {8, look_.colors().grey});
    else if (!store_.frame().showsAttachment() && !scene.teaching.visibility.panels)
        canvas.paragraph(rect(),
                         tr("All panels are hidden. View → Reset the layout brings them back."),
                         {1.1, look_.colors().muted});
}

std::vector<PanelGrid::Group>
PanelGrid::namedColumns(const std::map<PanelId, Panel*>& panels) const {
    std::vector<Share> shares;
    for (const auto& [id, panel] : panels)
        if (store_.frame().shows(id) && id != PanelId::Growth)
            shares.push_back({panel, appetiteOf(id)});
    std::ranges::stable_sort(shares, {}, [](const Share& share) {
        const PanelId id = share.panel->id();
        return isOwn(id) ? 1.5 : static_cast<double>(std::ranges::find(order, id) - order.begin());
    });

    std::vector<Group> columns;
    if (shares.size() <= 2) {
        for (const Share& share : shares)
            columns.push_back({{share}, share.weight});
    } else if (shares.size() == 3) {
        // The hungriest has a column to itself, and the board stays on the left.
        const auto largest = std::ranges::max_element(shares, {}, &Share::weight);
        const bool leads = largest == shares.begin();
        const Group alone{{*largest}, largest->weight};
        shares.erase(largest);
        columns.push_back({shares, 1.1});
        columns.insert(leads ? columns.begin() : columns.end(), alone);
    } else {
        const auto middle = shares.begin() + std::ssize(shares) / 2;
        columns.push_back({{shares.begin(), middle}, 1.3});
        columns.push_back({{middle, shares.end()}, 1});
    }
    return columns;
}

} // namespace guesswork
