// The part of the stage that lays out the few panels which a scene names.
#include "window/stage.h"

#include <algorithm>
#include <array>

namespace guesswork {
namespace {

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

std::vector<Stage::Group> Stage::namedColumns(const std::map<PanelId, Panel*>& panels) const {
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
